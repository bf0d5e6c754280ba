#include <algorithm>

#include "base/text.hpp"
#include "books/calendar.hpp"
#include "reports/pdf/long_pdf.hpp"
#include "reports/tables/table_writer.hpp"

namespace sudte::reports {
namespace {

constexpr double kFolioWidth = 1008;
constexpr double kFolioHeight = 612;
constexpr double kFolioMargin = (kFolioWidth - kWidestTable) / 2;
constexpr double kFolioPadding = 2.5;
constexpr Color kRuleColor = 0xD0D5DC;
constexpr Style kCellStyle{6.5};
constexpr Style kBoldCellStyle{6.5, Weight::kBold};
constexpr Style kBeneathStyle{6, Weight::kRegular, 0x505862};

struct PrintedCell {
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(Date date) const { return books::day_first(date_text(date)); }
  std::string operator()(int64_t number) const { return std::to_string(number); }
  std::string operator()(Decimal amount) const {
    std::string text = amount.abs().fixed(2);
    for (auto at = std::ssize(text) - 6; at > 0; at -= 3) text.insert(static_cast<size_t>(at), ",");
    return amount.is_negative() ? "-" + text : text;
  }
};

// An amount is never cut in two: one that is too wide gets a smaller font.
Block cell_block(const std::string& text, Style style, const SheetColumn& column, bool keeps_one_line) {
  const double room = column.width - 2 * kFolioPadding;
  if (keeps_one_line) style.size *= std::min(1.0, room / width_of(to_glyphs(text), style));
  return Block::text(text, style, room, column.is_amount ? Align::kRight : Align::kLeft);
}

class PdfTables final : public TableWriter {
 public:
  PdfTables(SheetHeading heading, TemporaryFile& out) : heading_(std::move(heading)), out_(out), pdf_(heading_.title) {}

  void begin_table(std::string_view name, std::span<const SheetColumn> columns) override {
    constexpr double kLeastRoom = 130;
    columns_ = columns;
    width_ = 0;
    for (const SheetColumn& column : columns) width_ += column.width;
    table_head_ = head_of_table(name);
    if (folios_ == 0 || !has_room(kLeastRoom)) begin_folio();
    folio_.stack(table_head_, kFolioMargin);
  }

  void add_row(const SheetRow& row, Emphasis emphasis) override {
    Block block = row_block(row, emphasis);
    if (!has_room(block.height())) {
      begin_folio();
      folio_.stack(table_head_, kFolioMargin);
    }
    folio_.stack(std::move(block), kFolioMargin);
  }

  void finish(std::string_view signature) override {
    constexpr double kLineWidth = 240;
    Block block;
    block.skip(44);
    block.stack(Block::fill(kBlack, kLineWidth, 0.5));
    block.skip(2);
    block.stack(Block::text(signature, {8}, kLineWidth, Align::kCenter));
    if (!has_room(block.height())) begin_folio();
    folio_.stack(std::move(block), kFolioMargin);
    end_folio();
    pdf_.save(out_);
  }

 private:
  bool has_room(double height) const { return folio_.height() + height <= kFolioHeight - kFolioMargin; }

  void end_folio() { pdf_.add({kFolioWidth, kFolioHeight, std::exchange(folio_, {})}); }

  void begin_folio() {
    if (folios_++ > 0) end_folio();
    constexpr double kLeftWidth = 640;
    const double right_width = kWidestTable - kLeftWidth;
    Block right = Block::text("Folio " + std::to_string(folios_), {10, Weight::kBold}, right_width, Align::kRight);
    right.stack(Block::text(heading_.notice, {8, Weight::kBold, 0xB42318}, right_width, Align::kRight));
    Block left = Block::text(heading_.title, {13, Weight::kBold}, kLeftWidth);
    for (const std::string& line : heading_.lines) left.stack(Block::text(line, {8.5}, kLeftWidth));
    folio_.put(std::move(left), kFolioMargin, kFolioMargin);
    folio_.put(std::move(right), kFolioMargin + kLeftWidth, kFolioMargin);
  }

  Block head_of_table(std::string_view name) const {
    Block titles;
    double left = kFolioPadding;
    for (const SheetColumn& column : columns_) {
      if (column.width > 0) titles.put(cell_block(std::string(column.title), kBoldCellStyle, column, false), left, 0);
      left += column.width;
    }
    Block head;
    head.skip(10);
    head.stack(Block::text(name, {9, Weight::kBold}, width_));
    head.skip(2);
    const double top = head.height();
    head.stack(Block::fill(0xE8ECF1, width_, titles.height() + 2 * kFolioPadding));
    head.put(std::move(titles), 0, top + kFolioPadding);
    return head;
  }

  Block row_block(const SheetRow& row, Emphasis emphasis) const {
    const bool is_total = emphasis == Emphasis::kTotal;
    Block block;
    if (is_total) block.put(Block::fill(kBlack, width_, 0.6), 0, 0);
    std::vector<std::string> beneath;
    double left = kFolioPadding;
    for (size_t at = 0; at < row.size(); ++at) {
      const SheetColumn& column = columns_[at];
      const std::string text = std::visit(PrintedCell(), row[at]);
      if (!text.empty() && column.width > 0) {
        const bool is_text = std::holds_alternative<std::string>(row[at]);
        block.put(cell_block(text, is_total ? kBoldCellStyle : kCellStyle, column, !is_text), left, kFolioPadding);
      } else if (!text.empty()) {
        beneath.push_back(concat(column.title, ": ", text));
      }
      left += column.width;
    }
    const double indent = columns_.front().width + kFolioPadding;
    block.stack(Block::text(joined(beneath, "   ·   "), kBeneathStyle, width_ - indent), indent);
    block.skip(kFolioPadding);
    block.stack(Block::fill(kRuleColor, width_, 0.3));
    return block;
  }

  SheetHeading heading_;
  TemporaryFile& out_;
  LongPdf pdf_;
  std::span<const SheetColumn> columns_;
  double width_ = 0;
  Block table_head_;  // Every folio repeats it.
  Block folio_;
  int folios_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> pdf_tables(SheetHeading heading, TemporaryFile& out) {
  return std::make_unique<PdfTables>(std::move(heading), out);
}

}  // namespace sudte::reports
