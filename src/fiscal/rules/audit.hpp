#pragma once

#include <string_view>
#include <vector>

#include "base/decimal.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/reader.hpp"

// The pieces with which the figures of a `dte` are checked. As at MH, each figure is computed from those stated before
// it, and may be a cent away. A figure that the type lacks reads as zero, and is not checked.
namespace sudte::fiscal {

// One object of a `dte` that fits its layout.
class StatedAmounts {
 public:
  explicit StatedAmounts(Field object) : object_(std::move(object)) {}

  const Field& field() const { return object_; }
  bool has(std::string_view name) const { return !object_.json()[name].is_null(); }
  Decimal operator[](std::string_view name) const { return object_.json()[name].decimal(); }
  void expect(std::string_view name, Decimal computed) const;
  // For a figure of the summary.
  void expect_cents(std::string_view name, Decimal computed) const { expect(name, computed.rounded(2)); }
  void expect_at_most(std::string_view name, Decimal limit) const;
  bool lists_tax(std::string_view code) const;

 private:
  Field object_;
};

using StatedRows = std::vector<StatedAmounts>;

StatedRows rows_of(const Field& list);
Decimal column_sum(const StatedRows& rows, std::string_view name);

// A line's amount stands in one column alone, and is its quantity times its price, less its discount.
void audit_line_amount(const StatedAmounts& line);
// A taxed line lists that code, unless it is empty, and no line lists another IVA.
void audit_line_vat(const StatedAmounts& line, std::string_view code);
// Checks resumen.tributos against the lines, and returns the sum of the taxes that add to the total.
Decimal audit_taxes(const StatedRows& lines, const StatedAmounts& summary, Decimal net_taxed, const Catalogs& catalogs);
void audit_payments(const StatedAmounts& summary, Decimal payable);

}  // namespace sudte::fiscal
