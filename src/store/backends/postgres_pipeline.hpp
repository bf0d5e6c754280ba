#pragma once

#include <functional>
#include <vector>

#include "store/backends/postgres_url.hpp"
#include "store/backends/postgres_values.hpp"
#include "store/backends/statement_cache.hpp"

namespace sudte::store {

using PgResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

// One session, in which statements are queued and then answered together. No call waits without a deadline.
class PostgresPipeline {
 public:
  enum class Expect { kAnything, kOneChange, kNoRow };

  // After each `silence`, it gives up with Unreachable unless `keeps_waiting` says otherwise.
  PostgresPipeline(PgHandle handle, Duration silence, std::function<bool()> keeps_waiting);

  void queue(std::string_view sql, Params params, Expect expect = Expect::kAnything);
  // Waits for every statement queued, and gives the last one's result. The first that fails, or is not as
  // expected, throws Refused.
  PgResult results();

  // False after a failure from which a rollback does not recover.
  bool is_usable() const { return is_usable_; }
  bool has_expectations() const { return has_expectations_; }
  bool is_idle() const { return awaited_.empty(); }
  // Call it while idle. A server then speaks only to hang up.
  bool was_hung_up() const;
  // As of its last answer.
  bool is_read_only() const;

 private:
  struct Awaited {
    bool is_sync = false;
    const std::string* prepares = nullptr;  // A key of statements_.
    Expect expect = Expect::kAnything;
  };

  void sync();
  PgResult next_result();
  void wait_for_socket(bool to_write);
  std::exception_ptr refusal_of(PGresult* result, Expect expect);
  void check(bool succeeded);

  PgHandle handle_;
  Duration silence_;
  std::function<bool()> keeps_waiting_;
  StatementCache<std::string> statements_;
  size_t statements_named_ = 0;
  PostgresParams params_;
  std::vector<Awaited> awaited_;
  size_t unsynced_bytes_ = 0;
  bool has_expectations_ = false;
  bool is_usable_ = true;
};

}  // namespace sudte::store
