#pragma once

#include <filesystem>
#include <string>

#include "base/result.hpp"

namespace sudte {

// The error names the path and the cause.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path);

// errno, in words.
std::string last_system_error();

}  // namespace sudte
