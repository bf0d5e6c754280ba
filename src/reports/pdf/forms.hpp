#pragma once

#include <span>
#include <string_view>

#include "base/json.hpp"
#include "reports/pdf/fields.hpp"

namespace sudte::reports {

// What a column holds. Every table has one kIndex and one kDescription.
enum class Role { kIndex, kDescription, kQuantity, kUnit, kPrice, kAmount, kLabel };

struct FormColumn {
  Role role = Role::kLabel;
  Field field;  // With kIfNotZero, the column appears only if some line has a value.
};

// An object of the DTE that is shown under a title of its own.
struct FormSection {
  std::string_view title;
  std::string_view member;
  Fields fields;
};

// What sets one type of document apart in print.
struct PrintedForm {
  std::string_view type;  // CAT-002; empty for an invalidation.
  std::span<const FormColumn> columns;
  std::span<const FormSection> own_sections;
  std::string_view issuer_title = "Emisor";
  std::string_view receiver_title = "Receptor";
};

// Null if the JSON is neither a document of a known type nor an invalidation.
const PrintedForm* printed_form_of(const Json& dte);

}  // namespace sudte::reports
