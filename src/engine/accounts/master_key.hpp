#pragma once

#include "signing/vault.hpp"
#include "store/sql/connection.hpp"

namespace sudte::engine {

// The vault that serves these records, if their secrets were encrypted under that one's master key.
[[nodiscard]] Result<signing::Vault> unlock(store::Connection& db, const signing::Vault& vault);

// Whether the last rotation was to that key.
bool was_rotated_to(store::Connection& db, const signing::Vault& vault);

// Encrypts every secret again, in one commit, and gives how many there are. `unlocked` is what unlock() gave. No server
// may be running.
int64_t change_master_key(store::Connection& db, const signing::Vault& unlocked, const signing::Vault& next,
                          Instant now);

}  // namespace sudte::engine
