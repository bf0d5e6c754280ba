#include "reports/month/figures.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "fiscal/dte.hpp"

namespace sudte::reports {
namespace {

// As the F-07 counts the region: without Panama and Belize.
constexpr std::array<std::string_view, 4> kCentralAmerica{"CR", "GT", "HN", "NI"};
constexpr int kGoods = 1;         // CAT-011.
constexpr int kServices = 2;      // CAT-011.
constexpr int kNotDomiciled = 2;  // CAT-032.

std::string_view adjusted_type(const Json& dte) {
  const auto& related = dte["documentoRelacionado"].elements();
  return related.empty() ? std::string_view() : related.front()["tipoDocumento"].text();
}

Decimal itemized_vat(const Json& summary) {
  const auto& taxes = summary["tributos"].elements();
  const auto vat = std::ranges::find_if(taxes, [](const Json& tax) { return tax["codigo"].text() == "20"; });
  return vat == taxes.end() ? Decimal() : (*vat)["valor"].decimal();
}

Figures local_figures(const Json& summary, bool prices_include_vat) {
  const auto net = [&](std::string_view total, std::string_view discount) {
    return summary[total].decimal() - summary[discount].decimal();
  };
  const Decimal vat = prices_include_vat ? summary["totalIva"].decimal() : itemized_vat(summary);
  return {.exempt = net("totalExenta", "descuExenta"),
          .not_subject = net("totalNoSuj", "descuNoSuj"),
          .taxed = net("totalGravada", "descuGravada") - (prices_include_vat ? vat : Decimal()),
          .vat = vat};
}

// An export of both goods and services is shared out by the value of its lines.
Decimal service_share(const Json& dte, Decimal exported) {
  const int64_t kind = dte["emisor"]["tipoItemExpor"].integer();
  if (kind == kGoods) return {};
  if (kind == kServices) return exported;
  Decimal services;
  Decimal all;
  for (const Json& line : dte["cuerpoDocumento"].elements()) {
    const Decimal value = line["ventaGravada"].decimal();
    all += value;
    if (line["tipoItem"].integer() == kServices) services += value;
  }
  return all.is_zero() ? Decimal() : exported.times_ratio(services, all, 2);
}

Figures export_figures(const Json& dte) {
  const Json& summary = dte["resumen"];
  Decimal exported = summary["totalGravada"].decimal() - summary["descuGravada"].decimal();
  // An invoice uses the first two names, and a return the others.
  for (const char* cost : {"seguro", "flete", "totalSeguro", "totalFlete"}) exported += summary[cost].decimal();

  const std::string& country = fiscal::customer_of(dte)["codPais"].text();
  // An export that stays in the country went to a free zone or a bonded warehouse.
  if (country == "SV") return {.free_zone_sales = exported};
  Figures figures{.service_exports = service_share(dte, exported)};
  const bool is_regional = std::ranges::find(kCentralAmerica, country) != kCentralAmerica.end();
  (is_regional ? figures.central_american_exports : figures.other_exports) = exported - figures.service_exports;
  return figures;
}

}  // namespace

Figures& Figures::operator+=(const Figures& other) {
  for (const auto member :
       {&Figures::exempt, &Figures::not_subject, &Figures::taxed, &Figures::vat, &Figures::central_american_exports,
        &Figures::other_exports, &Figures::service_exports, &Figures::free_zone_sales,
        &Figures::foreign_principal_sales, &Figures::foreign_principal_vat, &Figures::local_principal_sales,
        &Figures::local_principal_vat}) {
    this->*member += other.*member;
  }
  return *this;
}

Figures figures_of(const Json& dte) {
  const std::string_view type = fiscal::type_of(dte);
  const std::string_view sale_type = type == "18" ? adjusted_type(dte) : type;
  const Figures figures = sale_type == "11" ? export_figures(dte) : local_figures(dte["resumen"], sale_type == "01");

  const Json& principal = dte["ventaTercero"];
  if (principal.is_null()) return figures;
  const Decimal sales = figures.declared() - figures.vat;
  if (principal["codDomiciliado"].integer() != kNotDomiciled) {
    return {.local_principal_sales = sales, .local_principal_vat = figures.vat};
  }
  return {.foreign_principal_sales = sales, .foreign_principal_vat = figures.vat};
}

bool concerns_a_sale(const Json& dte) {
  const std::string& type = fiscal::type_of(dte);
  if (type == "18") return adjusted_type(dte) != "14";
  return (type != "05" && type != "06") || adjusted_type(dte) != "07";
}

}  // namespace sudte::reports
