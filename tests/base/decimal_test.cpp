#include "base/decimal.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>

#include "base/random.hpp"

namespace sudte {
namespace {

Decimal amount(std::string_view text) { return Decimal::parse(text).value(); }

// Of any sign and size, below 10^10.
Decimal random_amount(Random& random) {
  const auto digits = static_cast<int64_t>(random.below(1'000'000'000'000'000'000) >> random.below(60));
  return Decimal::scaled(random.below(2) == 0 ? digits : -digits, Decimal::kPlaces);
}

TEST(Decimal, ReadsEverySpellingExactly) {
  for (const auto& [text, shortest] : std::initializer_list<std::pair<const char*, const char*>>{
           {"5.650", "5.65"},
           {"+007", "7"},
           {"100", "100"},
           {".5", "0.5"},
           {"5.", "5"},
           {"-0.0", "0"},
           {"1.5E2", "150"},
           {"565e-2", "5.65"},
           {"1e-400", "0"},
           {"99999999999.12345678", "99999999999.12345678"},
           {"0.30000000000000004", "0.3"},
           {"1.1299999999999999", "1.13"},
           {"0.000000005", "0.00000001"},
           {"-0.000000005", "-0.00000001"},
           {"0.0000000049", "0"},
       }) {
    EXPECT_EQ(amount(text).text(), shortest) << text;
  }
}

TEST(Decimal, RefusesWhatIsNoAmount) {
  for (const char* text : {"", "-", ".", "5,65", "1.2.3", "1e", "0x10", "NaN", " 1", "--1"}) {
    EXPECT_EQ(Decimal::parse(text), fail(Decimal::ParseError::kNotANumber)) << text;
  }
  for (const char* text : {"1000000000000", "-1e12", "1e99999999999"}) {
    EXPECT_EQ(Decimal::parse(text), fail(Decimal::ParseError::kTooLarge)) << text;
  }
}

TEST(Decimal, RoundsHalvesAwayFromZero) {
  EXPECT_EQ(amount("1.005").fixed(2), "1.01");
  EXPECT_EQ(amount("-1.005").fixed(2), "-1.01");
  EXPECT_EQ(amount("1.00499999").fixed(2), "1.00");
  EXPECT_EQ(amount("-0.004").fixed(2), "0.00");
  EXPECT_EQ(amount("2.5").fixed(0), "3");
  EXPECT_EQ(amount("0.125").cents(), 13);
}

TEST(Decimal, RoundsARatioOnce) {
  EXPECT_EQ(amount("11.30").times_ratio(amount("0.13"), amount("1.13")).text(), "1.3");
  EXPECT_EQ(amount("0.00999999").times(amount("0.5"), 2).text(), "0");  // Rounded at 8 places first, it gives 0.01.
  EXPECT_EQ(Decimal(2).divided_by(Decimal(3)).text(), "0.66666667");
}

TEST(Decimal, MultipliesTheLargestAmounts) {
  const Decimal largest = amount("999999999999.99999999");
  EXPECT_EQ(largest.times(-largest).text(), "-999999999999999999980000");
  EXPECT_EQ(largest.times_ratio(largest, largest), largest);
}

TEST(Decimal, KeepsTheLawsOfArithmetic) {
  for (uint64_t seed = 0; seed < 5000; ++seed) {
    SeededRandom random(seed);
    const Decimal a = random_amount(random);
    const Decimal b = random_amount(random);
    SCOPED_TRACE(seed);
    ASSERT_EQ(amount(a.text()), a);
    ASSERT_EQ(a + b - b, a);
    ASSERT_EQ(a.times(b), b.times(a));
    ASSERT_EQ((-a).times(b), -a.times(b));
    ASSERT_EQ(a.times(Decimal(3)), a + a + a);
    ASSERT_TRUE(b.is_zero() || a.times_ratio(b, b) == a);
    ASSERT_LE((a.rounded(2) - a).abs(), Decimal::scaled(5, 3));
    ASSERT_EQ(amount(a.fixed(2)), a.rounded(2));
    ASSERT_EQ(Decimal::scaled(a.cents(), 2), a.rounded(2));
  }
}

TEST(NumberParts, AreEqualExactlyForEqualValues) {
  const auto parts_of = [](const std::string& text) {
    const NumberParts parts = NumberParts::parse(text).value();
    return std::tuple(parts.negative, parts.digits, parts.exponent);
  };
  EXPECT_EQ(parts_of("-0.0"), parts_of("0e5"));
  for (uint64_t seed = 0; seed < 1000; ++seed) {
    SeededRandom random(seed);
    const std::string digits = std::to_string(random.next() | 1U);
    const size_t zeros = random.below(30);
    const std::string padded = digits + std::string(zeros, '0');
    SCOPED_TRACE(seed);
    ASSERT_EQ(parts_of(digits), parts_of(padded + "e-" + std::to_string(zeros)));
    ASSERT_EQ(parts_of(digits), parts_of("0." + padded + "E+" + std::to_string(digits.size())));
    ASSERT_NE(parts_of(digits), parts_of(digits + ".000000000000000000001"));
    ASSERT_NE(parts_of(digits), parts_of("-" + digits));
  }
}

}  // namespace
}  // namespace sudte
