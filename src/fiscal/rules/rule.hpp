#pragma once

#include <span>
#include <string_view>

// The rules of MH's Normativa about fields, and what sudte does about each. docs/rules.md is written from them.
namespace sudte::fiscal {

class Inspection;

struct Rule {
  enum class Handling {
    kWarned,    // A sale that breaks it gets a warning.
    kRefused,   // A sale that breaks it is refused where it is read.
    kWritten,   // sudte chooses the member.
    kAllowed,   // The rule is a permission.
    kUnsure,    // MH's text has two readings, so it is not checked.
    kLeftToMh,  // Only MH has the facts.
  };

  Handling handling{};
  std::string_view source;  // "IV.34" is field 34 of Annex IV. Empty for a slip, which breaks no rule of MH's.
  std::string_view text;    // English.
  std::string_view code;    // Of its warning. Clients rely on it.
  void (*check)(Inspection& document) = nullptr;
};

constexpr std::string_view first_citation(std::string_view source) {
  return source.substr(0, source.find_first_of(", "));
}

// The rules about one subject. A type's Writer lists the sets that hold for it.
struct RuleSet {
  std::string_view title;
  std::span<const Rule> rules;
};

namespace rule {

constexpr Rule warned(std::string_view code, std::string_view source, void (*check)(Inspection&),
                      std::string_view text) {
  return {Rule::Handling::kWarned, source, text, code, check};
}
constexpr Rule slip(std::string_view code, void (*check)(Inspection&), std::string_view text) {
  return warned(code, {}, check, text);
}
constexpr Rule refused(std::string_view source, std::string_view text) {
  return {Rule::Handling::kRefused, source, text};
}
constexpr Rule written(std::string_view source, std::string_view text) {
  return {Rule::Handling::kWritten, source, text};
}
constexpr Rule allowed(std::string_view source, std::string_view text) {
  return {Rule::Handling::kAllowed, source, text};
}
constexpr Rule unsure(std::string_view source, std::string_view text) {
  return {Rule::Handling::kUnsure, source, text};
}
constexpr Rule left_to_mh(std::string_view source, std::string_view text) {
  return {Rule::Handling::kLeftToMh, source, text};
}

}  // namespace rule
}  // namespace sudte::fiscal
