#include "fiscal/rules/identity_numbers.hpp"

#include <array>
#include <span>
#include <utility>

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

int weighed_sum(std::string_view digits, std::span<const int> weights) {
  int sum = 0;
  for (size_t at = 0; at < weights.size(); ++at) sum += (digits[at] - '0') * weights[at];
  return sum;
}

// MH has published neither formula: they fit every number of the sealed documents that are known.
int check_digit(std::string_view digits) {
  constexpr std::array kDuiWeights{9, 8, 7, 6, 5, 4, 3, 2};
  constexpr std::array kEarlyNitWeights{14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2};
  constexpr std::array kNitWeights{2, 7, 6, 5, 4, 3, 2, 7, 6, 5, 4, 3, 2};
  if (digits.size() == 9) return (10 - weighed_sum(digits, kDuiWeights) % 10) % 10;
  if (digits.substr(10, 3) <= "100") return weighed_sum(digits, kEarlyNitWeights) % 11 % 10;
  const int rest = weighed_sum(digits, kNitWeights) % 11;
  return rest <= 1 ? 0 : 11 - rest;
}

bool has_right_check_digit(std::string_view digits) { return digits.back() - '0' == check_digit(digits); }

// Whether 9 digits read as the start of a NIT: a municipality, and the day and month of a birth or a founding.
bool looks_like_cut_nit(std::string_view digits, const Catalogs& catalogs) {
  if (digits.size() != 9) return false;
  const std::string_view day = digits.substr(4, 2);
  const std::string_view month = digits.substr(6, 2);
  // The districts keep the numbers of the old municipalities, which a NIT begins with.
  return day >= "01" && day <= "31" && month >= "01" && month <= "12" && !digits.starts_with("00") &&
         catalogs.find(Catalog::kDistricts, digits.substr(2, 2), digits.substr(0, 2)) != nullptr;
}

}  // namespace

std::optional<Warning> doubt_about_number(std::string_view number, bool is_declared_a_dui, const Catalogs& catalogs) {
  const auto doubt = [](std::string_view code, std::string detail) {
    return Warning{.code = std::string(code), .detail = std::move(detail)};
  };
  if (!all_digits(number) || (number.size() != 9 && number.size() != 14)) return std::nullopt;
  if (number.find_first_not_of('0') == std::string_view::npos)
    return doubt(kAllZeros, "El número solo tiene ceros: no es un NIT ni un DUI real.");
  // One real DUI in about 150 reads so too, and its owner must have a way to be believed.
  if (!is_declared_a_dui && looks_like_cut_nit(number, catalogs)) {
    return doubt(kCutNit, concat(number,
                                 " parece un NIT de 14 dígitos cortado a 9, y pasaría por un DUI. Complételo o, si es "
                                 "un DUI, indique ese tipo de documento (`13`)."));
  }
  if (has_right_check_digit(number)) return std::nullopt;
  return doubt(kWrongCheckDigit, concat("El dígito verificador del ", number.size() == 9 ? "DUI " : "NIT ", number,
                                        " no corresponde: algún dígito está mal escrito."));
}

}  // namespace sudte::fiscal
