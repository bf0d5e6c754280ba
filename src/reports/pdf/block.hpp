#pragma once

#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "reports/pdf/qr_code.hpp"
#include "reports/pdf/text.hpp"

namespace sudte::reports {

// `top` grows downwards.
struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  double bottom() const { return top + height; }
};

struct TextLine {
  Glyphs glyphs;
  Style style;
};
struct Fill {
  Color color = kBlack;
};
// A document has one, which the painter is given.
struct Logo {};

// The smallest thing on a page: a page break never cuts one.
struct Piece {
  Box box;
  std::variant<TextLine, Fill, Logo, QrCode> ink;  // The box of a QR code includes its blank border.
};

enum class Align { kLeft, kCenter, kRight };

// Pieces placed relative to a top left corner, in the order in which they are painted and read.
class Block {
 public:
  Block() = default;
  explicit Block(Piece piece) : height_(piece.box.bottom()) { pieces_.push_back(std::move(piece)); }

  // UTF-8 text, wrapped to the width.
  static Block text(std::string_view text, const Style& style, double width, Align align = Align::kLeft);
  // Likewise, after a few words in bold.
  static Block text_with_lead(std::string_view lead, std::string_view text, const Style& style, double width);
  static Block fill(Color color, double width, double height) { return Block({{0, 0, width, height}, Fill{color}}); }

  double height() const { return height_; }
  const std::vector<Piece>& pieces() const { return pieces_; }

  void put(Block other, double left, double top);
  void stack(Block other, double left = 0) { put(std::move(other), left, height_); }
  void skip(double gap) { height_ += gap; }

  // Takes away the pieces that end within `room`, and moves the others up.
  Block cut(double room);

 private:
  std::vector<Piece> pieces_;
  double height_ = 0;
};

}  // namespace sudte::reports
