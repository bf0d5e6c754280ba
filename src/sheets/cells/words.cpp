#include "sheets/cells/words.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace sudte::sheets {

std::vector<std::string> words_in(std::string_view text) {
  constexpr size_t kLongestBytes = 200;  // No heading or choice is longer.
  std::vector<std::string> words(1);
  for (const char letter : folded(text.substr(0, kLongestBytes))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      words.back() += letter;
      continue;
    }
    if (letter == '%') words.emplace_back("porcentaje");
    words.emplace_back();
  }
  std::erase(words, "");
  return words;
}

std::string key_of(std::string_view text) {
  constexpr auto kIdleWords = std::to_array<std::string_view>({"de", "del", "el", "la", "en", "us", "usd"});
  std::string key;
  for (const std::string& word : words_in(text)) {
    if (std::ranges::count(kIdleWords, word) == 0) key += word;
  }
  return key;
}

// The phrases are ours, and are written as keys but for their spaces.
bool is_among(std::string_view key, std::string_view phrases) {
  std::string keys = concat(",", phrases, ",");
  std::erase(keys, ' ');
  return !key.empty() && keys.find(concat(",", key, ",")) != std::string::npos;
}

}  // namespace sudte::sheets
