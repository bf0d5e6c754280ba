#pragma once

#include <hpdf.h>

#include <array>
#include <memory>
#include <type_traits>

#include "reports/pdf/text.hpp"

namespace sudte::reports {

// Western, central European, Turkish, Baltic, Cyrillic and Greek. libharu's UTF-8 mode is no alternative: it writes a
// character map that readers report as invalid, and takes three times as long.
inline constexpr std::array kCodePages{"WinAnsiEncoding", "CP1250", "CP1254", "CP1257", "CP1251", "CP1253"};

// A libharu document with the fonts loaded. Documents share no state. A failed call leaves its code for
// HPDF_GetError().
class HaruDocument {
 public:
  HaruDocument();

  HPDF_Doc get() const { return pdf_.get(); }
  HPDF_FontDef face(Weight weight) const { return faces_.at(static_cast<size_t>(weight)); }
  // `code_page` is an index into kCodePages.
  HPDF_Font font(Weight weight, size_t code_page) const {
    return HPDF_GetFont(get(), face(weight)->base_font, kCodePages.at(code_page));
  }

 private:
  std::unique_ptr<std::remove_pointer_t<HPDF_Doc>, decltype(&HPDF_Free)> pdf_;
  std::array<HPDF_FontDef, 2> faces_{};  // Owned by pdf_.
};

}  // namespace sudte::reports
