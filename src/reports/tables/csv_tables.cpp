#include <iomanip>
#include <sstream>

#include "reports/tables/inert_text.hpp"
#include "reports/tables/table_writer.hpp"

namespace sudte::reports {
namespace {

struct CsvCellWriter {
  void operator()(const std::string& text) const {
    if (!text.empty()) line << std::quoted(inert_text(text), '"', '"');
  }
  void operator()(Decimal amount) const { line << amount.fixed(2); }
  void operator()(Date date) const { line << date_text(date); }
  void operator()(int64_t number) const { line << number; }

  std::ostream& line;
};

class CsvTables final : public TableWriter {
 public:
  CsvTables(SheetHeading heading, TemporaryFile& out) : heading_(std::move(heading)), out_(out) {
    out_.append("\xEF\xBB\xBF");  // It is what makes Excel read UTF-8.
  }

  void begin_table(std::string_view name, std::span<const SheetColumn> columns) override {
    if (width_ > 0) begin_part(name);
    width_ = std::max(width_, columns.size());
    // The titles are ours, and most need no quotes.
    std::ostringstream line;
    for (size_t at = 0; at < width_; ++at) {
      const std::string_view title = at < columns.size() ? columns[at].title : "";
      if (at > 0) line << ',';
      title.find(',') == std::string_view::npos ? line << title : line << std::quoted(title);
    }
    out_.append(line.str() + "\r\n");
  }

  // Every line has as many cells, which some readers demand.
  void add_row(const SheetRow& row, Emphasis /*emphasis*/) override {
    std::ostringstream line;
    for (size_t at = 0; at < width_; ++at) {
      if (at > 0) line << ',';
      if (at < row.size()) std::visit(CsvCellWriter{line}, row[at]);
    }
    out_.append(line.str() + "\r\n");
  }

  void finish(std::string_view /*signature*/) override {
    if (heading_.title.empty()) return;
    begin_part(heading_.title);
    for (const std::string& line : heading_.lines) add({line});
    if (!heading_.notice.empty()) add({heading_.notice});
  }

 private:
  void begin_part(std::string_view name) {
    add({});
    add({std::string(name)});
  }

  SheetHeading heading_;
  TemporaryFile& out_;
  size_t width_ = 0;
};

}  // namespace

std::unique_ptr<TableWriter> csv_tables(SheetHeading heading, TemporaryFile& out) {
  return std::make_unique<CsvTables>(std::move(heading), out);
}

}  // namespace sudte::reports
