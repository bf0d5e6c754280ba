#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"
#include "base/json.hpp"

// What was sold, in the terms that every type with priced lines shares.
namespace sudte::fiscal {

constexpr std::string_view kVatCode = "20";
constexpr std::string_view kExportVatCode = "C3";
constexpr std::string_view kOnePercentCode = "22";  // CAT-006, as is the next.
constexpr std::string_view kWholeVatCode = "C4";
constexpr Decimal kVatRate = Decimal::scaled(13, 2);
constexpr Decimal kOnePlusVat = Decimal::scaled(113, 2);
constexpr Decimal kOnePercent = Decimal::scaled(1, 2);
constexpr Decimal kIncomeTaxRate = Decimal::scaled(10, 2);
constexpr Decimal kCent = Decimal::scaled(1, 2);

// How a document treats the IVA.
enum class Vat {
  kIncluded,  // Prices hold it: a factura.
  kAdded,     // It is tax 20: a crédito fiscal.
  kExport,    // It is tax C3, at 0%.
  kExcluded,  // There is none: a purchase from a sujeto excluido.
  kWithheld,  // The amounts are themselves IVA: a note on a comprobante de retención.
};

constexpr bool is_domestic(Vat vat) { return vat == Vat::kIncluded || vat == Vat::kAdded; }
// The IVA inside an amount that holds it.
Decimal vat_within(Decimal gross);
// The 1% that is withheld or perceived on a taxed amount.
Decimal one_percent_of(Decimal taxed, Vat vat, int places);
// The code that each taxed line lists, or empty.
std::string_view vat_code(Vat vat);

enum class TaxStatus { kTaxed, kExempt, kNotSubject };

inline constexpr std::array kTaxStatuses{TaxStatus::kTaxed, TaxStatus::kExempt, TaxStatus::kNotSubject};

struct ByStatus {
  Decimal& operator[](TaxStatus status);
  Decimal operator[](TaxStatus status) const { return ByStatus(*this)[status]; }
  Decimal sum() const { return taxed + exempt + not_subject; }
  ByStatus in_cents() const { return {taxed.rounded(2), exempt.rounded(2), not_subject.rounded(2)}; }

  Decimal taxed;
  Decimal exempt;
  Decimal not_subject;
};

// A row of CAT-015.
class Tax {
 public:
  explicit Tax(const Json& row) : row_(&row) {}

  const std::string& code() const { return (*row_)["code"].text(); }
  const std::string& name() const { return (*row_)["name"].text(); }
  // Added to the total. The others are informative, or are lines of their own.
  bool is_added() const { return (*row_)["section"].text() == "summary"; }
  bool is_a_line() const { return (*row_)["section"].text() == "body"; }
  // FOVIAL or COTRANS.
  bool is_fuel_levy() const { return code() == "D1" || code() == "C8"; }
  Decimal per_unit() const { return (*row_)["per_unit"].decimal(); }
  Decimal percent() const { return (*row_)["percent"].decimal(); }
  bool operator==(const Tax&) const = default;

 private:
  const Json* row_;
};

struct LineTax {
  Tax tax;
  std::optional<Decimal> amount;  // The caller's, in place of the catalog's rate.
};

// CAT-011.
enum ItemKind { kGoods = 1, kService = 2, kGoodsAndService = 3, kTaxLine = 4 };
// CAT-014.
enum Unit { kGallon = 22, kEach = 59, kOtherUnit = 99 };

struct Line {
  Decimal gross() const { return quantity.times(price); }
  Decimal amount() const { return gross() - discount; }
  bool bears(const Tax& tax) const { return std::ranges::count(taxes, tax, &LineTax::tax) > 0; }
  Decimal amount_if(TaxStatus wanted) const { return status == wanted ? amount() : Decimal(); }

  std::string description;
  std::string code;
  std::string reference;  // The number of the related document.
  std::string own_tax;    // The code of the tax that a kTaxLine is.
  ItemKind kind = kGoods;
  int64_t unit = kEach;
  TaxStatus status = TaxStatus::kTaxed;
  Decimal quantity{1};
  Decimal price;            // Never holds fuel levies.
  Decimal levies_in_price;  // For the whole line: those that the caller's price did hold.
  Decimal discount;
  Decimal suggested_price;
  Decimal charge;  // Outside the tax base.
  std::vector<LineTax> taxes;
};

struct Basket {
  ByStatus sales() const;

  Vat vat = Vat::kAdded;
  // A note or a return: it has no global discounts, and carries its withholdings line by line.
  bool adjusts = false;
  bool prices_include_vat = false;
  bool prices_include_levies = false;
  std::vector<Line> lines;
  ByStatus discounts;
  bool withholds_vat = false;
  bool perceives_vat = false;
  Decimal freight;
  Decimal insurance;
};

// What those of the lines that bear a fuel levy owe of it, in cents.
Decimal levy_on(std::span<const Line> lines, const Tax& levy);

// Puts each global discount into the lines of its column, in proportion to their amounts.
void move_discounts_into_lines(Basket& basket);

// Shares the total out in proportion to the weights. The shares add up to it exactly.
std::vector<Decimal> shares_of(Decimal total, std::span<const Decimal> weights, int places);

}  // namespace sudte::fiscal
