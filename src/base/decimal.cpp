#include "base/decimal.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <charconv>
#include <limits>

#include "base/text.hpp"

namespace sudte {
namespace {

constexpr int kMaxWholeDigits = 12;

template <class Integer>
Integer divide_half_up(const Integer& dividend, const Integer& divisor) {
  const Integer top = dividend < 0 ? Integer(-dividend) : dividend;
  const Integer bottom = divisor < 0 ? Integer(-divisor) : divisor;
  Integer quotient = top / bottom;
  const Integer remainder = top - quotient * bottom;
  if (remainder >= bottom - remainder) ++quotient;
  return (dividend < 0) == (divisor < 0) ? quotient : Integer(-quotient);
}

// Removes a leading sign, and tells whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

}  // namespace

Result<NumberParts, Decimal::ParseError> NumberParts::parse(std::string_view text) {
  using enum Decimal::ParseError;
  NumberParts parts;
  parts.negative = take_sign(text);
  if (const size_t mark = text.find_first_of("eE"); mark != std::string_view::npos) {
    std::string_view power = text.substr(mark + 1);
    const bool negative_power = take_sign(power);
    if (!all_digits(power)) return fail(kNotANumber);
    uint32_t size = 0;
    if (std::from_chars(power.begin(), power.end(), size).ec != std::errc()) return fail(kTooLarge);
    parts.exponent = negative_power ? -int64_t{size} : int64_t{size};
    text = text.substr(0, mark);
  }
  const size_t point = text.find('.');
  parts.digits = text.substr(0, point);
  if (point != std::string_view::npos) {
    parts.digits += text.substr(point + 1);
    parts.exponent -= static_cast<int64_t>(text.size() - point - 1);
  }
  if (!all_digits(parts.digits)) return fail(kNotANumber);

  const size_t last = parts.digits.find_last_not_of('0');
  if (last == std::string::npos) return NumberParts{};
  parts.exponent += static_cast<int64_t>(parts.digits.size() - last - 1);
  parts.digits.erase(last + 1);
  parts.digits.erase(0, parts.digits.find_first_not_of('0'));
  return parts;
}

Result<Decimal, Decimal::ParseError> Decimal::parse(std::string_view text) {
  const auto parts = NumberParts::parse(text);
  if (!parts) return fail(parts.error());
  const int64_t length = std::ssize(parts->digits);
  const int64_t whole_digits = length + parts->exponent;
  if (whole_digits > kMaxWholeDigits) return fail(ParseError::kTooLarge);

  const auto digit = [&](int64_t index) {
    return index >= 0 && index < length ? parts->digits[static_cast<size_t>(index)] - '0' : 0;
  };
  const int64_t kept = whole_digits + kPlaces;
  Units units = 0;
  for (int64_t index = 0; index < kept; ++index) units = units * 10 + digit(index);
  if (digit(kept) >= 5) ++units;
  return from_units(parts->negative ? -units : units);
}

Decimal Decimal::rounded(int places) const { return from_units(divide_half_up(units_, step(places)) * step(places)); }

Decimal Decimal::times_ratio(Decimal numerator, Decimal denominator, int places) const {
  invariant(!denominator.is_zero(), "division by zero");
  Units product = 0;
  Units divisor = 0;
  if (!__builtin_mul_overflow(units_, numerator.units_, &product) &&
      !__builtin_mul_overflow(denominator.units_, step(places), &divisor)) {
    return from_units(divide_half_up(product, divisor) * step(places));
  }
  using Wide = boost::multiprecision::int256_t;
  const Wide units =
      divide_half_up<Wide>(Wide(units_) * numerator.units_, Wide(denominator.units_) * step(places)) * step(places);
  invariant(boost::multiprecision::abs(units) < (Wide(1) << 126), "decimal out of range");
  return from_units(units.convert_to<Units>());
}

int64_t Decimal::cents() const {
  const Units cents = divide_half_up(units_, step(2));
  invariant(cents == static_cast<int64_t>(cents), "cents out of range");
  return static_cast<int64_t>(cents);
}

std::string Decimal::fixed(int places) const {
  const Units steps = divide_half_up(units_, step(places));
  const Units size = steps < 0 ? -steps : steps;
  constexpr Units kChunk = 10'000'000'000'000'000'000ULL;
  std::string digits = size < kChunk ? std::to_string(static_cast<uint64_t>(size))
                                     : std::to_string(static_cast<uint64_t>(size / kChunk)) +
                                           zero_padded(static_cast<uint64_t>(size % kChunk), 19);
  const auto decimals = static_cast<size_t>(places);
  if (digits.size() <= decimals) digits.insert(0, decimals + 1 - digits.size(), '0');
  if (decimals > 0) digits.insert(digits.size() - decimals, 1, '.');
  return steps < 0 ? "-" + digits : digits;
}

std::string Decimal::text() const {
  if (is_zero()) return "0";
  std::string digits = fixed(kPlaces);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits;
}

}  // namespace sudte
