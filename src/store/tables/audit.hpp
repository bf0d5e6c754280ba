#pragma once

#include <optional>
#include <string>

#include "base/enum_names.hpp"
#include "base/json.hpp"
#include "store/sql/connection.hpp"
#include "store/sql/page.hpp"

namespace sudte::store {

// Who made a write.
struct Actor {
  enum class Source { kSudte, kCommand, kApi, kOperator };

  Source source = Source::kSudte;
  ApiKeyId key_id;  // Empty for the first two.
};
inline constexpr auto kSourceName = enum_names<Actor::Source>("sudte", "command", "api", "operator");

struct AuditEntry {
  Instant at;
  std::string action;
  Actor actor;
  std::string object_id;
  Json detail;  // An object, or null. It never holds a secret.
  // These are read with it, and never written.
  int64_t serial = 0;
  std::string label;  // Of the actor's key.
};

void insert_audit_entry(Connection& db, ScopeId scope, const AuditEntry& entry);

// What is empty filters nothing.
struct AuditFilter {
  std::string actor;  // A key's id, or the name of a source.
  std::string object_id;
  std::string action;
  Instant from;
  Instant before = Instant::max();
  bool leaves_out_account = false;  // The entries that each scope of an account has a copy of.
};

Page<AuditEntry> list_audit(Connection& db, ScopeId scope, const AuditFilter& filter, const PageRequest& page);

}  // namespace sudte::store
