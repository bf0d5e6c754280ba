#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "base/json.hpp"

namespace sudte::simulator {

// What MH's rules need to know of a type under Normativa 2.0.
struct DocumentType {
  std::string_view code;
  int version = 0;
  std::string_view total;  // The summary's final figure.
  bool allows_contingency = false;
  bool has_control_number = true;
};

// Null for a code that MH does not know.
const DocumentType* find_type(std::string_view code);

// Events 17 and 18 name their type in another member.
const std::string& type_code(const Json& dte);

// The figures of the whole document. Type 09 has no summary, and keeps them in its body.
const Json& summary_of(const Json& dte);

// Issued in contingency.
inline bool is_deferred(const Json& dte) { return dte["identificacion"]["tipoOperacion"].integer() == 2; }

inline bool is_one_of(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

}  // namespace sudte::simulator
