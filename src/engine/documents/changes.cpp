#include "engine/documents/changes.hpp"

#include "engine/documents/view.hpp"
#include "engine/outbox/notices.hpp"
#include "fiscal/types.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::engine {
namespace {

std::string_view call_name(lifecycle::Action action) {
  if (action == lifecycle::Action::kSend) return "send";
  if (action == lifecycle::Action::kAskAboutSale) return "sale_query";
  return action == lifecycle::Action::kAsk ? "query" : "invalidation";
}

}  // namespace

bool try_save(Transaction& txn, const store::Document& before, const store::Document& after) {
  if (!store::update_document(txn.db, before, after)) return false;
  for (const lifecycle::Notice notice : lifecycle::notices(before.state, after.state)) notify(txn, after, notice);
  const bool has_new_verdict = !lifecycle::is_pending(after.state.status) &&
                               (after.state.status != before.state.status || after.state.live != before.state.live);
  if (has_new_verdict && store::wake_dependents(txn.db, after.id, txn.now)) txn.expect_work(txn.now);
  txn.changed.push_back(after);
  return true;
}

void save_new(Transaction& txn, const store::Document& issued, const store::Document& after) {
  store::insert_document(txn.db, after, fiscal::current(after.type).abilities.id_space);
  if (issued.state.deferred) notify(txn, issued, lifecycle::Notice::kContingency);
  for (const lifecycle::Notice notice : lifecycle::notices(issued.state, after.state)) notify(txn, after, notice);
}

store::Document save_state(Transaction& txn, const store::Document& document, lifecycle::State state) {
  store::Document after = next_version(txn, document, std::move(state));
  invariant(try_save(txn, document, after), "a document changed within a transaction");
  return after;
}

store::Document next_version(Transaction& txn, store::Document document, lifecycle::State state) {
  if (state.revision < document.state.revision) {
    document.summary = store::revision_summary(txn.db, document.id, state.revision);
  }
  document.state = std::move(state);
  ++document.version;
  return document;
}

store::Job job_of(const store::Document& document) {
  return {document.id.text(), document.scope, store::lane_name(store::JobKind::kDocument, document.scope)};
}

void record_call(Transaction& txn, const store::Document& document, lifecycle::Action action) {
  const Json detail = action == lifecycle::Action::kInvalidate
                          ? Json::object({{"generation_code", document.state.invalidation->generation_code}})
                          : Json::object({{"revision", document.state.revision}});
  store::append_to_timeline(txn.db, document.id, txn.now, call_name(action), detail);
}

void record_reply(Transaction& txn, const store::Document& document, lifecycle::Action action,
                  const lifecycle::Reply& reply) {
  const Json detail = Json::object({{"call", call_name(action)},
                                    {"outcome", lifecycle::kOutcomeName(reply.outcome)},
                                    {"mh", view_of(reply.message)}});
  store::append_to_timeline(txn.db, document.id, txn.now, "reply", detail, reply.body);
}

}  // namespace sudte::engine
