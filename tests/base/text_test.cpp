#include "base/text.hpp"

#include <gtest/gtest.h>

namespace sudte {
namespace {

TEST(Text, CountsCharactersAndNotBytes) { EXPECT_EQ(character_count("añ€😀"), 4U); }

TEST(Text, KnowsUtf8) {
  EXPECT_TRUE(is_utf8("añ€😀"));
  for (const char* text : {"caf\xE9", "\xC3", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_FALSE(is_utf8(text)) << text;
  }
}

TEST(Text, FindsControlCharacters) {
  EXPECT_FALSE(has_control_character("Café €"));
  for (const char* text : {"a\tb", "a\n", "\x7F", "\u0085"}) EXPECT_TRUE(has_control_character(text)) << text;
}

TEST(Text, FoldsCaseAndAccents) {
  EXPECT_EQ(folded("USULUTÁN"), "usulutan");
  EXPECT_EQ(folded("Usuluta\u0301n"), "usulutan");
}

TEST(Text, ChangesTheCaseOfAsciiAlone) {
  EXPECT_EQ(upper_case("año"), "AñO");
  EXPECT_EQ(lower_case("AÑO"), "aÑo");
  EXPECT_TRUE(equal_ignoring_case("Idempotency-Key", "IDEMPOTENCY-key"));
  EXPECT_FALSE(equal_ignoring_case("key", "keys"));
}

TEST(Text, ReadsWholeNumbersStrictly) {
  EXPECT_EQ(parse_integer("-042"), -42);
  for (const char* text : {"", "4 ", "4.0", "9223372036854775808"}) EXPECT_FALSE(parse_integer(text)) << text;
  EXPECT_FALSE(all_digits(""));
  EXPECT_EQ(zero_padded(42, 4), "0042");
  EXPECT_EQ(zero_padded(12345, 4), "12345");
}

TEST(Text, TrimsSplitsAndJoins) {
  EXPECT_EQ(trimmed(" \t a b\r\n"), "a b");
  EXPECT_EQ(trimmed(" \n"), "");
  EXPECT_EQ(split(",a,", ','), (std::vector<std::string_view>{"", "a", ""}));
  EXPECT_EQ(joined(std::vector<std::string>{"", "a", ""}, ","), ",a,");
}

}  // namespace
}  // namespace sudte
