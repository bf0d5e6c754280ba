#pragma once

#include <span>
#include <string_view>

namespace sudte::fiscal {

struct Form;

struct DocumentType {
  std::string_view code;  // CAT-002.
  std::string_view name;  // Spanish.
  int version = 0;
  bool numbered = true;  // False for the events 17 and 18, which have no control number.
  bool allows_contingency = false;
  std::string_view id_space;  // Types with the same one share their external ids.
  // Whether an invalidation for an error names the document that takes its place.
  bool takes_replacement = true;
  // Whether its invalidation bears the day on which it is made. Otherwise it bears the document's own date.
  bool invalidated_on_any_day = false;
  // Whether its identificacion has the member `fusion`.
  bool names_merger = false;
  const Form& (*form)() = nullptr;
};

// Null for an unknown code. The code is exact: "01".
const DocumentType* find_type(std::string_view code);
std::span<const DocumentType> document_types();

}  // namespace sudte::fiscal
