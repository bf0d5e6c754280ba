#include "reports/slips/escpos.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "reports/slips/printer_text.hpp"

namespace sudte::reports {
namespace escpos {
namespace {

using enum Slip::Emphasis;

constexpr char kEsc = 0x1B;
constexpr char kFs = 0x1C;
constexpr char kGs = 0x1D;
constexpr size_t kDotsPerColumn = 9;

std::string two_bytes(size_t number) { return {static_cast<char>(number & 0xFF), static_cast<char>(number >> 8)}; }

class Printer {
 public:
  explicit Printer(size_t columns) : columns_(columns) {
    bytes_ = {kEsc, '@',       // Reset.
              kFs,  '.',       // Many start in a Chinese mode, which would pair an accent with the next letter.
              kEsc, 't', 2,    // Code page 850.
              kEsc, '3', 20};  // Lines close together.
  }

  void operator()(const Slip::Centered& part) {
    for (const std::string& line : printer_lines(part.text, use(part.emphasis, true))) print(line);
  }

  void operator()(const Slip::Warning& part) {
    bytes_ += {kGs, 'B', 1};
    (*this)(Slip::Centered{part.text, kStrong});
    bytes_ += {kGs, 'B', 0};
  }

  void operator()(const Slip::Paragraph& part) {
    size_t in_bold = part.lead.empty() ? 0 : printer_text(part.lead).size();
    for (std::string& line : printer_lines(concat(part.lead, " ", part.text), use(kNone, false))) {
      if (in_bold > 0) {
        line.insert(std::min(std::exchange(in_bold, 0), line.size()), {kEsc, 'E', 0});
        line.insert(0, {kEsc, 'E', 1});
      }
      print(line);
    }
  }

  // The value shares the label's last line, if it has room.
  void operator()(const Slip::Amount& part) {
    const size_t columns = use(part.emphasis, false);
    const std::string value = printer_text(part.value);
    std::vector<std::string> lines = printer_lines(part.label, columns);
    if (!value.empty()) {
      if (lines.empty() || lines.back().size() + value.size() >= columns) lines.emplace_back();
      lines.back().resize(columns - std::min(value.size(), columns), ' ');
      lines.back() += value;
    }
    for (const std::string& line : lines) print(line);
  }

  void operator()(Slip::Divider /*part*/) { print(std::string(use(kNone, false), '-')); }

  // One below the other: side by side would need the page mode, which small printers lack.
  void operator()(const Slip::Links& links) {
    for (const auto& [url, caption] : links) {
      (*this)(Slip::Centered{caption});
      feed_border();
      qr_function({'A', '2', 0});  // Model 2.
      qr_function({'C', 4});       // Dots of a module.
      qr_function({'E', '1'});     // Error correction M.
      qr_function("P0" + printer_text(url));
      qr_function("Q0");
      feed_border();
    }
  }

  // In black and white, at most 15 mm high.
  void print_logo(const Bitmap& logo) {
    constexpr size_t kMostRows = 120;
    const size_t width = std::clamp<size_t>(logo.width * kMostRows / logo.height, 1, columns_ * kDotsPerColumn * 3 / 4);
    const size_t height = std::clamp<size_t>(logo.height * width / logo.width, 1, kMostRows);
    const size_t row_bytes = (width + 7) / 8;
    std::string dots(row_bytes * height, '\0');
    for (size_t row = 0; row < height; ++row) {
      for (size_t column = 0; column < width; ++column) {
        if (!is_dark(logo, column * logo.width / width, row * logo.height / height)) continue;
        char& byte = dots[row * row_bytes + column / 8];
        byte = static_cast<char>(byte | (0x80 >> (column % 8)));
      }
    }
    // A printer obeys what follows the byte DLE even inside a picture. One more dot makes it another byte.
    std::ranges::replace(dots, '\x10', '\x18');
    use(kNone, true);
    bytes_ += concat(std::string{kGs, 'v', '0', 0}, two_bytes(row_bytes), two_bytes(height), dots);
  }

  // It feeds the paper up to the knife, and cuts.
  std::string finish() && { return std::move(bytes_.append({kGs, 'V', 'B', 0})); }

 private:
  static bool is_dark(const Bitmap& picture, size_t column, size_t row) {
    const size_t at = (row * picture.width + column) * Bitmap::kChannels;
    const auto channel = [&](size_t index) { return static_cast<unsigned char>(picture.rgb[at + index]); };
    return 3 * channel(0) + 6 * channel(1) + channel(2) < 10 * 160;
  }

  // Gives the columns of that font. The large one, A, is a third wider.
  size_t use(Slip::Emphasis emphasis, bool is_centered) {
    constexpr char kFontB = 1;
    constexpr char kBold = 8;
    const auto mode = static_cast<char>((emphasis == kLarge ? 0 : kFontB) | (emphasis == kNone ? 0 : kBold));
    bytes_ += {kEsc, 'a', static_cast<char>(is_centered), kEsc, '!', mode};
    return emphasis == kLarge ? (columns_ * 3 + 2) / 4 : columns_;
  }

  void print(std::string_view line) { bytes_.append(line).push_back('\n'); }
  void feed_border() { bytes_ += {kEsc, 'J', 24}; }  // Of a QR code.
  void qr_function(const std::string& call) {
    bytes_ += concat(std::string{kGs, '(', 'k'}, two_bytes(call.size() + 1), "1", call);
  }

  size_t columns_;
  std::string bytes_;
};

}  // namespace
}  // namespace escpos

std::string escpos_of(const Slip& slip, const std::optional<Bitmap>& logo, size_t columns) {
  escpos::Printer printer(columns);
  if (logo) printer.print_logo(*logo);
  for (const Slip::Part& part : slip.parts) std::visit(printer, part);
  return std::move(printer).finish();
}

}  // namespace sudte::reports
