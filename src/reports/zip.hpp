#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/temporary_file.hpp"
#include "base/time.hpp"

struct archive;

namespace sudte::reports {

// Writes a zip file piece by piece. One thread at a time. After an error, abandon the archive.
class ZipStream {
 public:
  // libarchive keeps each file's directory record until the end. This covers one whose name has up to 48 bytes.
  static constexpr size_t kMemoryPerFile = 128;

  ZipStream();
  ZipStream(const ZipStream&) = delete;
  ZipStream& operator=(const ZipStream&) = delete;
  ~ZipStream();

  // The bytes to send next. `name` is ASCII.
  [[nodiscard]] Result<std::string> add(const std::string& name, std::string_view content, Instant modified);
  // Likewise for a long file: begin it, then write all of its `size` bytes, in any pieces.
  [[nodiscard]] Result<void> begin_file(const std::string& name, uint64_t size, Instant modified);
  [[nodiscard]] Result<std::string> write(std::string_view piece);
  // The next piece of the archive's end. After the last add(), call it until it gives nothing.
  [[nodiscard]] Result<std::optional<std::string>> finish_piece();

 private:
  bool take_output(std::string_view bytes);
  tl::unexpected<Error> library_failure() const;

  std::string unsent_;
  // The directory comes all at once, so it waits in a file, and is not in memory twice.
  std::optional<TemporaryFile> directory_;
  uint64_t directory_sent_ = 0;
  bool is_abandoned_ = false;
  archive* archive_;
};

}  // namespace sudte::reports
