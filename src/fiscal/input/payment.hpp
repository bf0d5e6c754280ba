#pragma once

#include <string>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"

namespace sudte::fiscal {

// CAT-016.
enum Condition { kCash = 1, kCredit = 2, kOtherCondition = 3 };

// CAT-017.
constexpr std::string_view kBanknotes = "01";
constexpr std::string_view kOnAccount = "13";
constexpr std::string_view kOtherMethod = "99";

struct Payment {
  int condition = kCash;
  Json entries;  // resumen.pagos; null where the layout has none.
  std::string electronic_number;
};

// The member `payment`, if the summary has a place for any of it. A negative balance is in the customer's favour.
Payment read_payment(SaleInput& input, Decimal balance);

// The term of an entry of resumen.pagos, as a sale would give it. Null if it has none.
Json as_term_member(const Json& entry);

}  // namespace sudte::fiscal
