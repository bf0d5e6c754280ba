#include "store/search/words.hpp"

#include <algorithm>
#include <cctype>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "fiscal/codes.hpp"
#include "store/search/keys.hpp"

namespace sudte::store {
namespace {

// All that begin alike are read, and a seal begins with its year.
constexpr size_t kShortestSealPrefix = 12;
// A shorter one has no hyphen, so the text has it.
constexpr size_t kShortestCodePrefix = 10;

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool has_it = text.starts_with(prefix);
  if (has_it) text.remove_prefix(prefix.size());
  return has_it;
}

bool take_currency(std::string_view& word) { return take_prefix(word, "$") || take_prefix(word, "us$"); }

// "1,130" or "1130". Empty for anything else, such as "000123", which is no amount.
std::string whole_dollars(std::string_view text) {
  if (text.empty()) return "0";
  if (text.size() > 1 && text.starts_with('0')) return {};
  std::string digits;
  for (const std::string_view group : split(text, ',')) {
    if (!all_digits(group) || (!digits.empty() && group.size() != 3)) return {};
    digits += group;
  }
  return digits;
}

// One or two digits after a comma are cents, since thousands come in threes.
std::optional<int64_t> cents_in(std::string_view word) {
  const bool is_negative = take_prefix(word, "-");
  take_currency(word);
  if (word.empty()) return std::nullopt;
  std::string_view cents = "0";
  if (const size_t mark = word.find_last_of(".,"); mark != std::string_view::npos && word.size() - mark <= 3) {
    cents = word.substr(mark + 1);
    word = word.substr(0, mark);
  }
  const std::string dollars = whole_dollars(word);
  if (dollars.empty() || !all_digits(cents)) return std::nullopt;
  const auto amount = Decimal::parse(concat(is_negative ? "-" : "", dollars, ".", cents));
  return amount ? std::optional(amount->cents()) : std::nullopt;
}

SearchWord meaning_of(const std::string& word) {
  SearchWord meaning{.text = folded(word), .identity = identity_key(word), .nrc = nrc_key(word)};
  const std::string& text = meaning.text;
  meaning.total_cents = cents_in(text);
  const auto is_alphanumeric = [](unsigned char character) { return std::isalnum(character) != 0; };
  if (text.size() >= kShortestSealPrefix && std::ranges::all_of(text, is_alphanumeric)) {
    meaning.seal_prefix = seal_key(text);
  }
  if (std::string prefix = generation_code_prefix(text); prefix.size() >= kShortestCodePrefix) {
    meaning.code_prefix = std::move(prefix);
  }
  return meaning;
}

bool is_part_of_number(const SearchWord& word) { return word.identity.empty() || all_digits(word.identity); }

void join_numbers(std::vector<SearchWord>& words) {
  for (auto first = words.begin(); first != words.end();) {
    const auto end = std::find_if_not(first, words.end(), is_part_of_number);
    std::string number;
    for (auto word = first; word != end; ++word) number += word->text;
    const std::string identity = identity_key(number);
    const bool is_whole = identity.size() == kDuiDigits || identity.size() == kNitDigits;
    for (auto word = first; word != end; ++word) {
      // Otherwise a long one stands alone, beside something else, such as a total.
      if (is_whole || word->identity.size() < kDuiDigits) {
        word->identity = identity;
        word->nrc = nrc_key(number);
      }
    }
    first = std::find_if(end, words.end(), is_part_of_number);
  }
}

}  // namespace

std::vector<SearchWord> meanings_of(const std::vector<std::string>& words) {
  std::vector<SearchWord> meanings;
  for (const std::string& word : words) {
    SearchWord meaning = meaning_of(word);
    std::string_view before = meanings.empty() ? std::string_view() : meanings.back().text;
    if (take_currency(before) && before.empty()) meanings.back().total_cents = meaning.total_cents;
    meanings.push_back(std::move(meaning));
  }
  join_numbers(meanings);
  return meanings;
}

std::string as_literal_pattern(std::string_view text) {
  std::string pattern;
  for (const char character : text) {
    if (character == '%' || character == '_' || character == '!') pattern += '!';
    pattern += character;
  }
  return pattern;
}

}  // namespace sudte::store
