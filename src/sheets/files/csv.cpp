#include "sheets/files/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"

namespace sudte::sheets {
namespace {

// As spreadsheets write them, in Spanish and in English. #### is a column too narrow for its number.
bool is_error_value(std::string_view text) {
  constexpr auto kErrors =
      std::to_array<std::string_view>({"#N/A", "#N/D", "#¡", "#¿", "#REF!", "#VALUE!", "#VALOR!", "#DIV/0!", "#NAME?",
                                       "#NOMBRE?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!", "###", "Err:5"});
  return std::ranges::any_of(kErrors, [&](std::string_view error) { return text.starts_with(error); });
}

class CsvReader {
 public:
  CsvReader(char separator, bool is_strict) : grid_{.separator = separator}, is_strict_(is_strict) {}

  // Nothing if it is strict, and a quote is out of place.
  std::optional<Readable<Grid>> read(std::string_view text) {
    const auto on_cell = [](void* cell, size_t size, void* self) {
      static_cast<CsvReader*>(self)->add_cell(bare({static_cast<const char*>(cell), size}));
    };
    const auto on_row = [](int end, void* self) { static_cast<CsvReader*>(self)->end_row(end); };
    csv_parser parser{};
    csv_init(&parser, is_strict_ ? CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI : CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(grid_.separator));
    csv_set_blk_size(&parser, text.size() + 1);
    const bool is_whole = csv_parse(&parser, text.data(), text.size(), on_cell, on_row, this) == text.size() &&
                          csv_fini(&parser, on_cell, on_row, this) == 0;
    csv_free(&parser);
    if (!is_whole) return std::nullopt;
    return verdict_.map([&] { return std::move(grid_); });
  }

 private:
  void add_cell(std::string_view text) {
    const size_t column = row_.width++;
    if (text.empty() || !verdict_) return;
    verdict_ = allowance_.take(1, text.size());
    // Where quotes are out of place, one that opens a cell may have swallowed the rows after it.
    if (!is_strict_ && text.find_first_of("\r\n") != std::string_view::npos) {
      verdict_ = fail(concat("En la fila ", std::to_string(row_.number), ", columna ", column_letters(column),
                             ", hay unas comillas (\") sin cerrar."));
    }
    row_.cells.push_back({column, is_error_value(text) ? Cell::Kind::kError : Cell::Kind::kText, std::string(text)});
  }

  void end_row(int end) {
    const bool ends_crlf = std::exchange(last_end_, end) == '\r' && end == '\n' && row_.width == 0;
    if (ends_crlf || !verdict_) return;
    verdict_ = grid_.add_row(std::exchange(row_, {.number = row_.number + 1}));
  }

  Grid grid_;
  bool is_strict_;
  GridRow row_{.number = 1};
  int last_end_ = 0;
  Allowance allowance_;
  Readable<void> verdict_;
};

}  // namespace

// People type inches as 1/2" with no quoting, so a file that breaks the rules is still read.
Readable<Grid> read_csv(std::string_view text, char separator) {
  auto grid = CsvReader(separator, true).read(text);
  if (!grid) grid = CsvReader(separator, false).read(text);
  return std::move(grid).value_or(fail("No se pudo leer el archivo como CSV."));
}

}  // namespace sudte::sheets
