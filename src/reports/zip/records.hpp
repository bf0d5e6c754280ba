#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/time.hpp"

// The records of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3. ZIP64 appears only where a field overflows.
namespace sudte::reports {

struct ZippedFile {
  std::string_view name;
  Instant modified;
  uint32_t checksum = 0;
  uint64_t size = 0;
  std::string deflated;

  static ZippedFile compress(std::string_view name, std::string_view content, Instant modified);

  // The local header, then the data.
  std::string body() const;
  // `offset` is where body() lies in the archive.
  std::string directory_record(uint64_t offset) const;
};

std::string zip_directory_end(uint64_t files, uint64_t directory_offset, uint64_t directory_bytes);

}  // namespace sudte::reports
