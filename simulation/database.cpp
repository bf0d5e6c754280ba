#include "simulation/database.hpp"

namespace sudte::simulation {

Database::Database(World& world, store::Connection& db) : world_(world), db_(db) { db_.begin_write(store::kNoScope); }

Database::~Database() { db_.rollback(); }

Task<> Database::run(Process& process, store::Store::Access access, store::Store::Work work) {
  const bool writes = access == store::Store::Access::kWrite;
  // A lookup on SQLite does not suspend, and one on PostgreSQL does.
  if (!writes && !sync_ && world_.elapsed() >= down_until_ && world_.chance(700)) {
    work(db_);
    co_return;
  }
  bool has_failed = false;
  co_await suspend([&](std::coroutine_handle<> resume) {
    world_.after(world_.up_to(2ms),
                 [this, request = Request{process.shared_from_this(), writes, &work, &has_failed, resume}] {
                   queue_.push_back(request);
                   serve();
                 });
  });
  if (has_failed) throw store::Unavailable("a simulated failure");
}

void Database::lose_power(Duration length) {
  world_.count("power cuts");
  down_until_ = world_.elapsed() + length;
  if (sync_) {
    world_.cancel(*std::exchange(sync_, std::nullopt));
    if (world_.chance(700)) {
      world_.count("unsynced writes forgotten");
      undo_unsynced();
    }
    db_.execute("RELEASE unsynced", {});
    acknowledge(group_, true);
  }
  acknowledge(queue_, true);
}

void Database::return_to_backup() {
  lose_power(0ms);
  db_.execute("ROLLBACK TO backup", {});
}

// Nobody reads what is not synced, as nobody does in either real database.
void Database::serve() {
  if (world_.elapsed() < down_until_) acknowledge(queue_, true);
  if (sync_) return;
  std::vector<Request> reads;
  for (Request& request : std::exchange(queue_, {})) {
    if (!request.process->is_alive()) continue;
    if (!request.writes) (*request.work)(db_);
    (request.writes ? group_ : reads).push_back(std::move(request));
  }
  acknowledge(reads, false);
  if (group_.empty()) return;

  db_.execute("SAVEPOINT unsynced", {});
  if (world_.chance(world_.odds.store)) {
    world_.count("transactions run twice");
    apply_group(store::Answers::kExact);
    undo_unsynced();
  }
  if (!apply_group(store::Answers::kAssumed)) {
    undo_unsynced();
    apply_group(store::Answers::kExact);
  }
  sync_ = world_.after(1ms + world_.up_to(30ms), [this] { finish_sync(); });
}

bool Database::apply_group(store::Answers answers) {
  bool is_applied = true;
  db_.reset_group(answers);
  try {
    for (const Request& request : group_) (*request.work)(db_);
    db_.finish_side_jobs();
  } catch (const std::exception& cause) {
    world_.require(answers == store::Answers::kAssumed, "a transaction failed by itself: ", cause.what());
    is_applied = false;
  }
  db_.reset_group();
  return is_applied;
}

void Database::finish_sync() {
  sync_.reset();
  const bool has_failed = world_.chance(world_.odds.store);
  if (has_failed && world_.chance(500)) {
    world_.count("commits failed");
    undo_unsynced();
  } else if (has_failed) {
    world_.count("commits whose acknowledgement was lost");
  }
  db_.execute("RELEASE unsynced", {});
  acknowledge(group_, has_failed);
  serve();
}

void Database::undo_unsynced() { db_.execute("ROLLBACK TO unsynced", {}); }

void Database::acknowledge(std::vector<Request>& requests, bool has_failed) {
  for (const Request& request : std::exchange(requests, {})) {
    if (!request.process->is_alive()) continue;
    *request.has_failed = has_failed;
    request.process->after(world_.up_to(2ms), request.resume);
  }
}

}  // namespace sudte::simulation
