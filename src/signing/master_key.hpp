#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "base/time.hpp"
#include "signing/vault.hpp"

namespace sudte::signing {

// The master key is the value of SUDTE_MASTER_KEY (base64 or hex) unless that is absent or blank, and otherwise
// folder/master.key. With `create`, a missing folder and file are made for their owner alone. The file appears whole
// and on disk or not at all, and processes that race end up with the same key.
[[nodiscard]] Result<Vault> open_vault(const std::filesystem::path& folder,
                                       std::optional<std::string> key_from_environment, bool create);

// `source` is for the error: where the text came from.
[[nodiscard]] Result<Vault> vault_from_text(std::string_view text, std::string_view source);

// A rotation writes its key to folder/master.key.next, encrypts the secrets with it, and only then makes it master.key.
// So after a crash one of the two files opens them.
[[nodiscard]] Result<Vault> open_next_vault(const std::filesystem::path& folder, bool create);
// Gives the file where the key that it replaced is kept, for older backups.
[[nodiscard]] Result<std::filesystem::path> promote_next_key(const std::filesystem::path& folder, Instant now);
// Those that were replaced, and the next one if there is one.
std::vector<Vault> other_vaults(const std::filesystem::path& folder);

}  // namespace sudte::signing
