#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/result.hpp"
#include "signing/vault.hpp"

namespace sudte::signing {

// The master key is the value of SUDTE_MASTER_KEY (base64 or hex) unless that is absent or blank, and otherwise
// folder/master.key. With `create`, a missing folder and file are made for their owner alone. The file appears whole
// and on disk or not at all, and processes that race end up with the same key.
[[nodiscard]] Result<Vault> open_vault(const std::filesystem::path& folder,
                                       std::optional<std::string> key_from_environment, bool create);

}  // namespace sudte::signing
