#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

// The cells of a file, before anything is known of what they mean.
namespace sudte::sheets {

// A value, or why there is none, in Spanish.
template <class T>
using Readable = Result<T, std::string>;

struct Cell {
  enum class Kind {
    kText,        // Any cell of a CSV.
    kNumber,      // With a decimal point, no exponent, and perhaps a final %.
    kDate,        // A number of days.
    kError,       // Such as #REF!.
    kUncomputed,  // A formula with no result.
  };

  size_t column = 0;
  Kind kind = Kind::kText;
  std::string text;
  bool is_merged = false;  // It repeats the cell above, with which it is one.
  std::string shown;       // Of a whole number whose format spells a code: "F-"000 shows 7 as F-007.
};

struct GridRow {
  size_t number = 0;        // As the spreadsheet shows it.
  std::vector<Cell> cells;  // The empty ones are left out.
  size_t width = 0;         // In a CSV, the cells that it has, with the empty ones.
  bool is_hidden = false;
};

struct Grid {
  static constexpr size_t kMostRows = 20'000;

  std::string name;           // Of a workbook's sheet.
  std::vector<GridRow> rows;  // In order. The empty ones are left out.
  char separator = 0;         // Of a CSV.
  bool counts_days_from_1904 = false;

  [[nodiscard]] Readable<void> add_row(GridRow row);
};

inline constexpr std::string_view kTooManyRows = "La hoja tiene más de 20,000 filas. Divídala en varios archivos.";

// What one file may still take. A short file can name a long text, or a merged cell, any number of times.
class Allowance {
 public:
  [[nodiscard]] Readable<void> take(size_t cells, size_t bytes);

 private:
  size_t cells_ = 0;
  size_t bytes_ = 0;
};

// With no spaces around it, no-break ones included.
std::string_view bare(std::string_view text);
// «text», cut short and on one line, for a message.
std::string cited(std::string_view text);
// A, B… AA.
std::string column_letters(size_t column);

}  // namespace sudte::sheets
