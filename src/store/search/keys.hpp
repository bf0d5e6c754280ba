#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The one spelling of each number that documents are looked up by. A column and a search both go through these, so
// they are part of the stored format.
namespace sudte::store {

inline constexpr size_t kNitDigits = 14;
inline constexpr size_t kDuiDigits = 9;

// A NIT, a DUI or any other identity document. Empty if it has nothing but separators.
std::string identity_key(std::string_view number);
// The same, with no leading zeros.
std::string nrc_key(std::string_view nrc);
std::string seal_key(std::string_view seal);
// The digits that end a control number, or that stand for one: 123.
std::optional<int64_t> number_key(std::string_view control_number);

}  // namespace sudte::store
