#include "reports/month/vat_amounts.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace sudte::reports {
namespace {

// As the F-07 counts the region: without Panama and Belize. The numbers are those of the older CAT-020.
constexpr std::array<std::string_view, 8> kCentralAmerica{"CR", "GT", "HN", "NI", "9411", "9483", "9501", "9615"};
constexpr std::array<std::string_view, 2> kElSalvador{"SV", "9300"};

VatAmounts local_amounts(const fiscal::Figures& figures) {
  const fiscal::ByStatus sales = figures.discounted_sales();
  return {.exempt = sales.exempt,
          .not_subject = sales.not_subject,
          .taxed = sales.taxed - figures.vat_within,
          .vat = figures.vat_amount()};
}

// An export of both goods and services is shared out by the value of its lines. The lines of version 1 do not say which
// they are, so there all of it counts as goods.
Decimal service_share(const fiscal::Figures& figures, Decimal exported) {
  if (figures.exported_kind == fiscal::kGoods) return {};
  if (figures.exported_kind == fiscal::kService) return exported;
  Decimal services;
  Decimal all;
  for (const fiscal::LineFigures& line : figures.lines) {
    all += line.sales.taxed;
    if (line.kind == fiscal::kService) services += line.sales.taxed;
  }
  return all.is_zero() ? Decimal() : exported.times_ratio(services, all, 2);
}

VatAmounts export_amounts(const fiscal::Figures& figures) {
  const Decimal exported = figures.discounted_sales().taxed + figures.insurance + figures.freight;
  const std::string country = figures.customer ? figures.customer->country : "";
  // An export that stays in the country went to a free zone or a bonded warehouse.
  if (std::ranges::count(kElSalvador, country) > 0) return {.free_zone_sales = exported};
  VatAmounts amounts{.service_exports = service_share(figures, exported)};
  const bool is_regional = std::ranges::count(kCentralAmerica, country) > 0;
  (is_regional ? amounts.central_american_exports : amounts.other_exports) = exported - amounts.service_exports;
  return amounts;
}

}  // namespace

VatAmounts& VatAmounts::operator+=(const VatAmounts& other) {
  for (const auto member :
       {&VatAmounts::exempt, &VatAmounts::not_subject, &VatAmounts::taxed, &VatAmounts::vat,
        &VatAmounts::central_american_exports, &VatAmounts::other_exports, &VatAmounts::service_exports,
        &VatAmounts::free_zone_sales, &VatAmounts::foreign_principal_sales, &VatAmounts::foreign_principal_vat,
        &VatAmounts::local_principal_sales, &VatAmounts::local_principal_vat}) {
    this->*member += other.*member;
  }
  return *this;
}

VatAmounts vat_amounts_of(const fiscal::Figures& figures) {
  const VatAmounts amounts = figures.vat == fiscal::Vat::kExport ? export_amounts(figures) : local_amounts(figures);
  if (figures.principal == fiscal::Principal::kNone) return amounts;
  const Decimal sales = amounts.declared() - amounts.vat;
  if (figures.principal == fiscal::Principal::kDomiciled) {
    return {.local_principal_sales = sales, .local_principal_vat = amounts.vat};
  }
  return {.foreign_principal_sales = sales, .foreign_principal_vat = amounts.vat};
}

}  // namespace sudte::reports
