#include "sheets/cells/values.hpp"

#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "fiscal/type_names.hpp"
#include "sheets/cells/dates.hpp"
#include "sheets/cells/numbers.hpp"
#include "sheets/cells/words.hpp"

namespace sudte::sheets {
namespace {

constexpr std::string_view kYes = "si, s, x, verdadero, true, yes, 1";
constexpr std::string_view kNo = "no, n, falso, false, 0";

Readable<void> check_is_legible(const Cell& cell, Form form) {
  const auto is_control = [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; };
  if (!is_utf8(cell.text) || std::ranges::any_of(cell.text, is_control) ||
      cell.text.find("\uFFFD") != std::string::npos)
    return fail("Tiene caracteres dañados. Escríbalo de nuevo, y guarde la hoja como .xlsx o «CSV UTF-8».");
  if (cell.kind == Cell::Kind::kError) return fail(concat("Tiene el error ", cited(cell.text), " en vez de un dato."));
  if (cell.kind == Cell::Kind::kUncomputed)
    return fail("Tiene una fórmula sin calcular. Abra el archivo en Excel o LibreOffice, recalcúlelo y guárdelo.");
  if (cell.kind == Cell::Kind::kDate && form != Form::kDate)
    return fail("La hoja convirtió este dato en una fecha. Cambie el formato de la celda y escríbalo de nuevo.");
  return {};
}

// "06 - San Salvador" gives its code.
std::string leading_code(std::string_view text) {
  const std::string_view code = text.substr(0, text.find(' '));
  return std::string(all_digits(code) ? code : text);
}

// A number counts by its value: 10.00% is 10%, and 1.0% is not.
std::string choice_key(std::string_view text) {
  const bool is_percent = text.ends_with('%');
  const auto number = number_in({.text = std::string(bare(text.substr(0, text.size() - (is_percent ? 1 : 0))))}, {});
  if (!number) return key_of(text);
  return number->text() + (is_percent && !number->is_zero() ? "porcentaje" : "");
}

Readable<Json> choice_in(const Cell& cell, const Column& column) {
  const std::string key = choice_key(cell.text);
  std::vector<std::string> names;
  for (const Choice& choice : column.choices) {
    const std::string_view first = choice.phrases.substr(0, choice.phrases.find(','));
    const bool is_respelt = (first == "si" && is_among(key, kYes)) || (first == "no" && is_among(key, kNo));
    if (is_respelt || is_among(key, choice.phrases)) return choice.value;
    names.emplace_back(first == "si" ? "sí" : first);
  }
  if (column.form == Form::kCatalog) return Json(leading_code(cell.text));
  return fail(concat(cited(cell.text), " no se entiende aquí. Escriba: ", joined(names, ", "), "."));
}

Readable<Json> amount_in(Cell cell, const Column& column, const Habits& habits) {
  if (is_placeholder(cell)) return fail(cited(cell.text) + " puede ser cero, o ningún dato. Escriba 0, o bórrelo.");
  const bool is_percent = cell.text.ends_with('%');
  if (is_percent && column.form != Form::kNumber) cell.text = bare(cell.text.substr(0, cell.text.size() - 1));
  const auto number = number_in(cell, habits);
  if (!number) return fail(number.error());
  if (column.form == Form::kPercent && !is_percent && *number > Decimal() && *number < Decimal(1)) {
    return fail(concat(cited(cell.text), " puede ser ", number->text(), "% o ", number->times(Decimal(100)).text(),
                       "%. Escríbalo con el signo %."));
  }
  return Json(number->text() + (is_percent ? "%" : ""));
}

Readable<Json> choice_or_amount_in(const Cell& cell, const Column& column, const Habits& habits) {
  const auto amount = number_in(cell, habits);
  if (!amount)
    return choice_in(cell, column).map_error([](const std::string& choices) { return choices + " O un importe."; });
  // What is left of 10% in a cell that has lost its format.
  if (*amount == Decimal::scaled(1, 1))
    return fail(cited(cell.text) + " puede ser $0.10 o el 10%. Si es el 10%, escriba sí.");
  return Json(amount->text());
}

// "30", "30 días" or "contado".
Readable<Json> days_in(const Cell& cell) {
  if (is_among(key_of(cell.text), "contado, al contado")) return Json("0");
  const std::vector<std::string> words = words_in(cell.text);
  const bool is_days = all_digits(cell.text) || (words.size() == 2 && is_among(words[1], "dias, dia"));
  if (!is_days) return fail(cited(cell.text) + " no es un número de días, como 30.");
  return Json(words[0]);
}

Readable<Json> type_in(const Cell& cell) {
  const fiscal::DocumentType* type = fiscal::plain_sale_type(key_of(leading_code(cell.text)));
  if (type) return Json(type->code);
  return fail(concat(cited(cell.text), " no es un tipo que se emita con una hoja. Escriba ",
                     fiscal::plain_sale_types_text(), "."));
}

Json codes_in(const Cell& cell) {
  Json::Array codes;
  for (const std::string& word : words_in(cell.text)) codes.emplace_back(upper_case(word));
  return codes;
}

}  // namespace

bool is_placeholder(const Cell& cell) {
  constexpr auto kSpellings = std::to_array<std::string_view>({"-", "--", "---", "–", "—", "N/A", "n/a"});
  return std::ranges::count(kSpellings, cell.text) > 0;
}

bool is_idle(const Cell& cell) {
  if (cell.kind == Cell::Kind::kError) return false;
  return cell.text.find_first_not_of("0.,-$% ") == std::string::npos || is_placeholder(cell) ||
         is_among(key_of(cell.text), kNo);
}

Readable<Json> value_in(const Cell& cell, const Column& column, const Habits& habits, bool is_nit_or_dui) {
  if (auto legible = check_is_legible(cell, column.form); !legible) return fail(std::move(legible.error()));
  const auto as_json = [](std::string text) { return Json(std::move(text)); };
  switch (column.form) {
    case Form::kText: return Json(without_mojibake(cell.text));
    case Form::kCode: return code_in(cell).map(as_json);
    case Form::kIdentity: return (is_nit_or_dui ? nit_or_dui_in(cell) : code_in(cell)).map(as_json);
    case Form::kDate: return date_in(cell, habits).map(as_json);
    case Form::kType: return type_in(cell);
    case Form::kDays: return days_in(cell);
    case Form::kCodes: return codes_in(cell);
    case Form::kCatalog:
    case Form::kChoice: return choice_in(cell, column);
    case Form::kNumber:
    case Form::kDiscount:
    case Form::kPercent: return amount_in(cell, column, habits);
    case Form::kChoiceOrNumber: return choice_or_amount_in(cell, column, habits);
  }
  invariant_failed("Form out of range");
}

}  // namespace sudte::sheets
