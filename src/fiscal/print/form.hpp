#pragma once

#include <span>
#include <string_view>

#include "fiscal/print/fields.hpp"

namespace sudte::fiscal::print {

// What a column holds. Every table has one kIndex and one kDescription.
enum class Role { kIndex, kDescription, kQuantity, kUnit, kPrice, kAmount, kLabel };

struct FormColumn {
  Role role = Role::kLabel;
  Field field;  // With kIfNotZero, the column appears only if some line has a value.
};

// An object of the DTE that is shown under a title of its own, unless it is empty.
struct FormSection {
  std::string_view title;
  std::string_view member;
  Fields fields;
};

// What sets one type of document apart in print, on the letter page and the ticket alike.
struct Form {
  std::span<const FormColumn> columns;
  std::span<const FormSection> own_sections;
  std::string_view issuer_title = "Emisor";
  std::string_view receiver_title = "Receptor";
};

}  // namespace sudte::fiscal::print
