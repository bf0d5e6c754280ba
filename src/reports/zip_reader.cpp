#include "reports/zip_reader.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

#include "base/encoding.hpp"
#include "base/text.hpp"

namespace sudte::reports {
namespace {

constexpr std::string_view kEndOfDirectory = "PK\x05\x06";

// libarchive gives names in the thread's locale, and drops those that it cannot spell there.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() { uselocale(before_); }

 private:
  locale_t before_;
};

// Windows writes names in the code page of its console.
std::string name_of_entry(archive_entry* entry) {
  const char* stored = archive_entry_pathname(entry);
  const std::string_view name = stored ? stored : "";
  return is_utf8(name) ? std::string(name) : decoded_as("cp850", name);
}

uint64_t little_endian(std::string_view bytes) {
  uint64_t number = 0;
  for (size_t at = bytes.size(); at > 0; --at) number = (number << 8U) | static_cast<unsigned char>(bytes[at - 1]);
  return number;
}

// In a zip that was cut short, the last directory may be that of a zip inside it, and libarchive would read that one.
// Its offsets give it away: they count from its own start.
bool ends_with_own_directory(std::string_view bytes) {
  constexpr size_t kEndSize = 22;
  constexpr size_t kZip64LocatorSize = 20;
  const size_t end = bytes.rfind(kEndOfDirectory);
  if (end == std::string::npos || bytes.size() - end < kEndSize) return false;
  if (end >= kZip64LocatorSize && bytes.substr(end - kZip64LocatorSize).starts_with("PK\x06\x07")) {
    const uint64_t zip64_end = little_endian(bytes.substr(end - kZip64LocatorSize + 8, 8));
    return zip64_end < end && bytes.substr(zip64_end).starts_with("PK\x06\x06");
  }
  const uint64_t directory_size = little_endian(bytes.substr(end + 12, 4));
  const uint64_t directory_offset = little_endian(bytes.substr(end + 16, 4));
  return directory_offset + directory_size == end;
}

}  // namespace

void ZipReader::Free::operator()(archive* reader) const { archive_read_free(reader); }

bool ZipReader::is_zip(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with(kEndOfDirectory);
}

size_t ZipReader::count_entries(std::string_view bytes) {
  constexpr std::string_view kDirectoryRecord = "PK\x01\x02";
  size_t count = 0;
  for (size_t at = bytes.find(kDirectoryRecord); at != std::string::npos; at = bytes.find(kDirectoryRecord, at + 1)) {
    ++count;
  }
  return count;
}

// By its directory, which states every size, and lets a file be passed over without expanding it.
ZipReader::ZipReader(std::string_view bytes)
    : archive_(archive_read_new()), is_empty_(bytes.starts_with(kEndOfDirectory)) {
  const Utf8Locale locale;
  is_open_ = archive_ != nullptr && ends_with_own_directory(bytes) &&
             archive_read_support_format_zip_seekable(archive_.get()) == ARCHIVE_OK &&
             archive_read_set_options(archive_.get(), "zip:!mac-ext") == ARCHIVE_OK &&
             archive_read_open_memory(archive_.get(), bytes.data(), bytes.size()) == ARCHIVE_OK;
}

Result<std::optional<ZipReader::Entry>, ZipReader::Fault> ZipReader::next() {
  if (is_empty_) return std::nullopt;
  const Utf8Locale locale;
  while (is_open_) {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(archive_.get(), &entry);
    if (status == ARCHIVE_EOF) return std::nullopt;
    if (status < ARCHIVE_WARN) break;
    if (archive_entry_filetype(entry) != AE_IFREG) continue;
    size_ = static_cast<uint64_t>(archive_entry_size(entry));
    is_encrypted_ = archive_entry_is_encrypted(entry) != 0;
    return Entry{name_of_entry(entry), size_};
  }
  return fail(Fault::kDamaged);
}

Result<std::string, ZipReader::Fault> ZipReader::content() {
  if (is_encrypted_) return fail(Fault::kEncrypted);
  // Asking for one byte more makes libarchive reach the end, where it checks the CRC.
  std::string bytes(size_ + 1, '\0');
  if (archive_read_data(archive_.get(), bytes.data(), bytes.size()) != static_cast<la_ssize_t>(size_)) {
    return fail(Fault::kDamaged);
  }
  bytes.pop_back();
  return bytes;
}

}  // namespace sudte::reports
