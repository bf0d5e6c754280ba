#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace sudte {

// The error names the path and the cause.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path);
// For the owner alone, and whole or not at all.
[[nodiscard]] Result<void> write_secret_file(const std::filesystem::path& path, std::string_view content);

// errno, in words.
std::string last_system_error();

}  // namespace sudte
