#include "reports/zip.hpp"

#include "base/files.hpp"
#include "reports/zip/records.hpp"

namespace sudte::reports {
namespace {

constexpr size_t kDirectoryPieceBytes = size_t{64} * 1024;

auto temporary_file_failure() { return failure("cannot use a temporary file for the zip: " + last_system_error()); }

}  // namespace

Result<std::string> ZipStream::add(std::string_view name, std::string_view content, Instant modified) {
  invariant(stage_ == Stage::kFiles, "a file was added to a finished zip");
  if (!directory_) directory_.reset(std::tmpfile());
  if (!directory_) return temporary_file_failure();

  const auto file = ZippedFile::compress(name, content, modified);
  const std::string record = file.directory_record(files_bytes_);
  if (std::fwrite(record.data(), record.size(), 1, directory_.get()) != 1) return temporary_file_failure();
  std::string body = file.body();
  ++files_;
  files_bytes_ += body.size();
  directory_bytes_ += record.size();
  return body;
}

Result<std::optional<std::string>> ZipStream::finish_piece() {
  if (stage_ == Stage::kDone) return std::nullopt;
  if (stage_ == Stage::kFiles && directory_ && std::fseek(directory_.get(), 0, SEEK_SET) != 0) {
    return temporary_file_failure();
  }
  stage_ = Stage::kDirectory;

  if (directory_) {
    std::string piece(kDirectoryPieceBytes, '\0');
    piece.resize(std::fread(piece.data(), 1, piece.size(), directory_.get()));
    if (std::ferror(directory_.get()) != 0) return temporary_file_failure();
    if (!piece.empty()) return piece;
  }
  directory_.reset();
  stage_ = Stage::kDone;
  return zip_directory_end(files_, files_bytes_, directory_bytes_);
}

}  // namespace sudte::reports
