#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudte::store {

// All that one word of a search may stand for. A document has the word if it has any of them. Empty ones match nothing.
struct SearchWord {
  std::string text;  // Folded. Any part of kSearchedText.
  std::optional<int64_t> total_cents;
  std::string identity;  // Of the customer, as is the next. See keys.hpp.
  std::string nrc;
  std::string seal_prefix;
  std::string code_prefix;  // Of a generation code, with its hyphens.
};

// One for each word. Those that spell one thing between them, as "$ 113" or a NIT with spaces, each stand for it.
std::vector<SearchWord> meanings_of(const std::vector<std::string>& words);

// A pattern for LIKE … ESCAPE '!' that matches just that text.
std::string as_literal_pattern(std::string_view text);

}  // namespace sudte::store
