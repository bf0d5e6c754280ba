#pragma once

#include <vector>

#include "simulation/process.hpp"
#include "store/store.hpp"

namespace sudte::simulation {

// The real SQL, on SQLite in memory, behind a disk that fails. Writes are applied in groups and take time to sync. A
// commit may fail, or land and lose its acknowledgement, and a power cut forgets what is not synced yet.
class Database {
 public:
  // All that it writes is undone when it is destroyed, which leaves the connection ready for the next run.
  Database(World& world, store::Connection& db);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  Task<> run(Process& process, store::Store::Access access, store::Store::Work work);
  // Nothing is served for that long.
  void lose_power(Duration length);
  // One backup. It can be taken only while no write waits for its sync.
  bool can_back_up() const { return !sync_; }
  void back_up() { db_.execute("SAVEPOINT backup", {}); }
  // Stop every node first.
  void return_to_backup();
  store::Connection& connection() { return db_; }

 private:
  struct Request {
    std::shared_ptr<Process> process;
    bool writes = false;
    // These are the waiting coroutine's, and go with its process.
    const store::Store::Work* work = nullptr;
    bool* has_failed = nullptr;
    std::coroutine_handle<> resume;
  };

  void serve();
  // False if the group must be undone.
  bool apply_group(store::Answers answers);
  void finish_sync();
  void undo_unsynced();
  void acknowledge(std::vector<Request>& requests, bool has_failed);

  World& world_;
  store::Connection& db_;
  std::vector<Request> queue_;
  std::vector<Request> group_;  // Applied, and waiting for the sync.
  std::optional<Executor::TimerId> sync_;
  Duration down_until_{};
};

// A node's way to the database.
class NodeStore final : public store::Store {
 public:
  NodeStore(Database& database, Process& process, bool is_shared)
      : database_(database), process_(process), is_shared_(is_shared) {}

  bool is_shared() const override { return is_shared_; }

 private:
  Task<> run(Access access, store::ScopeId /*scope*/, Work work) override {
    return database_.run(process_, access, std::move(work));
  }

  Database& database_;
  Process& process_;
  bool is_shared_;
};

}  // namespace sudte::simulation
