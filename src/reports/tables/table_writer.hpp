#pragma once

#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/decimal.hpp"
#include "base/temporary_file.hpp"
#include "base/time.hpp"

// Long tables, as CSV, xlsx or PDF, written a row at a time. Failures throw std::exception.
namespace sudte::reports {

struct SheetColumn {
  std::string_view title;
  // In points, on paper. With none, the PDF has its text on a line beneath the row.
  double width = 0;
  bool is_amount = false;
};

using SheetCell = std::variant<std::string, Decimal, Date, int64_t>;
using SheetRow = std::vector<SheetCell>;

// What stands above every table.
struct SheetHeading {
  std::string title;
  std::vector<std::string> lines;
  std::string notice;  // It stands out. May be empty.
  Instant dated;       // For the file's properties, so that the same tables give the same bytes.
};

class TableWriter {
 public:
  enum class Emphasis { kNone, kTotal };

  virtual ~TableWriter() = default;
  // The name has up to 25 characters. The columns must outlive the writer.
  virtual void begin_table(std::string_view name, std::span<const SheetColumn> columns) = 0;
  // It may lack its last cells.
  virtual void add_row(const SheetRow& row, Emphasis emphasis) = 0;
  // `signature` is what stands under the line to sign on.
  virtual void finish(std::string_view signature) = 0;

  void add(const SheetRow& row) { add_row(row, Emphasis::kNone); }
  void add_total(const SheetRow& row) { add_row(row, Emphasis::kTotal); }
};

// UTF-8 with a byte order mark, commas and a decimal point. Its first line has the first table's titles, so the
// heading comes last.
std::unique_ptr<TableWriter> csv_tables(SheetHeading heading, TemporaryFile& out);
// A worksheet for each table.
std::unique_ptr<TableWriter> xlsx_tables(SheetHeading heading, TemporaryFile& out);
// Numbered folios of legal paper, on its side.
std::unique_ptr<TableWriter> pdf_tables(SheetHeading heading, TemporaryFile& out);

// The width that a table may have on paper.
inline constexpr double kWidestTable = 952;

}  // namespace sudte::reports
