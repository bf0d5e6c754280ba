#pragma once

#include <optional>
#include <string>

#include "store/sql/connection.hpp"

namespace sudte::store {

struct StoredAnswer {
  int status = 0;
  std::string location;
  bool encrypted = false;
  std::string body;
};

// A request's hold on its key.
struct KeyHold {
  std::string owner;  // A node.
  Instant until;
};

struct KeyRecord {
  std::string fingerprint;
  std::string subject;
  KeyHold hold;
  Instant expires_at;
  std::optional<StoredAnswer> answer;
};

// Nothing once the key has expired, which it does not while its document is pending.
std::optional<KeyRecord> find_key(Connection& db, ScopeId scope, std::string_view name, Instant now);
bool is_key_taken(Connection& db, ScopeId scope, std::string_view name, Instant now);
// Takes the place of an expired one. The record has no answer yet.
void insert_key(Connection& db, ScopeId scope, std::string_view name, const KeyRecord& record);
void hold_key(Connection& db, ScopeId scope, std::string_view name, const KeyHold& hold);
// False if the key has an answer already, or is no longer that request's.
[[nodiscard]] bool store_answer(Connection& db, ScopeId scope, std::string_view name, std::string_view fingerprint,
                                const StoredAnswer& answer);

// Gives the number of keys deleted.
int64_t delete_expired_keys(Connection& db, Instant now, int64_t limit);

}  // namespace sudte::store
