#include "reports/pdf/long_pdf.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/bytes.hpp"

namespace sudte::reports {
namespace {

// One node of libharu's tree of pages holds only some thousands.
constexpr HPDF_UINT kPagesPerNode = 1000;

LongPdf::StoredPage& stored_page(HPDF_Stream stream) { return *static_cast<LongPdf::StoredPage*>(stream->attr); }

// No exception may pass through libharu.
HPDF_STATUS read_stored_page(HPDF_Stream stream, HPDF_BYTE* into, HPDF_UINT* size) try {
  LongPdf::StoredPage& page = stored_page(stream);
  const std::string bytes = page.file->read(page.offset + page.position, std::min(*size, page.size - page.position));
  std::ranges::copy(bytes, into);
  const bool is_short = bytes.size() < *size;
  *size = static_cast<HPDF_UINT>(bytes.size());
  page.position += *size;
  return is_short ? HPDF_STREAM_EOF : HPDF_OK;
} catch (const std::exception&) {
  return HPDF_SetError(stream->error, HPDF_FILE_IO_ERROR, 0);
}

// libharu only ever goes back to the beginning.
HPDF_STATUS rewind_stored_page(HPDF_Stream stream, HPDF_INT /*position*/, HPDF_WhenceMode /*mode*/) {
  stored_page(stream).position = 0;
  return HPDF_OK;
}

HPDF_UINT32 size_of_stored_page(HPDF_Stream stream) { return stored_page(stream).size; }

}  // namespace

LongPdf::LongPdf(const std::string& title) {
  describe(pdf_, title);
  HPDF_SetPagesConfiguration(pdf_.get(), kPagesPerNode);
}

void LongPdf::add(const Page& page) {
  HPDF_Page canvas = paint_page(pdf_, page);
  check();
  auto& attributes = *static_cast<HPDF_PageAttr>(canvas->attr);
  HPDF_UINT size = HPDF_Stream_Size(attributes.stream);
  std::string bytes(size, '\0');
  HPDF_Stream_Seek(attributes.stream, 0, HPDF_SEEK_SET);
  HPDF_Stream_Read(attributes.stream, as_writable_bytes(bytes), &size);
  pages_.push_back({&contents_, contents_.append(bytes), size});

  HPDF_Stream stored = HPDF_CallbackReader_New(canvas->mmgr, read_stored_page, rewind_stored_page, nullptr,
                                               size_of_stored_page, &pages_.back());
  if (stored == nullptr) throw std::bad_alloc();
  HPDF_Stream_Free(attributes.stream);
  attributes.stream = attributes.contents->stream = stored;
}

void LongPdf::save(TemporaryFile& out) {
  HPDF_SaveToFile(pdf_.get(), out.path().c_str());
  check();
}

void LongPdf::check() const {
  const HPDF_STATUS error = HPDF_GetError(pdf_.get());
  if (error != HPDF_OK) throw std::runtime_error("cannot write the PDF: libharu's error " + std::to_string(error));
}

}  // namespace sudte::reports
