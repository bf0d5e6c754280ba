#pragma once

#include <optional>

#include "base/result.hpp"
#include "store/sql/connection.hpp"

// Records that must not be served as they are, because another copy may have given more control numbers.
namespace sudte::store {

enum class Closure {
  kBackup,
  kMoving,  // To PostgreSQL, whose commit may or may not have landed.
  kMoved,
};

std::optional<Closure> closure_of(Connection& db);
void set_closure(Connection& db, std::optional<Closure> closure);
// The error says why the records are closed, and what to do.
[[nodiscard]] Result<void> check_not_closed(Connection& db);

}  // namespace sudte::store
