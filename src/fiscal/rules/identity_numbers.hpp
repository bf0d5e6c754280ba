#pragma once

#include <optional>
#include <string_view>

#include "fiscal/catalogs.hpp"
#include "fiscal/warning.hpp"

// What can be told of a NIT or a DUI from its digits alone.
namespace sudte::fiscal {

inline constexpr std::string_view kWrongCheckDigit = "digito-verificador";
inline constexpr std::string_view kAllZeros = "numero-en-ceros";
inline constexpr std::string_view kCutNit = "nit-cortado";

// A warning with one of those codes and no pointer, or nothing. Anything but 9 or 14 digits is no NIT or DUI, and gets
// none.
std::optional<Warning> doubt_about_number(std::string_view number, bool is_declared_a_dui, const Catalogs& catalogs);

}  // namespace sudte::fiscal
