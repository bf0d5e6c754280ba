#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"

struct archive;

namespace sudte::reports {

// Reads a zip that is in memory, one file at a time, and writes nothing to disk. The bytes must outlive it.
class ZipReader {
 public:
  enum class Fault { kDamaged, kEncrypted };

  struct Entry {
    std::string name;   // UTF-8, with its folders.
    uint64_t size = 0;  // As the zip states it.
  };

  static bool is_zip(std::string_view bytes);
  // No fewer than it has. Ask before opening it, which takes memory for each.
  static size_t count_entries(std::string_view bytes);

  explicit ZipReader(std::string_view bytes);

  // The next file, or nothing at the end. Folders and links are passed over. After a fault, ask no more.
  [[nodiscard]] Result<std::optional<Entry>, Fault> next();
  // Of the last entry. It never expands more than the stated size.
  [[nodiscard]] Result<std::string, Fault> content();

 private:
  struct Free {
    void operator()(archive* reader) const;
  };

  std::unique_ptr<archive, Free> archive_;
  bool is_empty_;  // libarchive does not open such a zip.
  bool is_open_ = false;
  uint64_t size_ = 0;
  bool is_encrypted_ = false;
};

}  // namespace sudte::reports
