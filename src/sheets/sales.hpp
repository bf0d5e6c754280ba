#pragma once

#include "base/decimal.hpp"
#include "sheets/table.hpp"

// The rows of a sheet that share a `venta`, as one sale.
namespace sudte::sheets {

inline constexpr size_t kMostSales = 10'000;

struct SheetSale {
  size_t row() const { return line_rows.front(); }
  const std::string& external_id() const { return said["external_id"].text(); }

  // What its rows say, with the members of a sale. It is the same however the sheet was saved, and whenever it is read.
  Json said;
  Values shared;  // The values that are the whole sale's, each from the first row that has it.
  std::vector<Values> lines;
  std::vector<size_t> line_rows;
  bool is_whole = true;  // False if one of its cells has a fault.
};

// In the order of their first rows. It takes the table's rows.
std::vector<SheetSale> group_sales(Table& table, const fiscal::Catalogs& catalogs);

// What to issue: `said`, with a time for its date and a condition for its term.
Json body_of(const SheetSale& sale, Instant now);

// Where a pointer into the sale is in the sheet.
Place place_in(const Table& table, const SheetSale& sale, std::string_view pointer);
// Adds the faults of reading the sale. If it is not whole, only those of cells that are there: the rest may follow.
void add_faults(Table& table, const SheetSale& sale, const fiscal::Faults& faults);

// A column `total` must agree with the document, or with its lines. `whole` has the prices of saved products.
void check_stated_totals(Table& table, const SheetSale& sale, const Json& whole, Decimal total);

}  // namespace sudte::sheets
