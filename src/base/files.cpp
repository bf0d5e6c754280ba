#include "base/files.hpp"

#include <cerrno>
#include <fstream>
#include <sstream>

#include "base/text.hpp"

namespace sudte {

Result<std::string> read_file(const std::filesystem::path& path) {
  if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
    return failure(concat("cannot read ", path.string(), ": it is a folder"));
  }
  const std::ifstream file(path, std::ios::binary);
  if (!file) return failure(concat("cannot read ", path.string(), ": ", last_system_error()));
  std::ostringstream content;
  content << file.rdbuf();
  return std::move(content).str();
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace sudte
