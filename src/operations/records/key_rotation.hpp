#pragma once

#include <filesystem>
#include <optional>

#include "signing/vault.hpp"
#include "store/database.hpp"

namespace sudte::operations {

struct Rotation {
  int64_t secrets = 0;
  std::filesystem::path retired_file;  // Empty if the key is not kept in a file.
};

// Encrypts every secret under a new master key: `given`, or else one that it makes in the folder. It refuses while the
// records are being served. Killed at any moment, it leaves them whole under one key or the other.
Rotation rotate_master_key(const store::Location& location, store::Connection& db, const signing::Vault& unlocked,
                           const std::optional<signing::Vault>& given, const Clock& clock);

// Ends a rotation that was killed after its commit, if there is one.
void finish_rotation(const std::filesystem::path& folder, store::Connection& db, Instant now);

}  // namespace sudte::operations
