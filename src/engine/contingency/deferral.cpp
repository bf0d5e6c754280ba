#include "engine/contingency/deferral.hpp"

#include "engine/documents/changes.hpp"
#include "engine/documents/stored_figures.hpp"
#include "engine/outbox/notices.hpp"
#include "fiscal/sale.hpp"
#include "lifecycle/outage.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {

std::optional<store::Contingency> period_to_join(Transaction& txn, const store::Document& document) {
  if (!lifecycle::never_left(document.state) || !fiscal::current(document.type).abilities.allows_contingency)
    return std::nullopt;
  return store::open_contingency(txn.db, txn.scope(), document.establishment);
}

std::optional<store::Document> defer(Transaction& txn, const store::Document& document,
                                     const store::Contingency& contingency, const std::string& first_signature) {
  store::Document after = next_version(txn, document, lifecycle::deferred(document.state));
  after.contingency_id = contingency.id;
  if (!try_save(txn, document, after)) return std::nullopt;

  if (!first_signature.empty()) {
    store::Document unsent = after;
    unsent.state.revision = document.state.revision;
    store::insert_signature(txn.db, unsent, first_signature);
  }
  const std::string payload =
      fiscal::render_deferred(figures_of(txn.db, document), {contingency.period.cause, contingency.period.reason});
  store::insert_revision(txn.db, after, payload, std::nullopt);
  store::keep_links(txn.db, after);
  // Under the write lock, so that it can be given to the customer as soon as it shows the status. An outage catches
  // few.
  store::insert_signature(txn.db, after, txn.tenant.sign(payload));
  store::append_to_timeline(txn.db, after.id, txn.now, "contingency",
                            Json::object({{"contingency_id", contingency.id}, {"revision", after.state.revision}}));
  txn.record("document.defer", after.id.text(), Json::object({{"contingency_id", contingency.id}}));
  notify(txn, after, lifecycle::Notice::kContingency);
  txn.schedule({after.id.text(), after.scope, store::lane_name(store::JobKind::kBacklog, after.scope)}, txn.now);
  return after;
}

}  // namespace sudte::engine
