#pragma once

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/time.hpp"

namespace sudte::reports {

// Writes a zip file piece by piece, in memory that does not grow with the number of files. One thread at a time.
//
// libzip, minizip and libarchive each keep every file's directory record in memory until the end, so the few
// records are written here, and the directory waits in an anonymous temporary file.
//
// An error means that the temporary file failed: abandon the archive.
class ZipStream {
 public:
  // The bytes to send next. `name` is UTF-8 of under 64 KiB, and `content` is under 2 GiB.
  [[nodiscard]] Result<std::string> add(std::string_view name, std::string_view content, Instant modified);
  // The next piece of the archive's end. After the last add(), call it until it gives nothing.
  [[nodiscard]] Result<std::optional<std::string>> finish_piece();

 private:
  enum class Stage { kFiles, kDirectory, kDone };
  struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, CloseFile> directory_;
  Stage stage_ = Stage::kFiles;
  uint64_t files_ = 0;
  uint64_t files_bytes_ = 0;
  uint64_t directory_bytes_ = 0;
};

}  // namespace sudte::reports
