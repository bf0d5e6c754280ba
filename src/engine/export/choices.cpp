#include "engine/export/choices.hpp"

#include "base/text.hpp"
#include "books/calendar.hpp"
#include "books/inputs.hpp"
#include "engine/accounts/numbers.hpp"
#include "engine/imports/intake.hpp"
#include "fiscal/importing/periods.hpp"
#include "fiscal/input/envelope.hpp"
#include "fiscal/reader.hpp"
#include "fiscal/types.hpp"
#include "lifecycle/amendment.hpp"
#include "store/tables/default_classes.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/sequences.hpp"

namespace sudte::engine {
namespace {

constexpr int64_t kChoicesVersion = 1;
constexpr size_t kMostChoicesInAList = 20'000;

Json classes_json(const std::optional<fiscal::PurchaseClasses>& classes) {
  return classes ? Json(Json::Array(classes->begin(), classes->end())) : Json();
}

// A month's inputs name documents by id, and ids differ from one gateway to the next.
template <class Rename>
Json with_classes_renamed(Json inputs, Rename rename) {
  Json classes = Json::object();
  for (const auto& [name, codes] : inputs["classes"].members()) {
    if (const std::string other = rename(name); !other.empty()) classes.set(other, codes);
  }
  if (inputs.is_object()) inputs.set("classes", std::move(classes));
  return inputs;
}

std::optional<store::Document> find_imported(const Intake& intake, const fiscal::Field& code) {
  auto document = store::find_by_generation_code(intake.db, intake.scope, GenerationCode(code.text(100)));
  if (document && document->origin != store::Origin::kImported) document.reset();
  return document;
}

// Both stay valid until a person invalidates the first, and meanwhile they are one sale.
void mark_as_replaced(const Intake& intake, store::Document& document, store::Document successor) {
  if (successor.id == document.id || !successor.replaces.empty() || !lifecycle::may_be_replaced(document.state)) return;
  const store::Document before = document;
  document.state = lifecycle::replaced(document.state, successor.id, intake.now);
  ++document.version;
  invariant(store::update_document(intake.db, before, document), "a document changed within a transaction");
  successor.replaces = document.id;
  store::set_callers_members(intake.db, successor);
}

void apply_to_document(const Intake& intake, const fiscal::Field& entry) {
  auto document = find_imported(intake, entry["code"]);
  if (!document || !document->external_id.empty() || !document->summary.metadata.is_null()) return;
  if (auto successor = find_imported(intake, entry["replaced_by"]))
    mark_as_replaced(intake, *document, std::move(*successor));
  const std::string external_id = entry["external_id"].verbatim(255);
  const auto namesakes =
      store::with_external_id(intake.db, intake.scope, external_id, fiscal::current(document->type).abilities.id_space);
  const bool is_taken = std::ranges::any_of(namesakes, [](const store::Document& each) { return each.state.live; });
  if (!is_taken || !document->state.live) document->external_id = external_id;
  document->summary.metadata = fiscal::read_metadata(entry["metadata"]);
  store::set_callers_members(intake.db, *document);
}

void apply_to_received(const Intake& intake, const fiscal::Field& entry) {
  auto received = store::find_received(intake.db, intake.scope, entry["code"].text(100));
  const std::string period = fiscal::read_period(entry["period"]);
  if (!received || received->created_at < intake.import_id.began) return;
  if (period >= received->own_month() && period <= received->last_period) received->period = period;
  received->deductible = entry["deductible"].boolean().value_or(true);
  received->own_classes = fiscal::read_purchase_classes(entry["classes"]);
  if (entry["has_warnings"].boolean() == false) fiscal::drop_doubts_about_period(received->warnings);
  store::update_received(intake.db, *received);
}

void apply_to_month(const Intake& intake, const fiscal::Field& entry) {
  const auto month = parse_month(entry["month"].text(10));
  if (!month) return;
  store::MonthRecord record = store::month_record(intake.db, intake.scope, books::text_of(*month));
  if (!record.inputs.members().empty() || record.closings > 0) return;
  const auto id_of = [&](const std::string& code) {
    const auto document = store::find_by_generation_code(intake.db, intake.scope, GenerationCode(code));
    return document ? document->id.text() : std::string();
  };
  const auto inputs = books::changed_inputs({}, with_classes_renamed(entry["inputs"].json(), id_of));
  if (!inputs) {
    entry["inputs"].fault(inputs.error().front().detail);
    return;
  }
  record.inputs = books::to_json(*inputs);
  if (entry["closed"].boolean() == true && intake.now >= local_midnight((*month + std::chrono::months(1)) / 1)) {
    record.closed_at = intake.now;
    record.closings = 1;
  }
  store::save_month(intake.db, intake.scope, record);
}

void apply_default_classes(const Intake& intake, const std::vector<fiscal::Field>& entries) {
  if (entries.empty()) return;
  const std::vector<store::DefaultClasses> set = store::all_default_classes(intake.db, intake.scope);
  for (const fiscal::Field& entry : entries) {
    const Nit supplier(entry["supplier"].text(20));
    const auto classes = fiscal::read_purchase_classes(entry["classes"]);
    if (classes && std::ranges::count(set, supplier, &store::DefaultClasses::supplier_nit) == 0) {
      store::set_default_classes(intake.db, intake.scope, supplier, classes);
    }
  }
}

// The numbers of rejected and pending documents are used too, and no sealed file shows them.
void apply_to_sequence(const Intake& intake, const fiscal::Field& entry) {
  const auto year = entry["year"].integer(2000, 9999);
  const auto last = entry["last"].integer(0, kLargestNumber);
  if (year && last)
    note_number_used_elsewhere(intake.db, intake.scope, static_cast<int>(*year), entry["series"].text(40), *last,
                               intake.now);
}

}  // namespace

std::string choices_file(const Nit& nit, std::string_view environment, const Json& lists) {
  Json file = Json::object({{"sudte_export", kChoicesVersion}, {"nit", nit}, {"environment", environment}});
  for (const auto& [name, list] : lists.members()) file.add(name, list);
  return file.dump();
}

Json choices_of(store::Connection& db, const store::Document& document) {
  const lifecycle::State& state = document.state;
  if (!lifecycle::is_sealed(state.status)) return {};
  Json entry = Json::object({{"code", document.generation_code}});
  if (!document.external_id.empty()) entry.add("external_id", document.external_id);
  if (!document.summary.metadata.is_null()) entry.add("metadata", document.summary.metadata);
  if (state.is_valid() && !state.live) {
    for (const store::Document& other : store::documents_of_sale(db, document)) {
      if (other.state.live) entry.set("replaced_by", other.generation_code);
    }
  }
  return entry.members().size() > 1 ? entry : Json();
}

Json choices_of(const store::Received& received) {
  return Json::object({{"code", received.generation_code},
                       {"period", received.period},
                       {"deductible", received.deductible},
                       {"classes", classes_json(received.own_classes)},
                       {"has_warnings", !received.warnings.empty()}});
}

Json choices_of_scope(store::Connection& db, store::ScopeId scope, std::string_view month) {
  const auto code_of = [&](const std::string& id) {
    const auto document = store::find_document(db, scope, DocumentId(id));
    return document ? document->generation_code.text() : std::string();
  };
  Json::Array months;
  for (const std::string& name : store::recorded_months(db, scope)) {
    if (!month.empty() && name != month) continue;
    const store::MonthRecord record = store::month_record(db, scope, name);
    months.push_back(
        Json::object({{"month", name},
                      {"inputs", with_classes_renamed(books::to_json(books::inputs_from(record.inputs)), code_of)},
                      {"closed", record.closed_at.has_value()}}));
  }
  Json::Array defaults;
  for (const store::DefaultClasses& each : store::all_default_classes(db, scope)) {
    defaults.push_back(Json::object({{"supplier", each.supplier_nit}, {"classes", classes_json(each.classes)}}));
  }
  Json::Array sequences;
  for (const store::Sequence& each : store::sequences_of(db, scope)) {
    sequences.push_back(Json::object({{"year", each.year}, {"series", each.series}, {"last", each.last_number}}));
  }
  if (months.empty() && defaults.empty() && sequences.empty()) return {};
  return Json::object(
      {{"months", std::move(months)}, {"default_classes", std::move(defaults)}, {"sequences", std::move(sequences)}});
}

ImportRow apply_choices(const Intake& intake, const Json& file) {
  if (file["sudte_export"].integer() != kChoicesVersion)
    return refused_row("Es de la exportación de un sudte más nuevo.");
  if (file["nit"].text() != intake.account.nit.text())
    return refused_row("Es de la exportación de otro contribuyente.");
  if (file["environment"].text() != intake.credential.environment())
    return refused_row("Es de la exportación del otro ambiente.");
  fiscal::FaultLog log;
  const fiscal::Field lists(file, "", log);
  for (const fiscal::Field& entry : lists["documents"].elements(kMostChoicesInAList)) apply_to_document(intake, entry);
  for (const fiscal::Field& entry : lists["received"].elements(kMostChoicesInAList)) apply_to_received(intake, entry);
  // Before the months are closed, or their purchases would keep the earlier classes.
  apply_default_classes(intake, lists["default_classes"].elements(kMostChoicesInAList));
  for (const fiscal::Field& entry : lists["months"].elements(kMostChoicesInAList)) apply_to_month(intake, entry);
  for (const fiscal::Field& entry : lists["sequences"].elements(kMostChoicesInAList)) apply_to_sequence(intake, entry);
  if (log.empty()) return {.result = ImportResult::kImported};
  const fiscal::Fault& first = log.faults().front();
  return refused_row(concat("Este archivo de la exportación está alterado, y parte de él no se aplicó. ", first.pointer,
                            ": ", first.detail));
}

}  // namespace sudte::engine
