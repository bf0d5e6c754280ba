// Searching documents, and one document's history.
#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/follow_up.hpp"
#include "engine/documents/view.hpp"
#include "store/search/keys.hpp"

namespace sudte::api {
namespace {

std::vector<lifecycle::Status> read_statuses(const fiscal::Field& field) {
  std::vector<lifecycle::Status> statuses;
  const std::string names = lower_case(field.text(200));
  if (names.empty()) return statuses;
  for (const std::string_view name : split(names, ',')) {
    const auto status = lifecycle::kStatusName.parse(trimmed(name));
    if (!status) {
      const std::vector<std::string> known(lifecycle::kStatusName.all.begin(), lifecycle::kStatusName.all.end());
      field.fault(concat("Debe ser uno o varios de estos estados, separados por comas: ", joined(known, ", "), "."));
    } else if (std::ranges::count(statuses, *status) == 0) {
      statuses.push_back(*status);
    }
  }
  return statuses;
}

std::optional<lifecycle::InvalidationStatus> read_invalidation(const fiscal::Field& field) {
  const std::string name = lower_case(field.text(200));
  const auto status = lifecycle::kInvalidationStatusName.parse(name);
  if (!status && !name.empty()) field.fault("Debe ser pending, accepted o rejected.");
  return status;
}

std::string read_control_number_filter(const fiscal::Field& field) {
  std::string text = field.text(100);
  if (text.empty() || all_digits(text)) return text;
  const auto whole = fiscal::typed_control_number(text);
  if (!whole) {
    field.fault(
        "Debe ser un número de control, como DTE-01-M001P001-000000000000123, o solo su correlativo, como 123.");
  }
  return whole.value_or(ControlNumber()).text();
}

std::string read_customer_filter(const fiscal::Field& field) {
  std::string text = field.text(100);
  if (!text.empty() && store::identity_key(text).empty()) field.fault("Debe ser el NIT, el NRC o el DUI del cliente.");
  return text;
}

store::DocumentFilter read_filter(Query& query) {
  return {.external_id = query.optional("external_id").verbatim(255),
          .statuses = read_statuses(query.optional("status")),
          .type = query.type(),
          .days = query.days(),
          .needs_attention = query.optional("needs_attention").boolean().value_or(false),
          .invalidation = read_invalidation(query.optional("invalidation")),
          .words = query.words(),
          .establishment = fiscal::read_establishment_code(query.optional("establishment")),
          .point_of_sale = fiscal::read_point_of_sale_code(query.optional("point_of_sale")),
          .generation_code = query.generation_code(),
          .control_number = read_control_number_filter(query.optional("control_number")),
          .customer = read_customer_filter(query.optional("customer"))};
}

Task<Answer> list_documents(Call& call) {
  Query query(call);
  store::DocumentFilter filter = read_filter(query);
  const store::PageRequest page = co_await query.page(store::Listed::kDocuments);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  if (filter.establishment.empty()) filter.establishment = call.place().establishment;
  if (filter.point_of_sale.empty()) filter.point_of_sale = call.place().point_of_sale;
  if (!call.place().includes(filter)) co_return list_response({}, false);
  const auto found = co_await engine::list_documents(call.engine, call.tenant(), filter, page);
  co_return list_response(found,
                          [&](const store::Document& row) { return engine::view_of(call.engine, call.tenant(), row); });
}

Task<Answer> list_timeline(Call& call) {
  auto document = co_await engine::load_document(call.engine, call.tenant(), call.id<DocumentId>());
  if (!document) co_return fail(std::move(document.error()));
  Query query(call);
  const store::PageRequest page = query.numbered_page();
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto entries = co_await engine::timeline_of(call.engine, *document, page);
  co_return list_response(entries, [](const store::TimelineEntry& entry) { return engine::view_of(entry); });
}

}  // namespace

Routes document_list_routes() {
  return {Route::get("/v1/documents", list_documents), Route::get("/v1/documents/{id}/timeline", list_timeline)};
}

}  // namespace sudte::api
