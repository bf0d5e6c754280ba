#include "store/search/keys.hpp"

#include "base/text.hpp"

namespace sudte::store {
namespace {

// Word processors and spreadsheets swap in the en dash, and the no-break space, which folds to a space.
std::string folded_without_separators(std::string_view text) {
  std::string plain = folded(text);
  for (const std::string_view separator : {"-", " ", "\u2013"}) {
    for (size_t at = plain.find(separator); at != std::string::npos; at = plain.find(separator, at)) {
      plain.erase(at, separator.size());
    }
  }
  return plain;
}

}  // namespace

std::string identity_key(std::string_view number) {
  constexpr std::string_view kPaddingOfDui = "00000";
  std::string key = folded_without_separators(number);
  if (!all_digits(key)) return key;
  // A spreadsheet drops a NIT's first zero, and some files pad a DUI that serves as a NIT.
  if (key.size() == kNitDigits - 1) key.insert(0, "0");
  if (key.size() == kNitDigits && key.starts_with(kPaddingOfDui)) key.erase(0, kPaddingOfDui.size());
  return key;
}

std::string nrc_key(std::string_view nrc) {
  std::string key = folded_without_separators(nrc);
  return key.erase(0, key.find_first_not_of('0'));
}

std::string seal_key(std::string_view seal) { return upper_case(seal); }

std::optional<int64_t> number_key(std::string_view control_number) {
  const std::string_view digits = control_number.substr(control_number.rfind('-') + 1);
  return all_digits(digits) ? parse_integer(digits) : std::nullopt;
}

}  // namespace sudte::store
