#pragma once

#include <pugixml.hpp>

#include "sheets/files/grid.hpp"

namespace sudte::sheets {

// The XML files inside an xlsx, within limits on what they expand to. The bytes must outlive it.
class XlsxPackage {
 public:
  explicit XlsxPackage(std::string_view bytes) : bytes_(bytes) {}

  // Empty if there is no such file. Names have no namespace prefix, which writers choose freely.
  [[nodiscard]] Readable<pugi::xml_document> part(std::string_view name);

 private:
  Readable<std::string> expand(std::string_view name);

  std::string_view bytes_;
  uint64_t expanded_ = 0;
};

inline constexpr std::string_view kDamagedFile = "El archivo está dañado o incompleto. Guárdelo de nuevo.";

}  // namespace sudte::sheets
