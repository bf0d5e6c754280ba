#include "fiscal/declared.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

// As the F-07 counts the region: without Panama and Belize. The numbers are those of the older CAT-020.
constexpr std::array<std::string_view, 8> kCentralAmerica{"CR", "GT", "HN", "NI", "9411", "9483", "9501", "9615"};
constexpr std::array<std::string_view, 2> kHomeCountry{"SV", "9300"};
constexpr std::array<std::string_view, 2> kFuelLevyCodes{"D1", "C8"};

// An export of both goods and services is shared out by the value of its lines. The lines of version 1 do not say which
// they are, so there all of it counts as goods.
Decimal service_share(const Figures& document, Decimal exported) {
  if (document.exported_kind == kGoods) return {};
  if (document.exported_kind == kService) return exported;
  Decimal services;
  Decimal all;
  for (const LineFigures& line : document.lines) {
    all += line.sales.taxed;
    if (line.kind == kService) services += line.sales.taxed;
  }
  return all.is_zero() ? Decimal() : exported.times_ratio(services, all, 2);
}

Withholding::Rate rate_of_withholding(std::string_view code) {
  if (code == kOnePercentCode) return Withholding::Rate::kOnePercent;
  return code == kWholeVatCode ? Withholding::Rate::kWholeVat : Withholding::Rate::kOther;
}

// MH's rules disagree on which member has the amount, so it is the first that is not zero.
Withholding withholding_of_note(const Figures& note, const Figures* adjusted) {
  const Json& summary = note.members["resumen"];
  std::string_view code = summary["codigoRetencionMH"].text();
  if (code.empty() && adjusted != nullptr && !adjusted->lines.empty()) code = adjusted->lines.front().withholding_code;
  Withholding withholding{.rate = rate_of_withholding(code.empty() ? kOnePercentCode : code)};
  for (const Decimal amount : {note.vat_withheld, summary["totalIva"].decimal(), note.operation}) {
    if (withholding.amount.is_zero()) withholding.amount = amount;
  }
  if (withholding.rate != Withholding::Rate::kOther) {
    const bool is_whole = withholding.rate == Withholding::Rate::kWholeVat;
    withholding.base = withholding.amount.divided_by(is_whole ? kVatRate : kOnePercent, 2);
  }
  return withholding;
}

}  // namespace

BookRole::Annex annex_of(const Figures& document) {
  const Relating& relating = document.type->abilities.relating;
  const bool follows = relating.adjusts && relating.lists(document.related_type);
  const DocumentType* original = follows ? find_current(document.related_type) : nullptr;
  return (original != nullptr ? original : document.type)->role.annex;
}

bool is_claimed_as_purchase(const Figures& document) {
  const bool is_export = document.vat == Vat::kExport && !document.type->abilities.relating.adjusts;
  return is_export || annex_of(document) == BookRole::Annex::kTaxpayers;
}

std::string time_of_issue(const Figures& document) { return document.members["identificacion"]["horEmi"].text(); }

std::vector<std::string> related_numbers(const Figures& document) {
  std::vector<std::string> numbers;
  for (const Json& related : document.members["documentoRelacionado"].elements()) {
    numbers.push_back(
        upper_case(related[related.find("numeroDocumento") ? "numeroDocumento" : "codigoGeneracion"].text()));
  }
  return numbers;
}

Party principal_party(const Figures& document) {
  const Json& party = document.members["ventaTercero"];
  return {.name = party["nombre"].text(), .document_type = std::string(kNit), .document_number = party["nit"].text()};
}

Decimal fuel_levies(const Figures& document) {
  Decimal levies;
  for (const TaxFigure& tax : document.taxes) {
    if (std::ranges::count(kFuelLevyCodes, tax.code) > 0) levies += tax.amount;
  }
  return levies;
}

Decimal excluded_purchase(const Figures& document) {
  const Json* stated = document.members["resumen"].find("subTotal");
  return stated != nullptr ? stated->decimal() : document.purchases;
}

Decimal returned_purchase(const Figures& return_event, std::string_view generation_code) {
  if (related_numbers(return_event).size() == 1) return excluded_purchase(return_event);
  Decimal returned;
  for (const LineFigures& line : return_event.lines) {
    if (equal_ignoring_case(line.reference, generation_code)) returned += line.purchase;
  }
  return returned.rounded(2);
}

std::vector<std::string> settled_numbers(const Figures& settlement, std::string_view month) {
  std::vector<std::string> numbers;
  for (const Json& line : settlement.members["cuerpoDocumento"].elements()) {
    if (line["fechaEmision"].text().starts_with(month)) numbers.push_back(upper_case(line["numeroDocumento"].text()));
  }
  return numbers;
}

Exports exports_of(const Figures& document, std::string_view destination) {
  const Decimal exported = document.discounted_sales().taxed + document.insurance + document.freight;
  // No member marks a free zone, but an export that stays in the country has nowhere else to go.
  if (std::ranges::count(kHomeCountry, destination) > 0) return {.free_zones = exported};
  Exports exports{.services = service_share(document, exported)};
  const bool is_regional = std::ranges::count(kCentralAmerica, destination) > 0;
  (is_regional ? exports.central_america : exports.elsewhere) = exported - exports.services;
  return exports;
}

std::vector<Withholding> withholdings_of(const Figures& document, const Figures* adjusted) {
  if (document.type->abilities.relating.adjusts) return {withholding_of_note(document, adjusted)};
  std::vector<Withholding> withholdings;
  for (const Json& line : document.members["cuerpoDocumento"].elements()) {
    withholdings.push_back({rate_of_withholding(line["codigoRetencionMH"].text()), line["montoSujetoGrav"].decimal(),
                            line["ivaRetenido"].decimal(), upper_case(line["numeroDocumento"].text())});
  }
  return withholdings;
}

Decimal advance_base(const Figures& document) {
  return document.members["cuerpoDocumento"]["montoSujetoPercepcion"].decimal();
}

Decimal advance_amount(const Figures& document) {
  return document.members["cuerpoDocumento"]["ivaPercibido"].decimal();
}

SpecialOperations special_operations_of(const Figures& event) {
  SpecialOperations net;
  Decimal stated;
  for (const Json& line : event.members["cuerpoDocumento"].elements()) {
    const auto amount = [&](std::string_view name) {
      return line["codigoGeneracionRef"].text().empty() ? line[name].decimal() : -line[name].decimal();
    };
    net.sales.taxed += amount("ventaGravada");
    net.sales.exempt += amount("ventaExenta");
    net.sales.not_subject += amount("ventaNoSuj");
    stated += line["ventaGravada"].decimal();
  }
  if (!stated.is_zero()) net.vat = event.vat_amount().times_ratio(net.sales.taxed, stated, 2);
  return net;
}

}  // namespace sudte::fiscal
