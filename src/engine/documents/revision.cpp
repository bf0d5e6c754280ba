#include "engine/documents/revision.hpp"

#include "engine/accounts/numbers.hpp"
#include "engine/documents/changes.hpp"
#include "store/tables/awaited_links.hpp"
#include "store/tables/contingencies.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {

namespace {

void store_link(Transaction& txn, const store::Document& document, const fiscal::Link& link) {
  store::insert_link(txn.db, document, link.document_id, link.adjusts);
  if (!link.adjusts) return;
  // The original lists its adjustments, so it has a new version. One with a call under way will get its own.
  const store::Document original = store::find_document(txn.db, txn.scope(), link.document_id).value();
  if (original.state.is_valid()) save_state(txn, original, original.state);
}

}  // namespace

store::Summary summary_of(const fiscal::Draft& draft) {
  return {.issued_at = draft.issued_at,
          .total = draft.total,
          .customer_name = draft.customer_name,
          .customer_email = draft.customer_email,
          .customer_number = draft.customer_number,
          .customer_nrc = draft.customer_nrc,
          .metadata = draft.metadata,
          .has_links = !draft.links.empty(),
          .warnings = fiscal::to_json(draft.warnings),
          .entry_terms = fiscal::to_json(draft.terms)};
}

Refusable<std::optional<store::Sequence>> draw_number(Transaction& txn, store::Document& document) {
  if (!fiscal::current(document.type).abilities.numbered) {
    return may_issue_unnumbered(txn.db, document).map([] { return std::optional<store::Sequence>(); });
  }
  auto drawn = next_number(txn.db, document);
  if (!drawn) return fail(std::move(drawn.error()));
  document.summary.control_number =
      fiscal::control_number(document.type, document.establishment, document.point_of_sale, drawn->last_number);
  return std::move(*drawn);
}

void store_revision(Transaction& txn, const store::Document& document, const fiscal::Draft& draft,
                    const std::optional<store::Sequence>& drawn, store::Signed& content) {
  fiscal::Identity identity{txn.tenant.credential.environment(), document.generation_code,
                            document.summary.control_number};
  if (document.state.deferred) {
    const lifecycle::Period period =
        store::find_contingency(txn.db, txn.scope(), document.contingency_id).value().period;
    identity.deferral = {period.cause, period.reason};
  }
  content.payload = fiscal::render(draft, identity);

  if (drawn) store::save_sequence(txn.db, txn.scope(), *drawn);
  store::insert_revision(txn.db, document, content.payload, drawn);
  for (const fiscal::Link& link : draft.links) store_link(txn, document, link);
  if (document.state.revision > 1) store::forget_awaited_links(txn.db, document.id);
  for (const GenerationCode& code : draft.unknown_originals) {
    store::await_original(txn.db, txn.scope(), code, {document.id, draft.type->abilities.relating.adjusts});
  }
  store::append_to_timeline(txn.db, document.id, txn.now, "revision",
                            Json::object({{"revision", document.state.revision},
                                          {"control_number", Json::or_null(document.summary.control_number)},
                                          {"total", draft.total.fixed(2)}}));
  txn.db.before_commit(
      {[&content, &tenant = txn.tenant] { content.signature = tenant.sign(content.payload); },
       [&content, &db = txn.db, id = document.id, revision = document.state.revision, version = document.version] {
         store::insert_signature(db, id, revision, version, content.signature);
       }});
}

}  // namespace sudte::engine
