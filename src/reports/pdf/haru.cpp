#include "reports/pdf/haru.hpp"

#include <new>
#include <span>
#include <string>

#include "base/bytes.hpp"
#include "base/embedded.hpp"

namespace sudte::reports {

// In the order of Weight.
std::span<const EmbeddedFile> font_files();

namespace {

// HPDF_LoadTTFontFromFile, for a font that is in memory. Only the glyphs in use end up in the PDF.
HPDF_FontDef load_face(HPDF_Doc pdf, std::string_view file) {
  const auto size = static_cast<HPDF_UINT>(file.size());
  HPDF_Stream stream = HPDF_MemStream_New(pdf->mmgr, size);
  if (!stream || HPDF_Stream_Write(stream, as_bytes(file), size) != HPDF_OK) throw std::bad_alloc();
  HPDF_FontDef face = HPDF_TTFontDef_Load(pdf->mmgr, stream, HPDF_TRUE);
  if (!face || HPDF_List_Add(pdf->fontdef_list, face) != HPDF_OK) throw std::bad_alloc();
  std::string subset_tag = "SUBSET";  // Any six capitals.
  HPDF_TTFontDef_SetTagName(face, subset_tag.data());
  return face;
}

}  // namespace

HaruDocument::HaruDocument() : pdf_(HPDF_New(nullptr, nullptr), &HPDF_Free) {
  if (!pdf_) throw std::bad_alloc();
  for (size_t weight = 0; weight < faces_.size(); ++weight) {
    faces_[weight] = load_face(get(), font_files()[weight].content);
  }
}

}  // namespace sudte::reports
