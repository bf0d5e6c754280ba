#pragma once

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "sheets/sales.hpp"

namespace sudte::sheets {

inline constexpr Date kToday{std::chrono::year(2026), std::chrono::December, std::chrono::day(29)};

struct Reading {
  Json sales;          // What each says.
  std::string faults;  // A line for each, as is the next.
  std::string warnings;
};

inline Reading reading_of(std::string_view bytes) {
  Reading reading;
  auto table = read_table(bytes, sales_layout(), kToday);
  if (table) {
    for (SheetSale& sale : group_sales(*table, fiscal::Catalogs::builtin())) reading.sales.push_back(sale.said);
    for (const fiscal::Warning& warning : table->remarks.warnings()) reading.warnings += warning.detail + "\n";
  }
  for (const fiscal::Fault& fault : table ? table->remarks.faults() : table.error())
    reading.faults += fault.detail + "\n";
  return reading;
}

// The sales as JSON, or else the faults.
inline std::string outcome_of(std::string_view bytes) {
  const Reading reading = reading_of(bytes);
  return reading.faults.empty() ? reading.sales.dump() : reading.faults;
}

}  // namespace sudte::sheets
