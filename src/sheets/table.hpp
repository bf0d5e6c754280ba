#pragma once

#include <span>

#include "base/time.hpp"
#include "fiscal/catalogs.hpp"
#include "sheets/columns.hpp"
#include "sheets/remarks.hpp"

// From a file to rows of values, for any layout.
namespace sudte::sheets {

struct Value {
  const Column* column = nullptr;
  Json json;  // Null if the cell could not be read.
  size_t row = 0;
};

// The cells of a row that are not empty, in the layout's order.
using Values = std::vector<Value>;

struct Table {
  // Of a column, which the sheet may lack.
  Place place(size_t row, const Column& column) const;
  // Of the value that a fault's pointer is about, or else of the column that would have had it.
  Place place_of(std::string_view pointer, std::span<const Value> values, size_t row) const;

  const Layout* layout = nullptr;
  std::map<const Column*, std::string> letters;
  std::vector<Values> rows;  // None is empty.
  Remarks remarks;
};

// It fails if the file or its header is wrong. The faults of cells are among its remarks.
[[nodiscard]] fiscal::Checked<Table> read_table(std::string_view bytes, const Layout& layout, Date today);

const Value* value_at(std::span<const Value> values, std::string_view pointer);
// The values that could be read, each at its pointer less the prefix.
Json members_of(std::span<const Value> values, std::string_view prefix, const fiscal::Catalogs& catalogs);

}  // namespace sudte::sheets
