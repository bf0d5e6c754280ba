#include "store/backends/side_jobs.hpp"

#include <atomic>
#include <latch>
#include <thread>

namespace sudte::store {
namespace {

// Fewer are done before a worker has woken.
constexpr size_t kJobsForAWorker = 4;

// A worker that comes late finds nothing left, so this is shared with it.
struct SharedJobs {
  explicit SharedJobs(std::vector<SideJob> all) : jobs(std::move(all)), failures(jobs.size()), left(std::ssize(jobs)) {}

  void compute() {
    for (size_t index = next++; index < jobs.size(); index = next++) {
      try {
        jobs[index].compute();
      } catch (...) {
        failures[index] = std::current_exception();
      }
      left.count_down();
    }
  }

  const std::vector<SideJob> jobs;
  std::vector<std::exception_ptr> failures;
  std::atomic<size_t> next = 0;
  std::latch left;
};

}  // namespace

void run_side_jobs(Executor& executor, std::vector<SideJob> jobs) {
  if (jobs.empty()) return;
  static const size_t other_cores = std::max(std::thread::hardware_concurrency(), 1U) - 1;
  const auto shared = std::make_shared<SharedJobs>(std::move(jobs));
  for (size_t count = std::min(shared->jobs.size() / kJobsForAWorker, other_cores); count > 0; --count) {
    executor.offload([shared] { shared->compute(); }, [] {});
  }
  shared->compute();
  shared->left.wait();
  for (const std::exception_ptr& failure : shared->failures) {
    if (failure) std::rethrow_exception(failure);
  }
  for (const SideJob& job : shared->jobs) job.write();
}

}  // namespace sudte::store
