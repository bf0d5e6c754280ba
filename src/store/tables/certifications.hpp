#pragma once

#include <optional>
#include <string>

#include "base/enum_names.hpp"
#include "base/json.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

struct Certification {
  enum class Status { kRunning, kDone, kStopped };

  Json plan;
  Status status = Status::kRunning;
  int64_t done = 0;  // Steps.
  Instant started_at;
  Instant advanced_at;
  std::string reason;  // Why it stopped, in Spanish.
};
inline constexpr auto kCertificationStatusName = enum_names<Certification::Status>("running", "done", "stopped");

// A scope has one at most.
std::optional<Certification> find_certification(Connection& db, ScopeId scope);
void save_certification(Connection& db, ScopeId scope, const Certification& certification);

}  // namespace sudte::store
