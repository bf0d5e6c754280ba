#pragma once

#include "base/time.hpp"

namespace sudte::sheets {

// How one sheet writes numbers and dates, as its unambiguous cells show. It decides what the others can mean.
struct Habits {
  Date today;
  bool is_comma_separated = false;
  bool counts_days_from_1904 = false;
  bool has_decimal_point = false;
  bool has_decimal_comma = false;
  bool has_day_first = false;
  bool has_month_first = false;
};

}  // namespace sudte::sheets
