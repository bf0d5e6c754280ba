#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "base/decimal.hpp"

// A line of an annex: semicolons, no quoting, and CRLF.
namespace sudte::reports {

struct AnnexCell {
  AnnexCell(std::string given) : text(std::move(given)) {}
  AnnexCell(const char* given) : text(given) {}
  AnnexCell(Decimal amount) : text(amount.fixed(2)), is_number(true) {}
  AnnexCell(int code) : text(std::to_string(code)), is_number(true) {}

  std::string text;
  bool is_number = false;
};

std::string annex_line(std::initializer_list<AnnexCell> cells);

std::string without_hyphens(std::string_view code);

// The class of document that is a DTE.
inline constexpr int kElectronicClass = 4;
// The income-tax operation of a sale, even of one that is exempt from IVA.
inline constexpr int kTaxedOperation = 1;

}  // namespace sudte::reports
