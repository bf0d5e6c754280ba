#pragma once

#include <map>
#include <span>
#include <string_view>

#include "base/decimal.hpp"
#include "base/json.hpp"

// The boxes of the F-07, version 14.
namespace sudte::books {

struct Box {
  enum class Source {
    kDocuments,  // An addition may cover those that sudte does not hold.
    kInput,
    kFormula,
  };

  int number = 0;
  Source source{};
  std::string_view name;  // Spanish.
};

// In the order of the form.
std::span<const Box> all_boxes();
// Null for a number that is not among them.
const Box* find_box(int64_t number);

// Amounts by the number of their box.
using Boxes = std::map<int, Decimal>;

// Zero if it has none.
Decimal amount_in(const Boxes& boxes, int number);

// {"110": "4.00"}
Json to_json(const Boxes& boxes);
Boxes boxes_from(const Json& stored);

}  // namespace sudte::books
