#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"

// The columns that each kind of sheet may have, and the member that each stands for.
namespace sudte::sheets {

enum class Form {
  kText,
  kCode,
  kIdentity,
  kDate,
  kType,
  kDays,
  kCodes,
  kCatalog,  // One of its choices, or else a code or a name of one of MH's catalogs.
  kChoice,
  kNumber,
  kDiscount,  // An amount, or a percentage with its sign.
  kPercent,
  kChoiceOrNumber,
};

struct Choice {
  Json value;
  std::string_view phrases;  // See is_among(). "si" and "no", when they come first, bring their other spellings.
};

struct Column {
  bool is_amount() const { return form >= Form::kNumber; }
  bool is_price() const { return pointer.ends_with("/unit_price"); }

  std::string_view name;
  std::string_view synonyms;  // See is_among().
  // Where several columns of a row have the same, the first counts. That of a line's member begins with kLine.
  std::string pointer;
  Form form = Form::kText;
  std::string_view help;  // Empty for one that is understood, and is not in the template.
  std::vector<Choice> choices;
  std::optional<bool> holds_vat;  // Of a price whose heading says so.
};

inline constexpr std::string_view kLine = "/items/0";
// No member: what a row should come to, for checking it.
inline constexpr std::string_view kStatedTotal = "/items/0/total";

// The name of a template's second sheet.
inline constexpr const char* kHelpSheet = "Ayuda";

struct Layout {
  std::string_view title;
  std::string_view advice;
  std::vector<Column> columns;
  std::vector<std::vector<std::string_view>> required;  // One name of each list.
  bool is_of_sales = false;                             // So what is left out may have been meant to change a total.
};

const Layout& sales_layout();
const Layout& customers_layout();
const Layout& products_layout();

}  // namespace sudte::sheets
