#include "sheets/cells/numbers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/identity_numbers.hpp"

namespace sudte::sheets {
namespace {

constexpr size_t kLongestNumber = 60;

struct WrittenNumber {
  std::string plain;          // As Decimal takes it. If it is ambiguous, with its mark as a decimal point.
  char decimal_mark = 0;      // If it has one.
  bool is_ambiguous = false;  // Its one mark may separate thousands.
};

// In lower case, and with a plain space for each no-break one.
std::string with_plain_spaces(std::string_view typed) {
  std::string text = lower_case(typed);
  for (const std::string_view space : {"\u00A0", "\u202F"}) {
    for (size_t at = text.find(space); at != std::string::npos; at = text.find(space))
      text.replace(at, space.size(), " ");
  }
  return text;
}

std::string_view without_currency(std::string_view text) {
  for (const std::string_view sign : {"us$", "usd", "$"}) {
    if (text.starts_with(sign)) text = trimmed(text.substr(sign.size()));
    if (text.ends_with(sign)) text = trimmed(text.substr(0, text.size() - sign.size()));
  }
  return text;
}

// The digits of 1234 or of 1,234,567.
std::optional<std::string> whole_digits(std::string_view text) {
  const size_t mark = text.find_first_of("., '");
  if (mark == std::string_view::npos) return all_digits(text) ? std::optional(std::string(text)) : std::nullopt;
  if (mark == 0 || mark > 3 || text.starts_with('0')) return std::nullopt;
  std::string digits;
  for (const std::string_view group : split(text, text[mark])) {
    if (!all_digits(group) || (!digits.empty() && group.size() != 3)) return std::nullopt;
    digits += group;
  }
  return digits;
}

std::optional<WrittenNumber> unsigned_number(std::string_view text) {
  const size_t mark = text.find_last_of(".,");
  const auto as_whole = whole_digits(text);
  if (mark == std::string_view::npos || text.find(text[mark]) != mark)
    return as_whole ? std::optional(WrittenNumber{*as_whole}) : std::nullopt;
  const auto whole = mark == 0 ? "0" : whole_digits(text.substr(0, mark));
  if (!whole || !all_digits(text.substr(mark + 1))) return std::nullopt;
  return WrittenNumber{concat(*whole, ".", text.substr(mark + 1)), text[mark], as_whole.has_value()};
}

// The accounting format writes zero as a dash, and a negative amount in parentheses.
std::optional<WrittenNumber> written_number(std::string_view typed) {
  if (typed.size() > kLongestNumber) return std::nullopt;
  const std::string plain = with_plain_spaces(typed.substr(typed.starts_with('\'') ? 1 : 0));
  std::string_view text = without_currency(plain);
  if (text == "-") return WrittenNumber{"0"};
  const bool is_bracketed = text.starts_with('(') && text.ends_with(')');
  const bool is_negative = is_bracketed || text.starts_with('-');
  if (is_negative || text.starts_with('+')) text = text.substr(1, text.size() - (is_bracketed ? 2 : 1));
  auto number = unsigned_number(without_currency(trimmed(text)));
  if (number && is_negative) number->plain.insert(0, "-");
  return number;
}

// El Salvador writes a decimal point, so 3.755 is taken as it stands where the sheet gives reason to.
bool is_believable(const WrittenNumber& number, const Habits& habits) {
  if (number.decimal_mark != '.' || habits.has_decimal_comma) return false;
  return habits.has_decimal_point || (habits.is_comma_separated && !number.plain.ends_with('0'));
}

std::string lost_digits(std::string_view text) {
  return concat("La hoja convirtió este dato en ", cited(text),
                " y perdió dígitos. Dé a la columna el formato de texto y escríbalo de nuevo.");
}

bool has_right_check_digit(const std::string& digits) {
  return !fiscal::doubt_about_number(digits, true, fiscal::Catalogs::builtin());
}

// After its municipality, a NIT has the day and the month of a birth or a founding.
bool has_date_of_nit(std::string_view nit) { return nit.substr(4, 2) <= "31" && nit.substr(6, 2) <= "12"; }

}  // namespace

Readable<Decimal> number_in(const Cell& cell, const Habits& habits) {
  const auto number = cell.kind == Cell::Kind::kNumber ? WrittenNumber{cell.text} : written_number(cell.text);
  if (number && number->is_ambiguous && !is_believable(*number, habits)) {
    std::string thousands = number->plain;
    std::erase(thousands, '.');
    return fail(
        concat(cited(cell.text), " puede ser ", thousands, " o ", Decimal::parse(number->plain)->text(),
               ". Escríbalo sin separador de miles, o con dos o cuatro decimales; o envíe la hoja como .xlsx."));
  }
  const auto value = Decimal::parse(number ? number->plain : "");
  if (value) return *value;
  const bool is_too_large = value.error() == Decimal::ParseError::kTooLarge;
  return fail(cited(cell.text) + (is_too_large ? " es demasiado grande." : " no es un número como 2 o 1234.56."));
}

void learn_from_number(const Cell& cell, Habits& habits) {
  const auto number = cell.kind == Cell::Kind::kText ? written_number(cell.text) : std::nullopt;
  if (!number || number->is_ambiguous) return;
  habits.has_decimal_point |= number->decimal_mark == '.';
  habits.has_decimal_comma |= number->decimal_mark == ',';
}

Readable<std::string> code_in(const Cell& cell) {
  constexpr size_t kExactDigits = 15;
  std::string text = cell.text;
  if (cell.kind == Cell::Kind::kNumber) {
    const size_t first = std::min(text.find_first_not_of('0'), text.size());
    if (all_digits(text) && text.size() - first > kExactDigits) return fail(lost_digits(text));
    return cell.shown.empty() ? text : cell.shown;
  }
  // The two ways to tell a spreadsheet that digits are a text.
  if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"')) return text.substr(2, text.size() - 3);
  if (text.size() > 1 && text.starts_with('\'')) return text.substr(1);
  std::string number = upper_case(text);
  std::ranges::replace(number, ',', '.');
  const auto parts = NumberParts::parse(number);
  if (!parts || number.find("E+") == std::string::npos) return text;
  if (parts->exponent != 0) return fail(lost_digits(text));
  return parts->digits;
}

Readable<std::string> nit_or_dui_in(const Cell& cell) {
  constexpr size_t kNitDigits = 14;
  constexpr size_t kDuiDigits = 9;
  auto code = code_in(cell);
  if (!code) return code;
  const auto number = unsigned_number(*code);
  std::string digits = fiscal::without_separators(number ? number->plain : *code);
  for (const std::string_view no_cents : {".0", ".00"}) {
    if (digits.ends_with(no_cents)) digits.resize(digits.size() - no_cents.size());
  }
  if (!all_digits(digits)) return code;
  // What is left of 6.14E+12, once it has been saved as a number.
  if (digits.size() > kDuiDigits && digits.ends_with("000000")) return fail(lost_digits(digits));
  if (digits.starts_with('0')) return digits;
  // Anything else that is short has lost another digit, or is an NRC.
  std::string nit = "0" + digits;
  if (nit.size() == kNitDigits && (has_date_of_nit(nit) || has_right_check_digit(nit))) return nit;
  if (digits.size() >= kDuiDigits || digits.size() < kDuiDigits - 3) return digits;
  const std::string dui = std::string(kDuiDigits - digits.size(), '0') + digits;
  return digits.size() == kDuiDigits - 1 || has_right_check_digit(dui) ? dui : digits;
}

}  // namespace sudte::sheets
