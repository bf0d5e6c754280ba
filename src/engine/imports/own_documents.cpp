#include "engine/imports/own_documents.hpp"

#include "base/text.hpp"
#include "engine/accounts/numbers.hpp"
#include "fiscal/importing/doubts.hpp"
#include "lifecycle/imported.hpp"
#include "lifecycle/invalidation.hpp"
#include "store/tables/awaited_links.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/months.hpp"
#include "store/tables/revisions.hpp"
#include "store/tables/scope_facts.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

store::SupplementKey own_copy_key(const GenerationCode& code) { return {code, store::SupplementKey::Kind::kOwnCopy}; }

store::SupplementKey own_invalidation_key(const Intake& intake, const GenerationCode& code) {
  return intake.invalidation_key(code, intake.account.nit.text());
}

store::Document save_quietly(const Intake& intake, const store::Document& before, lifecycle::State state) {
  store::Document after = before;
  after.state = std::move(state);
  ++after.version;
  invariant(store::update_document(intake.db, before, after), "a document changed within a transaction");
  return after;
}

store::Document document_of(const Intake& intake, const fiscal::FoundDocument& found) {
  const fiscal::Establishment& first = intake.account.establishments.front();
  const bool names_its_place = !found.establishment.empty();
  return {.id = DocumentId(intake.make_id("doc")),
          .scope = intake.scope,
          .type = found.type->code,
          .generation_code = found.copy.generation_code,
          .establishment = names_its_place ? found.establishment : first.code,
          .point_of_sale = names_its_place ? found.point_of_sale : first.points_of_sale.front(),
          .created_at = intake.now,
          .state = lifecycle::imported(found.copy.seal.text, found.copy.seal.given_at.value_or(found.issued_at)),
          .summary = {.control_number = found.control_number,
                      .issued_at = found.issued_at,
                      .total = found.total,
                      .customer_name = found.receiver.name,
                      .customer_email = found.receiver.email,
                      .customer_number = found.receiver.number,
                      .customer_nrc = found.receiver.nrc,
                      .warnings = fiscal::to_json(found.warnings)},
          .origin = store::Origin::kImported};
}

// A number whose middle part is not in MH's present form is of a series that sudte never draws from.
void raise_its_sequence(const Intake& intake, const store::Document& document) {
  const auto parts = fiscal::parts_of(document.summary.control_number);
  if (!parts) return;
  const auto numbering =
      static_cast<fiscal::Numbering>(store::facts_of(intake.db, intake.scope).numbering_rules.numbering);
  if (numbering != fiscal::Numbering::kIssuer && parts->establishment != document.establishment) return;
  note_number_used_elsewhere(intake.db, intake.scope, local_year(document.summary.issued_at),
                             fiscal::series_of(numbering, parts->establishment, parts->point_of_sale, document.type),
                             parts->number, intake.now);
}

void link_both_ways(const Intake& intake, const store::Document& document, const fiscal::FoundDocument& found) {
  const bool adjusts = found.type->abilities.relating.adjusts;
  for (const GenerationCode& code : found.originals) {
    const auto original = store::find_by_generation_code(intake.db, intake.scope, code);
    if (!original) {
      store::await_original(intake.db, intake.scope, code, {document.id, adjusts});
      continue;
    }
    store::insert_link(intake.db, document, original->id, adjusts);
    // The original lists its adjustments, so it has a new version. One with a call under way will get its own.
    if (adjusts && lifecycle::may_invalidate(original->state)) save_quietly(intake, *original, original->state);
  }
  store::link_awaiting_documents(intake.db, document);
}

void apply_invalidation(const Intake& intake, const store::Document& document, const fiscal::FoundInvalidation& found) {
  const auto replacement = store::find_by_generation_code(intake.db, intake.scope, found.replacement_code);
  lifecycle::Invalidation event{.reason = found.reason,
                                .replacement_id = replacement ? replacement->id : DocumentId(),
                                .generation_code = found.copy.generation_code,
                                .seal = found.copy.seal.text};
  event.warnings = fiscal::to_json(fiscal::doubts_about(found, document.state.seal));
  const store::Document after =
      save_quietly(intake, document, lifecycle::invalidated_elsewhere(document.state, std::move(event)));
  store::insert_invalidation(intake.db, after, {found.copy.payload, found.copy.jws});
  store::append_to_timeline(intake.db, after.id, found.made_at, "invalidation",
                            Json::object({{"generation_code", found.copy.generation_code}}));
}

DocumentId store_own_document(const Intake& intake, const fiscal::FoundDocument& found) {
  const store::Document document = document_of(intake, found);
  store::insert_document(intake.db, document, found.type->abilities.id_space);
  store::insert_revision(intake.db, document, found.copy.payload, std::nullopt);
  if (!found.copy.jws.empty()) store::insert_signature(intake.db, document, found.copy.jws);
  store::append_to_timeline(intake.db, document.id, intake.now, "import", Json::object());
  raise_its_sequence(intake, document);
  link_both_ways(intake, document, found);
  if (const auto stored = intake.supplement(own_invalidation_key(intake, document.generation_code))) {
    apply_invalidation(intake, document, content_of<fiscal::FoundInvalidation>(*stored));
  }
  return document.id;
}

fiscal::FoundDocument sealed_with(fiscal::FoundDocument document, const fiscal::Seal& seal) {
  document.copy.seal = seal;
  fiscal::drop_doubts_about_seal(document.warnings);
  return document;
}

void doubt_number(const Intake& intake, fiscal::FoundDocument& found) {
  if (found.control_number.empty()) return;
  const auto first =
      store::first_with_number(intake.db, intake.scope, found.control_number, local_year(found.issued_at));
  if (first && *first != found.copy.generation_code) found.warnings.push_back(fiscal::repeated_number_warning(*first));
}

ImportRow imported_row(const Intake& intake, const fiscal::FoundDocument& found) {
  ImportRow row{ImportResult::kImported, intake.make_id("doc"), details_of(found.warnings)};
  if (store::is_month_closed(intake.db, intake.scope, month_text(local_date(found.issued_at)))) {
    row.detail += concat(row.detail.empty() ? "" : " ", kMonthNeedsAmending);
  }
  return row;
}

}  // namespace

ImportRow import_own_document(const Intake& intake, const fiscal::FoundDocument& document) {
  const GenerationCode& code = document.copy.generation_code;
  const auto held = store::find_by_generation_code(intake.db, intake.scope, code);
  if (held && held->id.text() != intake.make_id("doc")) {
    return {ImportResult::kDuplicate, held->id.text(), "Ya estaba entre los documentos de la cuenta."};
  }
  if (!held && store::is_code_taken(intake.db, code)) {
    return refused_row("Su código de generación ya es de un documento de otra cuenta o de otro ambiente.");
  }
  const auto reply =
      document.copy.seal.empty() ? intake.supplement({code, store::SupplementKey::Kind::kReply}) : std::nullopt;
  fiscal::FoundDocument found = reply ? sealed_with(document, reply->seal) : document;
  if (found.copy.seal.empty()) {
    // A draft looks the same, and once in the books it could not be taken out.
    intake.keep_as(own_copy_key(code), {}, found.copy.file());
    return {.detail =
                "Es un documento de la cuenta, pero no trae su sello y podría ser un borrador. Se importará cuando "
                "lleguen su copia sellada o la respuesta de Hacienda.",
            .awaited = code};
  }
  doubt_number(intake, found);
  if (!held) {
    intake.keep_as(own_copy_key(code), found.copy.seal, {});
    store_own_document(intake, found);
  }
  return imported_row(intake, found);
}

ImportRow import_own_invalidation(const Intake& intake, const fiscal::FoundInvalidation& invalidation) {
  const auto document = store::find_by_generation_code(intake.db, intake.scope, invalidation.document_code);
  const bool is_known = document && document->state.status == lifecycle::Status::kInvalidated;
  if (document && !is_known && (document->origin == store::Origin::kIssued || document->state.invalidating())) {
    return {ImportResult::kRefused, document->id.text(),
            "Este documento se invalida desde sudte. Al hacerlo, Hacienda responderá que ya lo está, y así quedará."};
  }
  const bool is_ours = is_known && !document->state.invalidation->imported;
  const GenerationCode& code = invalidation.document_code;
  const store::SupplementKey key =
      document ? own_invalidation_key(intake, code)
               : store::SupplementKey{code, store::SupplementKey::Kind::kInvalidation, intake.account.nit.text()};
  const bool is_new = !is_ours && intake.keep_as(key, invalidation.copy.seal, invalidation.copy.file());
  const ImportResult result = is_new ? ImportResult::kImported : ImportResult::kDuplicate;
  if (!document) return waiting_invalidation_row(result, invalidation);
  if (!is_known) {
    apply_invalidation(intake, *document, invalidation);
  } else if (lifecycle::State state = document->state;
             state.invalidation->seal.empty() && !invalidation.copy.seal.empty() &&
             state.invalidation->generation_code == invalidation.copy.generation_code) {
    state.invalidation->seal = invalidation.copy.seal.text;
    if (!is_ours) state.invalidation->warnings = fiscal::to_json(fiscal::doubts_about(invalidation, state.seal));
    save_quietly(intake, *document, std::move(state));
  }
  return applied_invalidation_row(result, document->id.text(), invalidation, document->state.seal);
}

std::optional<DocumentId> withdraw_own_invalidation(const Intake& intake,
                                                    const fiscal::FoundInvalidation& invalidation) {
  const auto document = store::find_by_generation_code(intake.db, intake.scope, invalidation.document_code);
  if (!document || document->state.status != lifecycle::Status::kInvalidated) return std::nullopt;
  const lifecycle::Invalidation& applied = *document->state.invalidation;
  if (!applied.imported || !applied.seal.empty() || applied.generation_code != invalidation.copy.generation_code) {
    return std::nullopt;
  }
  return save_quietly(intake, *document, lifecycle::with_invalidation_rejected(document->state)).id;
}

std::optional<DocumentId> import_waiting_document(const Intake& intake, const fiscal::FoundReply& reply) {
  const auto waiting = intake.supplement(own_copy_key(reply.generation_code));
  if (!waiting || !waiting->seal.empty() || store::is_code_taken(intake.db, reply.generation_code)) return std::nullopt;
  store::save_supplement(intake.db, intake.scope, own_copy_key(reply.generation_code),
                         {waiting->arrival, reply.seal, waiting->file});
  fiscal::FoundDocument found = sealed_with(content_of<fiscal::FoundDocument>(*waiting), reply.seal);
  doubt_number(intake, found);
  return store_own_document(intake, found);
}

}  // namespace sudte::engine
