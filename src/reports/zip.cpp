#include "reports/zip.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <new>
#include <system_error>
#include <utility>

#include "base/text.hpp"

namespace sudte::reports {
namespace {

constexpr size_t kDirectoryPieceBytes = size_t{64} * 1024;

}  // namespace

ZipStream::ZipStream() : archive_(archive_write_new()) {
  if (!archive_) throw std::bad_alloc();
  const auto take = [](archive* /*archive*/, void* self, const void* bytes, size_t size) -> la_ssize_t {
    const bool is_taken = static_cast<ZipStream*>(self)->take_output({static_cast<const char*>(bytes), size});
    return is_taken ? static_cast<la_ssize_t>(size) : -1;
  };
  invariant(archive_write_set_format_zip(archive_) == ARCHIVE_OK &&
                archive_write_set_bytes_per_block(archive_, 0) == ARCHIVE_OK &&
                archive_write_open(archive_, this, nullptr, take, nullptr) == ARCHIVE_OK,
            "libarchive cannot write a zip");
}

// An archive that is abandoned is closed too, and its end goes nowhere.
ZipStream::~ZipStream() {
  is_abandoned_ = true;
  archive_write_free(archive_);
}

Result<std::string> ZipStream::add(const std::string& name, std::string_view content, Instant modified) {
  return begin_file(name, content.size(), modified).and_then([&] { return write(content); });
}

Result<void> ZipStream::begin_file(const std::string& name, uint64_t size, Instant modified) {
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
  if (!entry) throw std::bad_alloc();
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(size));
  archive_entry_set_mtime(entry.get(), std::chrono::floor<std::chrono::seconds>(modified.time_since_epoch()).count(),
                          0);
  if (archive_write_header(archive_, entry.get()) != ARCHIVE_OK) return library_failure();
  return {};
}

// The next header, or the archive's end, finishes a file.
Result<std::string> ZipStream::write(std::string_view piece) {
  if (archive_write_data(archive_, piece.data(), piece.size()) != std::ssize(piece)) return library_failure();
  return std::exchange(unsent_, {});
}

Result<std::optional<std::string>> ZipStream::finish_piece() try {
  if (!directory_) {
    directory_.emplace();
    if (archive_write_close(archive_) != ARCHIVE_OK) return library_failure();
  }
  std::string piece = directory_->read(directory_sent_, kDirectoryPieceBytes);
  directory_sent_ += piece.size();
  if (piece.empty()) return std::nullopt;
  return piece;
} catch (const std::system_error& error) {
  return failure(error.what());
}

// No exception may pass through libarchive, which calls it.
bool ZipStream::take_output(std::string_view bytes) try {
  if (is_abandoned_) return true;
  if (directory_) {
    directory_->append(bytes);
  } else {
    unsent_ += bytes;
  }
  return true;
} catch (const std::system_error& error) {
  archive_set_error(archive_, error.code().value(), "%s", error.what());
  return false;
}

tl::unexpected<Error> ZipStream::library_failure() const {
  const char* cause = archive_error_string(archive_);
  return failure(concat("cannot write the zip: ", cause ? cause : "libarchive gives no cause"));
}

}  // namespace sudte::reports
