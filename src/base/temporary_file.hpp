#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include "base/files.hpp"

namespace sudte {

// A file with no name, so that nothing is left of it after a crash. One thread at a time. Every failure, such as a full
// disk, throws std::system_error.
class TemporaryFile {
 public:
  TemporaryFile();

  // Gives the offset at which the bytes begin.
  uint64_t append(std::string_view bytes);
  // Fewer bytes at the end of the file, and none past it.
  std::string read(uint64_t offset, size_t most);
  uint64_t size();

  // For a library that writes only to a path. Use it in place of append().
  std::string path() const;

 private:
  void flush();

  OpenFile file_;
  uint64_t appended_ = 0;
};

}  // namespace sudte
