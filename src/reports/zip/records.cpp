#include "reports/zip/records.hpp"

#include <zlib.h>

#include <algorithm>
#include <initializer_list>
#include <new>

#include "base/bytes.hpp"
#include "base/result.hpp"
#include "base/text.hpp"

namespace sudte::reports {
namespace {

constexpr uint64_t kFull16 = 0xFFFF;
constexpr uint64_t kFull32 = 0xFFFF'FFFF;
constexpr uint64_t kPlainVersion = 20;
constexpr uint64_t kZip64Version = 45;
constexpr uint64_t kMadeOnUnix = 0x0300 | kZip64Version;
constexpr uint64_t kUtf8Name = 0x0800;
constexpr uint64_t kReadableFile = 0100644ULL << 16;

struct Unsigned {
  int bytes;
  uint64_t value;
};

// A value too large for its field fills it with ones, which sends a reader to the ZIP64 record.
std::string little_endian(std::initializer_list<Unsigned> fields) {
  std::string packed;
  for (const auto [bytes, value] : fields) {
    const uint64_t kept = std::min(value, UINT64_MAX >> (64 - 8 * bytes));
    for (int byte = 0; byte < bytes; ++byte) packed += static_cast<char>(kept >> (8 * byte));
  }
  return packed;
}

uint64_t dos_time(Instant instant) {
  const Date date = local_date(instant);
  const std::chrono::hh_mm_ss time(instant - local_midnight(date));
  const auto years = static_cast<uint64_t>(std::clamp(static_cast<int>(date.year()) - 1980, 0, 127));
  const uint64_t day = years << 9 | static_cast<unsigned>(date.month()) << 5 | static_cast<unsigned>(date.day());
  return day << 16 |
         static_cast<uint64_t>(time.hours().count() << 11 | time.minutes().count() << 5 | time.seconds().count() / 2);
}

// What the local header and the directory record share, from the flags to the name's length.
std::string shared_fields(const ZippedFile& file) {
  return little_endian({{2, kUtf8Name},
                        {2, Z_DEFLATED},
                        {4, dos_time(file.modified)},
                        {4, file.checksum},
                        {4, file.deflated.size()},
                        {4, file.size},
                        {2, file.name.size()}});
}

}  // namespace

ZippedFile ZippedFile::compress(std::string_view name, std::string_view content, Instant modified) {
  invariant(name.size() <= kFull16 && content.size() <= INT32_MAX, "a file is too large for ZipStream");
  uLongf size = compressBound(content.size());
  std::string wrapped(size, '\0');
  if (::compress(as_writable_bytes(wrapped), &size, as_bytes(content), content.size()) != Z_OK) throw std::bad_alloc();
  // Zip holds the bare stream, without zlib's header of two bytes and trailer of four.
  return {.name = name,
          .modified = modified,
          .checksum = static_cast<uint32_t>(crc32_z(0, as_bytes(content), content.size())),
          .size = content.size(),
          .deflated = wrapped.substr(2, size - 6)};
}

std::string ZippedFile::body() const {
  return concat("PK\3\4", little_endian({{2, kPlainVersion}}), shared_fields(*this), little_endian({{2, 0}}), name,
                deflated);
}

std::string ZippedFile::directory_record(uint64_t offset) const {
  const bool is_far = offset >= kFull32;
  const std::string extra = is_far ? little_endian({{2, 1}, {2, 8}, {8, offset}}) : "";
  const std::string versions = little_endian({{2, kMadeOnUnix}, {2, is_far ? kZip64Version : kPlainVersion}});
  // The six zeros are the comment's length, the disk and the internal attributes.
  const std::string place = little_endian({{2, extra.size()}, {6, 0}, {4, kReadableFile}, {4, offset}});
  return concat("PK\1\2", versions, shared_fields(*this), place, name, extra);
}

std::string zip_directory_end(uint64_t files, uint64_t directory_offset, uint64_t directory_bytes) {
  std::string end = concat(
      "PK\5\6", little_endian({{4, 0}, {2, files}, {2, files}, {4, directory_bytes}, {4, directory_offset}, {2, 0}}));
  if (files < kFull16 && directory_offset < kFull32 && directory_bytes < kFull32) return end;

  const std::string record =
      concat(little_endian({{2, kMadeOnUnix}, {2, kZip64Version}, {8, 0}}),
             little_endian({{8, files}, {8, files}, {8, directory_bytes}, {8, directory_offset}}));
  const std::string locator = little_endian({{4, 0}, {8, directory_offset + directory_bytes}, {4, 1}});
  return concat("PK\6\6", little_endian({{8, record.size()}}), record, "PK\6\7", locator, end);
}

}  // namespace sudte::reports
