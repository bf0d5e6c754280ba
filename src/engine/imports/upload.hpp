#pragma once

#include <deque>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "fiscal/importing/found.hpp"
#include "reports/zip_reader.hpp"
#include "store/tables/imported_files.hpp"

namespace sudte::engine {

inline constexpr size_t kLongestImportedFile = size_t{16} << 20U;

// One thing that a file holds.
struct Arrival {
  std::string file_name;
  std::shared_ptr<const store::PackedFile> file;  // Null if nothing in it could be read.
  fiscal::Found found;
  Json choices;  // In place of `found`, for one of the files that an export has of its own.
};

// Few enough that their commit does not keep a sale waiting.
inline constexpr size_t kArrivalsPerCommit = 20;

// A file, or a zip of them, on its way to being imported. It needs no store, and only one of its files is expanded at
// a time. One thread at a time.
class Upload {
 public:
  // The error says, in Spanish, which limit a zip is past. The bytes must outlive the upload.
  [[nodiscard]] static Result<Upload, std::string> open(std::string name, std::string_view bytes);
  // Whether a file of that name is expected among DTEs, and is none: a PDF, an export's records, or what a desktop
  // leaves in a folder.
  static bool passes_over(std::string_view name);

  // In the order of the files. None at the end.
  std::vector<Arrival> next_batch();

  // How far it has come, in files.
  size_t files_read() const { return files_read_; }
  size_t files() const { return files_; }

 private:
  // The outer zip, or one within it.
  struct OpenZip {
    std::string name;
    std::string bytes;  // Of an inner one.
    std::optional<reports::ZipReader> reader;
  };

  Upload() = default;
  [[nodiscard]] Result<void, std::string> reserve_for(std::string_view zip);
  size_t read_next_entry();
  void open_inner_zip(std::string name, std::string bytes);
  void read_file(const std::string& name, std::string_view bytes);
  void refuse_file(std::string name, std::string detail);

  std::string name_;
  std::optional<std::string_view> lone_file_;
  std::list<OpenZip> zips_;
  std::deque<Arrival> ready_;
  size_t files_ = 0;
  size_t files_read_ = 0;
  size_t arrivals_ = 0;
  uint64_t expansion_left_ = 0;
};

}  // namespace sudte::engine
