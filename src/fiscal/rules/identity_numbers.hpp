#pragma once

#include <string_view>

#include "fiscal/catalogs.hpp"

// What can be told of a NIT or a DUI from its digits alone.
namespace sudte::fiscal {

// Of 9 or 14 digits. MH has published neither formula: they fit every number of the sealed documents that are known.
bool has_right_check_digit(std::string_view digits);

// Whether 9 digits read as the start of a NIT: a municipality, and the day and month of a birth or a founding.
bool looks_like_cut_nit(std::string_view digits, const Catalogs& catalogs);

}  // namespace sudte::fiscal
