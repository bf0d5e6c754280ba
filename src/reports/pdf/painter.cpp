#include "reports/pdf/painter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "reports/pdf/haru.hpp"

namespace sudte::reports {
namespace {

constexpr Style kWatermarkStyle{76, Weight::kBold, 0xFCE4E4};

HPDF_REAL real(double value) { return static_cast<HPDF_REAL>(value); }

class PagePainter {
 public:
  PagePainter(const HaruDocument& pdf, const Page& page, HPDF_Image logo)
      : pdf_(pdf), canvas_(HPDF_AddPage(pdf.get())), page_(page), logo_(logo) {}

  HPDF_Page paint() {
    HPDF_Page_SetWidth(canvas_, real(page_.width));
    HPDF_Page_SetHeight(canvas_, real(page_.height));
    if (!page_.watermark.empty()) draw_watermark();
    for (const Piece& piece : page_.content.pieces()) {
      std::visit([&](const auto& ink) { draw(piece.box, ink); }, piece.ink);
    }
    return canvas_;
  }

 private:
  void use_color(Color color) {
    if (color == color_) return;
    color_ = color;
    const auto channel = [color](int shift) { return real(((color >> shift) & 0xFF) / 255.0); };
    HPDF_Page_SetRGBFill(canvas_, channel(16), channel(8), channel(0));
  }

  // PDF measures `x` and `y` from the bottom left corner.
  void write(const TextLine& line, double x, double y, double angle) {
    use_color(line.style.color);
    HPDF_Page_BeginText(canvas_);
    const HPDF_REAL cos = real(std::cos(angle));
    const HPDF_REAL sin = real(std::sin(angle));
    HPDF_Page_SetTextMatrix(canvas_, cos, sin, -sin, cos, real(x), real(y));
    for (auto glyph = line.glyphs.begin(); glyph != line.glyphs.end();) {
      const uint8_t code_page = glyph->code_page;
      std::string codes;
      for (; glyph != line.glyphs.end() && glyph->code_page == code_page; ++glyph) codes += glyph->code;
      HPDF_Page_SetFontAndSize(canvas_, pdf_.font(line.style.weight, code_page), real(line.style.size));
      HPDF_Page_ShowText(canvas_, codes.c_str());
    }
    HPDF_Page_EndText(canvas_);
  }

  void outline(const Box& box) {
    HPDF_Page_Rectangle(canvas_, real(box.left), real(page_.height - box.bottom()), real(box.width), real(box.height));
  }

  void draw_watermark() {
    const TextLine line{to_glyphs(page_.watermark), kWatermarkStyle};
    const double span = width_of(line.glyphs, line.style) / std::numbers::sqrt2;
    write(line, (page_.width - span + line.style.size / 2) / 2, (page_.height - span) / 2, std::numbers::pi / 4);
  }

  void draw(const Box& box, const TextLine& line) {
    write(line, box.left, page_.height - box.top - line.style.size, 0);
  }

  void draw(const Box& box, Fill fill) {
    use_color(fill.color);
    outline(box);
    HPDF_Page_Fill(canvas_);
  }

  void draw(const Box& box, Logo /*logo*/) {
    HPDF_Page_DrawImage(canvas_, logo_, real(box.left), real(page_.height - box.bottom()), real(box.width),
                        real(box.height));
  }

  // The modules make one path, so that no reader leaves a hairline between two of them.
  void draw(const Box& box, const QrCode& code) {
    draw(box, Fill{kWhite});
    use_color(kBlack);
    const double side = box.width / code.width_with_border();
    const double border = QrCode::kQuietModules * side;
    auto is_dark = code.is_dark.begin();
    for (int row = 0; row < code.width; ++row) {
      for (int column = 0; column < code.width; ++column) {
        if (*is_dark++) outline({box.left + border + column * side, box.top + border + row * side, side, side});
      }
    }
    HPDF_Page_Fill(canvas_);
  }

  const HaruDocument& pdf_;
  HPDF_Page canvas_;
  const Page& page_;
  HPDF_Image logo_;
  Color color_ = kBlack;
};

HPDF_Image load_image(HPDF_Doc pdf, const Bitmap& bitmap) {
  return HPDF_LoadRawImageFromMem(pdf, as_bytes(bitmap.rgb), static_cast<HPDF_UINT>(bitmap.width),
                                  static_cast<HPDF_UINT>(bitmap.height), HPDF_CS_DEVICE_RGB, 8);
}

Result<std::string> saved(HPDF_Doc pdf) {
  if (HPDF_SaveToStream(pdf) == HPDF_OK) {
    HPDF_UINT32 size = HPDF_GetStreamSize(pdf);
    std::string bytes(size, '\0');
    if (HPDF_ReadFromStream(pdf, as_writable_bytes(bytes), &size) == HPDF_OK) return bytes;
  }
  return failure("cannot write the PDF: libharu's error " + std::to_string(HPDF_GetError(pdf)));
}

}  // namespace

void describe(const HaruDocument& pdf, const std::string& title) {
  HPDF_SetCompressionMode(pdf.get(), HPDF_COMP_ALL);
  HPDF_SetInfoAttr(pdf.get(), HPDF_INFO_TITLE, title.c_str());
  HPDF_SetInfoAttr(pdf.get(), HPDF_INFO_CREATOR, "sudte");
}

HPDF_Page paint_page(const HaruDocument& pdf, const Page& page) { return PagePainter(pdf, page, nullptr).paint(); }

Result<std::string> paint(std::span<const Page> pages, const std::optional<Bitmap>& logo, const std::string& title) {
  const HaruDocument pdf;
  describe(pdf, title);
  HPDF_Image image = logo ? load_image(pdf.get(), *logo) : nullptr;
  for (const Page& page : pages) PagePainter(pdf, page, image).paint();
  return saved(pdf.get());
}

}  // namespace sudte::reports
