#include "store/sql/connection.hpp"

namespace sudte::store {

void Connection::finish_side_jobs() {
  for (const SideJob& job : take_side_jobs()) {
    job.compute();
    job.write();
  }
}

void Connection::all_or_nothing(const std::function<bool()>& work) {
  if (assumes_answers_) {
    const auto before = std::pair(writes(), side_jobs_.size());
    if (!work() && before != std::pair(writes(), side_jobs_.size())) throw Refused("work that gave up had written");
    return;
  }
  finish_side_jobs();  // Or the savepoint could undo what those of earlier work write.
  execute("SAVEPOINT work", {});
  if (!work()) {
    execute("ROLLBACK TO work", {});
    facts_.clear();
    side_jobs_.clear();
  }
  execute("RELEASE work", {});
}

}  // namespace sudte::store
