#pragma once

#include <filesystem>

namespace sudte::operations {

// A SQLite file that takes its name once it is whole and on disk, and is otherwise removed. Close its connection first.
class DraftFile {
 public:
  explicit DraftFile(std::filesystem::path destination);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  const std::filesystem::path& path() const { return path_; }
  // It never replaces a file.
  void publish();

 private:
  std::filesystem::path destination_;
  std::filesystem::path path_;
};

}  // namespace sudte::operations
