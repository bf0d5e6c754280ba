#include "fiscal/importing/wrong_totals.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::string_view kWrongTotals = "totales-no-cuadran";

// What the summary's own figures give for its total.
Decimal total_from_parts(const Figures& figures) {
  Decimal total = figures.discounted_sales().sum() + figures.purchases - figures.purchase_discount + figures.insurance +
                  figures.freight + figures.vat_perceived - figures.vat_withheld - figures.income_withheld +
                  figures.charges;
  for (const TaxFigure& tax : figures.taxes) {
    const Json* row = Catalogs::builtin().find(Catalog::kTaxes, tax.code);
    if (row == nullptr || Tax(*row).is_added()) total += tax.amount;
  }
  return total;
}

// MH has sealed documents whose lines and subtotals are out by this much.
Decimal largest_sealed_miss() { return Decimal::scaled(15, 2); }

// Only the first line that is wrong, since there may be thousands.
void doubt_lines(const Figures& figures, Warnings& warnings) {
  for (size_t at = 0; at < figures.lines.size(); ++at) {
    const LineFigures& line = figures.lines[at];
    const Decimal stated = line.sales.sum() + line.purchase;
    const Decimal price = line.price.value_or(Decimal());
    if (!line.quantity || price.is_zero() || (stated.is_zero() && !line.charge.is_zero())) continue;
    const Decimal computed = line.quantity->times(price) - line.discount;
    if ((stated - computed).abs() <= largest_sealed_miss()) continue;
    warnings.push_back({std::string(kWrongTotals), concat("/cuerpoDocumento/", std::to_string(at)),
                        concat("En la línea ", std::to_string(at + 1), ", la cantidad, el precio y el descuento dan ",
                               dollars(computed), ", y el documento dice ", dollars(stated), ".")});
    return;
  }
}

void doubt_subtotals(const Figures& figures, Decimal tolerance, Warnings& warnings) {
  const FiguresReader& reader = figures.type->reader;
  const auto compare = [&](std::string_view member, std::string_view what, Decimal computed) {
    const Decimal stated = figures.members["resumen"][member].decimal();
    // One that was left out reads as zero. An old note's total has its withholdings taken off.
    if (stated.is_zero() || member == reader.total || (stated - computed).abs() <= tolerance) return;
    warnings.push_back({std::string(kWrongTotals), pointer_in_own_names(concat("/resumen/", member), reader.renames),
                        concat(what, " ", dollars(computed), ", y el documento dice ", dollars(stated), ".")});
  };
  compare("subTotalVentas", "Las ventas suman", figures.sales.sum());
  compare("subTotal", "El subtotal es",
          figures.discounted_sales().sum() + figures.purchases - figures.purchase_discount);
  compare("montoTotalOperacion", "El monto de la operación es",
          total_from_parts(figures) - figures.vat_perceived + figures.vat_withheld + figures.income_withheld -
              figures.charges);
}

}  // namespace

void doubt_totals(const Figures& figures, Warnings& warnings) {
  const DocumentType& type = *figures.type;
  // Each line may have been rounded on its own.
  const Decimal tolerance = kCent + Decimal::scaled(5 * std::ssize(figures.lines), 3);
  const auto compare = [&](std::string_view member, std::string_view what, Decimal stated, Decimal computed) {
    if ((stated - computed).abs() <= tolerance) return;
    const std::string pointer = concat("/", layout::summary_section(type.reader.layout), "/", member);
    warnings.push_back({std::string(kWrongTotals), pointer_in_own_names(pointer, type.reader.renames),
                        concat(what, " ", dollars(computed), ", y el documento dice ", dollars(stated), ".")});
  };

  LineFigures sum;
  for (const LineFigures& line : figures.lines) {
    for (const TaxStatus status : kTaxStatuses) sum.sales[status] += line.sales[status];
    sum.purchase += line.purchase;
    sum.certified_withholding += line.certified_withholding;
  }
  if (type.vat == Vat::kWithheld) {
    compare(type.reader.total, "Las retenciones suman", figures.total, sum.certified_withholding);
  }
  // MH's own rules for the figures of the rest are not simple sums.
  if (type.role.kind == BookRole::Kind::kOther || !type.abilities.numbered || figures.vat == Vat::kWithheld) return;
  compare("totalGravada", "Las líneas gravadas suman", figures.sales.taxed, sum.sales.taxed);
  compare("totalExenta", "Las líneas exentas suman", figures.sales.exempt, sum.sales.exempt);
  compare("totalNoSuj", "Las líneas no sujetas suman", figures.sales.not_subject, sum.sales.not_subject);
  compare("totalCompra", "Las líneas suman", figures.purchases, sum.purchase);
  if (figures.vat == Vat::kAdded) {
    compare("tributos", "El IVA de lo gravado es", figures.vat_amount(),
            figures.discounted_sales().taxed.times(kVatRate));
  }
  const Decimal total = total_from_parts(figures);
  const Decimal less_balance = total - figures.members["resumen"]["saldoFavor"].decimal().abs();
  if ((figures.total - std::max(less_balance, Decimal())).abs() > tolerance) {
    compare(type.reader.total, "Las partes del resumen suman", figures.total, total);
  }
  doubt_subtotals(figures, std::max(tolerance, largest_sealed_miss()), warnings);
  doubt_lines(figures, warnings);
}

}  // namespace sudte::fiscal
