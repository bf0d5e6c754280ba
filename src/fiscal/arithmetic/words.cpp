#include "fiscal/arithmetic/words.hpp"

#include <array>
#include <string_view>

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::array<std::string_view, 30> kSmallNumbers{
    "",           "UNO",        "DOS",        "TRES",         "CUATRO",      "CINCO",      "SEIS",
    "SIETE",      "OCHO",       "NUEVE",      "DIEZ",         "ONCE",        "DOCE",       "TRECE",
    "CATORCE",    "QUINCE",     "DIECISÉIS",  "DIECISIETE",   "DIECIOCHO",   "DIECINUEVE", "VEINTE",
    "VEINTIUNO",  "VEINTIDÓS",  "VEINTITRÉS", "VEINTICUATRO", "VEINTICINCO", "VEINTISÉIS", "VEINTISIETE",
    "VEINTIOCHO", "VEINTINUEVE"};
constexpr std::array<std::string_view, 10> kTens{"",          "",        "",        "TREINTA", "CUARENTA",
                                                 "CINCUENTA", "SESENTA", "SETENTA", "OCHENTA", "NOVENTA"};
constexpr std::array<std::string_view, 10> kHundreds{
    "",           "CIENTO",      "DOSCIENTOS",  "TRESCIENTOS", "CUATROCIENTOS",
    "QUINIENTOS", "SEISCIENTOS", "SETECIENTOS", "OCHOCIENTOS", "NOVECIENTOS"};

void say(std::string& words, std::string_view word) {
  if (!word.empty()) words.append(word).append(" ");
}

// Before MIL and MILLONES, UNO shortens to UN.
void say_hundreds(std::string& words, size_t number, bool shortened) {
  say(words, number == 100 ? "CIEN" : kHundreds.at(number / 100));
  size_t rest = number % 100;
  if (rest >= kSmallNumbers.size()) {
    say(words, kTens.at(rest / 10));
    rest %= 10;
    if (rest > 0) say(words, "Y");
  }
  if (shortened && (rest == 1 || rest == 21)) {
    say(words, rest == 1 ? "UN" : "VEINTIÚN");
  } else {
    say(words, kSmallNumbers.at(rest));
  }
}

void say_thousands(std::string& words, size_t number, bool shortened) {
  if (number >= 2000) say_hundreds(words, number / 1000, true);
  if (number >= 1000) say(words, "MIL");
  say_hundreds(words, number % 1000, shortened);
}

}  // namespace

std::string in_words(Decimal amount) {
  constexpr size_t kMillion = 1'000'000;
  if (amount.is_negative() || amount.rounded(2) >= Decimal(kMillion * kMillion)) return {};
  const auto cents = static_cast<size_t>(amount.cents());
  const size_t whole = cents / 100;
  std::string words;
  if (whole == 0) say(words, "CERO");
  if (whole >= kMillion) {
    say_thousands(words, whole / kMillion, true);
    say(words, whole / kMillion == 1 ? "MILLÓN" : "MILLONES");
  }
  say_thousands(words, whole % kMillion, false);
  return concat(words, zero_padded(cents % 100, 2), "/100 USD");
}

}  // namespace sudte::fiscal
