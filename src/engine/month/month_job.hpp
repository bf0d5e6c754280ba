#pragma once

#include <algorithm>

#include "engine/engine.hpp"
#include "engine/refusal.hpp"

namespace sudte::engine {

// Long work on a month, in short steps. It keeps a place in the report queue until it is destroyed, and holds a worker
// only during a step, so sales and PDFs go on. A step that gets no worker throws store::Unavailable.
class MonthJob {
 public:
  // Refuses if the queue has no place.
  [[nodiscard]] static Refusable<MonthJob> join(Engine& engine, const Tenant& tenant);

  Engine& engine() const { return *engine_; }
  // Waits for the memory that the index of that many rows takes, and keeps it.
  Task<> reserve_index(int64_t rows);

  template <class Read, class T = std::invoke_result_t<Read, store::Connection&>>
  Task<T> read(Read function) {
    const ReportQueue::Worker worker = co_await next_worker();
    co_return co_await engine_->store.scan(function);
  }

  template <class Compute, class T = std::invoke_result_t<Compute>>
  Task<T> compute(Compute function) {
    const ReportQueue::Worker worker = co_await next_worker();
    co_return co_await offload(engine_->executor, function);
  }

  // Calls `visit` for each element, on a worker.
  template <class Range, class Visit>
  Task<> for_each(const Range& range, Visit visit) {
    for (size_t next = 0; next < range.size();) {
      next = co_await compute([&] {
        const size_t end = std::min(range.size(), next + kElementsPerStep);
        for (size_t at = next; at < end; ++at) visit(range[at]);
        return end;
      });
    }
  }

 private:
  static constexpr size_t kElementsPerStep = 250;

  MonthJob(Engine& engine, ReportQueue::Place place) : engine_(&engine), place_(std::move(place)) {}
  Task<ReportQueue::Worker> next_worker();

  Engine* engine_;
  ReportQueue::Place place_;
  std::optional<Budget::Share> index_memory_;
};

}  // namespace sudte::engine
