#pragma once

#include <functional>
#include <optional>
#include <type_traits>

#include "base/task.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

// The database, for coroutines. Each call runs a function of a Connection and gives back its result, or throws
// Unavailable.
//
// The function may run on another thread, and more than once if a transaction that it shared was undone. So it
// changes nothing but the database, and tells its caller everything through its result.
class Store {
 public:
  enum class Access { kLookup, kScan, kWrite };
  using Work = std::function<void(Connection&)>;

  virtual ~Store() = default;

  // Whether other nodes may be working on the same records.
  virtual bool is_shared() const = 0;

  // Throws Unavailable unless a write can be committed now.
  virtual Task<> check_writable() { return run(Access::kWrite, kNoScope, write_nothing); }

  // A few rows, by key.
  template <class Function>
  auto lookup(Function function) {
    return call(Access::kLookup, kNoScope, function);
  }
  // A read that may take a while. It delays neither lookups nor writes.
  template <class Function>
  auto scan(Function function) {
    return call(Access::kScan, kNoScope, function);
  }
  // All or nothing, and durable once it returns. After Unavailable, the write may still have landed.
  template <class Function>
  auto write(ScopeId scope, Function function) {
    return call(Access::kWrite, scope, function);
  }

 private:
  // Reaches the disk, and leaves no row behind. No two connections wait for each other in it.
  static void write_nothing(Connection& db) {
    const std::string name = db.dialect() == Dialect::kPostgres ? "'probe ' || pg_backend_pid()" : "'probe'";
    db.execute("INSERT INTO settings (name, value) VALUES (" + name + ", '')", {});
    db.execute("DELETE FROM settings WHERE name = " + name, {});
  }

  virtual Task<> run(Access access, ScopeId scope, Work work) = 0;

  template <class Function, class T = std::invoke_result_t<Function, Connection&>>
  Task<T> call(Access access, ScopeId scope, Function function) {
    static_assert(std::is_trivially_destructible_v<Function>, "capture by reference: see the note in base/task.hpp");
    if constexpr (std::is_void_v<T>) {
      Work work = std::ref(function);
      co_await run(access, scope, std::move(work));
    } else {
      std::optional<T> result;
      Work work = [&](Connection& db) { result.emplace(function(db)); };
      co_await run(access, scope, std::move(work));
      co_return std::move(*result);
    }
  }
};

}  // namespace sudte::store
