#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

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
  struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void flush();

  std::unique_ptr<std::FILE, CloseFile> file_;
  uint64_t appended_ = 0;
};

}  // namespace sudte
