#include "engine/batches/batch_job.hpp"

#include "engine/batches/sale_history.hpp"
#include "engine/documents/issuing.hpp"
#include "sheets/remarks.hpp"
#include "store/sql/packing.hpp"

namespace sudte::engine {
namespace {

using store::BatchResult;

constexpr std::chrono::milliseconds kPauseForTills{250};
constexpr std::chrono::milliseconds kCallCheckInterval{10};
// Steps in a row that issue nothing, each Settings::retry_max apart. The sales then fail, and can be sent again.
constexpr int kMostFruitlessSteps = 30;

// The sales of one step, while they are issued side by side.
struct BatchStep {
  KeyClaim claim;
  store::BatchId batch_id;
  std::vector<store::BatchSale> sales;
};

Refusable<fiscal::Draft> draft_if_due(Transaction& txn, const Json& said, fiscal::Draft draft) {
  using Verdict = SaleHistory::Verdict;
  const SaleHistory history(txn.db, txn.scope(), said);
  const Verdict verdict = history.verdict(draft);
  if (verdict == Verdict::kExisting) return refuse(Refusal::Kind::kDuplicate, {}, history.document());
  if (verdict == Verdict::kChanged)
    return wrong_status("Mientras esperaba su turno, esta venta recibió un documento con otros datos.",
                        history.document());
  if (verdict == Verdict::kReplaces) draft.replaces = history.document()->id;
  return draft;
}

// The sale stays pending if it may yet be issued.
void note_refusal(store::BatchSale& sale, const Refusal& refusal) {
  if (refusal.document) sale.document_id = refusal.document->id;
  if (refusal.kind == Refusal::Kind::kDuplicate) {
    sale.result = BatchResult::kExisting;
    return;
  }
  if (refusal.kind != Refusal::Kind::kUnavailable) sale.result = BatchResult::kFailed;
  sale.detail = sheets::without_api_words(refusal.faults.empty() ? refusal.detail : refusal.faults.front().detail);
}

Task<> issue_batch_sale(Engine& engine, const BatchStep& step, store::BatchSale& sale) {
  const Json said = said_by(sale);
  const Json body = store::parse_stored(store::unpack(sale.body));
  const auto draft = draft_of(engine, *step.claim.tenant, {body});
  if (!draft) co_return note_refusal(sale, draft.error());
  Drafting drafting;
  drafting.make = [&](Transaction& txn, const Confirmations&) { return draft_if_due(txn, said, *draft); };
  drafting.record = [&](Transaction& txn, const store::Document& document) {
    store::settle_sale(txn.db, step.batch_id,
                       {.row = sale.row, .result = BatchResult::kIssued, .document_id = document.id});
  };
  const auto document = co_await issue_drafted(engine, step.claim, drafting);
  if (!document) co_return note_refusal(sale, document.error());
  sale.result = BatchResult::kIssued;
  // So the batch goes at MH's pace, and has no more calls under way than a step has sales.
  while (engine.scheduler.is_running(document->id.text())) co_await sleep_for(engine.executor, kCallCheckInterval);
}

// A sale whose task throws stays pending.
Task<> issue_side_by_side(Engine& engine, BatchStep& step) {
  TaskGroup tasks;
  for (store::BatchSale& sale : step.sales) tasks.spawn(issue_batch_sale(engine, step, sale));
  while (tasks.size() > 0) co_await sleep_for(engine.executor, kCallCheckInterval);
}

void end_step(Transaction& txn, store::Job job, const BatchStep& step) {
  const auto has = [&](BatchResult result) {
    return std::ranges::count(step.sales, result, &store::BatchSale::result) > 0;
  };
  const bool gives_up = job.attempts >= kMostFruitlessSteps && !has(BatchResult::kIssued);
  for (store::BatchSale sale : step.sales) {
    if (sale.result == BatchResult::kPending && gives_up) sale.result = BatchResult::kFailed;
    if (sale.result == BatchResult::kFailed && sale.detail.empty()) sale.detail = "No se pudo firmar ni guardar.";
    if (sale.result > BatchResult::kIssued) store::settle_sale(txn.db, step.batch_id, sale);
  }
  if (store::pending_sales(txn.db, step.batch_id, 1).empty()) {
    store::finish_batch(txn.db, step.batch_id, txn.now);
    store::delete_job(txn.db, job.subject);
    return;
  }
  const bool waits = has(BatchResult::kPending) && !has(BatchResult::kIssued) && !gives_up;
  if (has(BatchResult::kIssued)) job.attempts = 0;
  if (waits) ++job.attempts;
  txn.schedule(job, txn.now + (waits ? txn.services.settings.retry_max : Duration()));
}

}  // namespace

Task<> advance_batch(Engine& engine, store::Job job) {
  BatchStep step{.batch_id = store::BatchId(job.subject)};
  step.claim.tenant = co_await engine.tenants.current(job.scope);
  const Tenant& tenant = *step.claim.tenant;
  const bool is_lane_free =
      engine.scheduler.reserve(store::lane_name(store::JobKind::kDocument, job.scope)).has_value();
  if (!is_lane_free) {
    co_await transact(engine, tenant, [&](Transaction& txn) { txn.schedule(job, txn.now + kPauseForTills); });
    co_return;
  }
  // The rest of the scope's calls are left for its tills.
  const auto width = static_cast<int64_t>(std::clamp<size_t>(engine.settings.max_in_flight / 8, 1, 32));
  co_await engine.store.lookup([&](store::Connection& db) {
    step.claim.actor = {store::Actor::Source::kApi, store::find_batch(db, job.scope, step.batch_id).value().key_id};
    step.sales = store::pending_sales(db, step.batch_id, width);
  });
  step.claim.action = "document.issue";
  // If the limit has to count, the first sale would wait for that, and take its number after the others.
  co_await engine.pending_limit.admit(job.scope);
  co_await issue_side_by_side(engine, step);
  co_await transact(engine, tenant, [&](Transaction& txn) { end_step(txn, job, step); });
}

}  // namespace sudte::engine
