#include "engine/documents/customer_link.hpp"

#include "base/bytes.hpp"
#include "engine/documents/changes.hpp"
#include "engine/documents/signed_file.hpp"
#include "engine/documents/stored_figures.hpp"
#include "engine/documents/view.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

// By the surest thing that the original says of its customer.
bool names_nobody_else(const fiscal::Figures& original, const fiscal::Figures& replacement) {
  const fiscal::Party first = original.customer.value_or(fiscal::Party());
  const fiscal::Party second = replacement.customer.value_or(fiscal::Party());
  for (const auto member : {&fiscal::Party::document_number, &fiscal::Party::name, &fiscal::Party::email}) {
    if (!(first.*member).empty()) return first.*member == second.*member;
  }
  return true;
}

Task<bool> may_see_replacement(Engine& engine, const store::Document& original, const store::Document& replacement) {
  const auto payloads = co_await engine.store.lookup([&](store::Connection& db) {
    return std::pair(store::signed_revision(db, original).payload, store::signed_revision(db, replacement).payload);
  });
  co_return co_await offload(engine.executor, [&payloads] {
    return names_nobody_else(figures_of(payloads.first), figures_of(payloads.second));
  });
}

}  // namespace

Task<Refusable<LinkedDocument>> follow_link(Engine& engine, const DocumentId& id, std::string_view token) {
  auto found = co_await engine.store.lookup([&](store::Connection& db) { return store::find_in_any_scope(db, id); });
  if (found && !equal_in_constant_time(token, download_token(engine.vault, *found))) found.reset();
  if (!found) co_return refuse(Refusal::Kind::kNotFound, "El enlace no es válido. Revise que esté completo.");
  auto tenant = co_await engine.tenants.current(found->scope);
  co_return LinkedDocument{std::move(*found), std::move(tenant)};
}

Task<Refusable<Replacement>> replacement_of(Engine& engine, const store::Document& original) {
  Replacement replacement;
  DocumentId id = original.state.replaced_by;
  if (id.empty() && original.state.status == lifecycle::Status::kInvalidated) {
    id = original.state.invalidation->replacement_id;
  }
  if (id.empty()) co_return replacement;
  const auto found =
      co_await engine.store.lookup([&](store::Connection& db) { return store::find_document(db, original.scope, id); });
  if (!found) co_return replacement;
  // A valid document stays valid in spite of a replacement that came to nothing.
  const lifecycle::Status status = found->state.status;
  replacement.exists = original.state.status != lifecycle::Status::kAccepted || lifecycle::is_pending(status) ||
                       status == lifecycle::Status::kAccepted;
  if (!replacement.exists) co_return replacement;

  auto place = engine.report_queue.join(ReportQueue::Kind::kLink, original.id.text());
  if (!place) co_return too_busy();
  const auto worker = co_await place->wait_for_worker();
  if (!worker) co_return too_busy();
  const bool may_see = co_await may_see_replacement(engine, original, *found);
  if (may_see) replacement.visible = *found;
  co_return replacement;
}

Task<Refusable<store::Document>> renew_link(Engine& engine, const KeyClaim& claim, DocumentId id) {
  co_return co_await transact(engine, claim, [&id](Transaction& txn) -> Refusable<store::Document> {
    auto asked = store::find_document(txn.db, txn.scope(), id);
    if (!asked) return not_found("ese documento");
    for (const store::Document& document : store::documents_of_sale(txn.db, *asked)) {
      lifecycle::State state = document.state;
      state.link_salt = hex(txn.services.random.bytes(8));
      store::append_to_timeline(txn.db, document.id, txn.now, "link", Json::object());
      store::Document renewed = save_state(txn, document, std::move(state));
      if (renewed.id == asked->id) asked = std::move(renewed);
    }
    return std::move(*asked);
  });
}

}  // namespace sudte::engine
