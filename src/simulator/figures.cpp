#include "simulator/figures.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte::simulator {

void Figures::expect_any(std::string_view name, std::initializer_list<Decimal> readings) const {
  if (const Json* stated = part_.find(name)) compare(name, stated->decimal(), readings);
}

void Figures::compare(std::string_view name, Decimal stated, std::initializer_list<Decimal> readings) const {
  constexpr Decimal kTolerance = Decimal::scaled(1, 2);
  require(name, std::ranges::any_of(readings, [&](Decimal reading) {
            return (stated - reading.rounded(places_)).abs() <= kTolerance;
          }));
}

void Figures::require(std::string_view name, bool holds) const {
  if (!holds && !fault_) fault_ = concat(path_, ".", name);
}

Decimal column_sum(const Json& rows, std::string_view column) {
  Decimal sum;
  for (const Json& row : rows.elements()) sum += row[column].decimal();
  return sum;
}

}  // namespace sudte::simulator
