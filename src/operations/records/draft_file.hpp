#pragma once

#include <filesystem>
#include <string_view>

namespace sudte::operations {

// A SQLite file that takes its name once it is whole and on disk, and is otherwise removed. Close its connection first.
class DraftFile {
 public:
  // In a draft's name, after that of its destination.
  static constexpr std::string_view kMark = ".partial-";

  explicit DraftFile(std::filesystem::path destination);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  const std::filesystem::path& path() const { return path_; }
  // Starts what is written so far on its way to the disk. Left for the end, it would hold up the store's commits.
  void write_back() const;
  // It never replaces a file.
  void publish();

 private:
  std::filesystem::path destination_;
  std::filesystem::path path_;
  int descriptor_ = -1;
};

}  // namespace sudte::operations
