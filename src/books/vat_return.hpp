#pragma once

#include <optional>
#include <vector>

#include "books/boxes.hpp"
#include "books/calendar.hpp"
#include "books/inputs.hpp"
#include "books/totals.hpp"

namespace sudte::books {

// What the months before this one bring to it.
struct History {
  std::optional<Boxes> previous;  // The last month's, if it is closed.
  bool has_earlier_records = false;
  bool has_untaxed_sales = false;   // In a closed month of this year, or in January of the last.
  bool has_stale_balances = false;  // A closed month of the last twelve was filed with them.
};

struct VatReturn {
  Boxes boxes;  // Every one.
  std::vector<Doubt> doubts;
};

VatReturn compute_return(const Totals& totals, const Inputs& inputs, const History& history);

// Whether a month was filed with other balances than those that the month before it now leaves. Typed ones never are.
bool has_stale_balances(const Boxes& filed, const Inputs& inputs, const Boxes& previous);

// Whether a month's boxes have sales that call for proportionality.
bool has_untaxed_sales(const Boxes& boxes);

inline constexpr int kDebitBox = 150;
inline constexpr int kCreditBox = 145;
inline constexpr int kPayableBox = 198;

}  // namespace sudte::books
