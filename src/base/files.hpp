#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include <cstdio>
#include <memory>
#include "base/result.hpp"

namespace sudte {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

// Creates the file if need be, and keeps its lock until it is closed. Null while another has the lock.
[[nodiscard]] Result<OpenFile> try_lock_file(const std::filesystem::path& path);

// Of a file or a folder. After a failure, errno has the cause.
bool sync_to_disk(const std::filesystem::path& path);

// The error names the path and the cause.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path);
// For the owner alone, and whole or not at all.
[[nodiscard]] Result<void> write_secret_file(const std::filesystem::path& path, std::string_view content);

// errno, in words.
std::string last_system_error();

}  // namespace sudte
