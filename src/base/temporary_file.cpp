#include "base/temporary_file.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace sudte {
namespace {

void check_temporary_file(bool worked) {
  if (!worked) throw std::system_error(errno, std::generic_category(), "cannot use a temporary file");
}

}  // namespace

TemporaryFile::TemporaryFile() : file_(std::tmpfile()) { check_temporary_file(file_ != nullptr); }

uint64_t TemporaryFile::append(std::string_view bytes) {
  if (bytes.empty()) return appended_;
  check_temporary_file(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
  appended_ += bytes.size();
  return appended_ - bytes.size();
}

std::string TemporaryFile::read(uint64_t offset, size_t most) {
  flush();
  std::string bytes(most, '\0');
  const ssize_t size = pread(fileno(file_.get()), bytes.data(), most, static_cast<off_t>(offset));
  check_temporary_file(size >= 0);
  bytes.resize(static_cast<size_t>(size));
  return bytes;
}

uint64_t TemporaryFile::size() {
  flush();
  struct stat status{};
  check_temporary_file(fstat(fileno(file_.get()), &status) == 0);
  return static_cast<uint64_t>(status.st_size);
}

std::string TemporaryFile::path() const { return "/proc/self/fd/" + std::to_string(fileno(file_.get())); }

void TemporaryFile::flush() { check_temporary_file(std::fflush(file_.get()) == 0); }

}  // namespace sudte
