#include "base/files.hpp"

#include <cerrno>
#include <fstream>
#include <sstream>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include "base/text.hpp"

namespace sudte {

Result<OpenFile> try_lock_file(const std::filesystem::path& path) {
  OpenFile file(std::fopen(path.c_str(), "ae"));
  if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0) return file;
  if (file && errno == EWOULDBLOCK) return OpenFile();
  return failure(concat("cannot lock ", path.string(), ": ", last_system_error()));
}

bool sync_to_disk(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool synced = ::fsync(descriptor) == 0;
  ::close(descriptor);
  return synced;
}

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

Result<void> write_secret_file(const std::filesystem::path& path, std::string_view content) {
  namespace fs = std::filesystem;
  const auto failed = [&](const std::string& cause) { return failure(path.string() + ": " + cause); };
  const fs::path draft = fs::path(path) += ".new";
  std::ofstream file(draft, std::ios::binary);
  if (!file) return failed(last_system_error());
  std::error_code error;
  fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, error);
  file << content;
  file.close();
  if (!file) return failed(last_system_error());
  if (!error) fs::rename(draft, path, error);
  if (error) return failed(error.message());
  return {};
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace sudte
