#include "engine/month/month_job.hpp"

#include "engine/documents/signed_file.hpp"
#include "engine/month/month_rows.hpp"

namespace sudte::engine {

Refusable<MonthJob> MonthJob::join(Engine& engine, const Tenant& tenant) {
  auto place = engine.report_queue.join(ReportQueue::Kind::kMonth, tenant.account_id.text());
  if (!place) return too_busy();
  return MonthJob(engine, std::move(*place));
}

Task<> MonthJob::reserve_index(int64_t rows) {
  // One month never takes all of it, or a slow download would keep every other account from its files.
  const size_t bytes = std::min(static_cast<size_t>(rows) * sizeof(MonthRows::Entry), kMonthIndexBytes * 3 / 4);
  const Duration longest_wait = ReportQueue::limits_of(ReportQueue::Kind::kMonth).longest_wait;
  index_memory_.reset();
  index_memory_ = co_await engine_->month_indexes.take(bytes, longest_wait);
  if (!index_memory_) throw store::Unavailable("no memory came free for a month's rows");
}

Task<ReportQueue::Worker> MonthJob::next_worker() {
  auto worker = co_await place_.wait_for_worker();
  if (!worker) throw store::Unavailable("no worker came free for a month's rows");
  co_return std::move(*worker);
}

}  // namespace sudte::engine
