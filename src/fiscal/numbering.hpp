#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "fiscal/codes.hpp"

namespace sudte::fiscal {

// The scope of a sequence of control numbers.
enum class Numbering { kEstablishment, kIssuer, kPointOfSaleAndType };

// Names the sequence that a document draws from: "M001", "" for the whole issuer, or "M001P001-01".
std::string series_of(Numbering numbering, std::string_view establishment, std::string_view point_of_sale,
                      const TypeCode& type);

// DTE-01-M001P001-000000000000001
ControlNumber control_number(const TypeCode& type, std::string_view establishment, std::string_view point_of_sale,
                             int64_t number);
// One that a person typed: in any case, and with or without its hyphens and its number's leading zeros.
std::optional<ControlNumber> typed_control_number(std::string_view text);

struct ControlNumberParts {
  std::string establishment;  // Before Normativa 2.0, these two were any eight letters and digits.
  std::string point_of_sale;
  int64_t number = 0;
};

// Nothing unless it has the form that MH takes.
std::optional<ControlNumberParts> parts_of(const ControlNumber& number);

}  // namespace sudte::fiscal
