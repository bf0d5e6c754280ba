#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/result.hpp"

namespace sudte {

// An exact amount with 8 decimals, the most that MH takes. Every rounding is half up (away from zero).
//
// parse() admits less than 10^12, so that sums of products of parsed amounts stay far inside the range.
class Decimal {
 public:
  static constexpr int kPlaces = 8;
  enum class ParseError { kNotANumber, kTooLarge };

  constexpr Decimal() = default;
  constexpr explicit Decimal(int64_t whole) : units_(static_cast<Units>(whole) * kOne) {}

  // digits / 10^places: scaled(113, 2) is 1.13.
  static constexpr Decimal scaled(int64_t digits, int places) { return from_units(digits * step(places)); }

  // Takes a sign, a decimal point and an exponent. Decimals past the eighth are rounded.
  [[nodiscard]] static Result<Decimal, ParseError> parse(std::string_view text);

  Decimal rounded(int places) const;
  // this × numerator / denominator, rounded once. The denominator is not zero.
  Decimal times_ratio(Decimal numerator, Decimal denominator, int places = kPlaces) const;
  Decimal times(Decimal factor, int places = kPlaces) const { return times_ratio(factor, Decimal(1), places); }
  Decimal divided_by(Decimal divisor, int places = kPlaces) const { return times_ratio(Decimal(1), divisor, places); }

  constexpr bool is_zero() const { return units_ == 0; }
  constexpr bool is_negative() const { return units_ < 0; }
  constexpr Decimal abs() const { return is_negative() ? -*this : *this; }
  // The rounded amount in hundredths. It must fit 64 bits.
  int64_t cents() const;

  // The shortest exact spelling: "11.3", "2".
  std::string text() const;
  // Rounded to exactly that many decimals: "11.30".
  std::string fixed(int places) const;

  constexpr Decimal operator-() const { return from_units(-units_); }
  constexpr Decimal operator+(Decimal other) const { return from_units(units_ + other.units_); }
  constexpr Decimal operator-(Decimal other) const { return from_units(units_ - other.units_); }
  constexpr Decimal& operator+=(Decimal other) { return *this = *this + other; }
  constexpr Decimal& operator-=(Decimal other) { return *this = *this - other; }
  constexpr auto operator<=>(const Decimal&) const = default;

 private:
  using Units = __int128_t;
  static constexpr Units kOne = 100'000'000;

  static constexpr Decimal from_units(Units units) {
    Decimal made;
    made.units_ = units;
    return made;
  }

  // The units in one step of the last decimal kept.
  static constexpr Units step(int places) {
    int64_t units = 1;
    for (int place = places; place < kPlaces; ++place) units *= 10;
    return units;
  }

  Units units_ = 0;
};

// A number's text taken apart: its value is digits × 10^exponent. Equal values give equal parts.
struct NumberParts {
  bool negative = false;
  std::string digits;  // With no leading or trailing zero; empty for zero.
  int64_t exponent = 0;

  [[nodiscard]] static Result<NumberParts, Decimal::ParseError> parse(std::string_view text);
};

}  // namespace sudte
