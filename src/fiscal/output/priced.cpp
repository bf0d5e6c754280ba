#include "fiscal/output/priced.hpp"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "fiscal/arithmetic/words.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/items.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

// True for the usual 10%, or an amount.
Decimal read_income_withholding(SaleInput& input, Decimal subtotal) {
  const Field field = input.sale.optional("income_withholding");
  const std::string word = lower_case(field.token());
  if (field.json().is_bool() || word == "true" || word == "false") {
    return field.boolean() == true ? subtotal.times(kIncomeTaxRate, 2) : Decimal();
  }
  const Decimal amount = read_money(field);
  if (amount > subtotal && input.figures_known())
    field.fault(concat("Supera el subtotal, que es ", dollars(subtotal), "."));
  return amount;
}

Json line_json(const Shape& shape, const Line& line, size_t number, Vat vat) {
  ByStatus sales;
  const Decimal amount = line.amount();
  if (vat != Vat::kExcluded) sales[line.status] = amount;
  const std::vector<std::string> taxes = tax_codes(line, vat);
  return pick(shape,
              {{"numItem", number},
               {"tipoItem", static_cast<int>(line.kind)},
               {shape.has("numeroDocumento") ? "numeroDocumento" : "codigoGeneracion", Json::or_null(line.reference)},
               {"cantidad", line.quantity},
               {"codigo", Json::or_null(line.code)},
               {"codTributo", Json::or_null(line.own_tax)},
               {"uniMedida", line.unit},
               {"descripcion", line.description},
               {"precioUni", line.price},
               {"montoDescu", line.discount},
               {"ventaNoSuj", sales.not_subject},
               {"ventaExenta", sales.exempt},
               {"ventaGravada", sales.taxed},
               {"tributos", taxes.empty() ? Json() : Json(taxes)},
               {"psv", line.suggested_price},
               {"noGravado", line.charge},
               {"ivaItem", vat == Vat::kIncluded ? vat_within(sales.taxed) : Decimal()},
               {"compra", amount - sales.sum()}});
}

// A refund's total may be a cent from its lines', and MH compares the two, so the largest line takes that cent.
std::vector<Decimal> one_percent_of_each(const std::vector<Decimal>& taxed, bool applies, Decimal total) {
  std::vector<Decimal> figures(taxed.size());
  for (size_t at = 0; applies && at < taxed.size(); ++at) figures[at] = taxed[at].times(kOnePercent);
  const Decimal sum = std::accumulate(figures.begin(), figures.end(), Decimal());
  if (sum.rounded(2) != total) {
    Decimal& largest = *std::ranges::max_element(figures);
    largest += std::clamp(total - sum, -std::min(kCent, largest), kCent);
  }
  return figures;
}

// Rounding the shares and a refund's cent can together take a line two cents from its 1%. Another then takes the
// second.
std::vector<Decimal> withheld_in_cents(const std::vector<Decimal>& taxed, Vat vat, Decimal total) {
  std::vector<Decimal> shares = shares_of(total, taxed, 2);
  Decimal excess;
  for (int pass = 0; pass < 2 && !total.is_zero(); ++pass) {
    for (size_t at = 0; at < shares.size(); ++at) {
      if (taxed[at].is_zero()) continue;
      const Decimal own = one_percent_of(taxed[at], vat, 2);
      const Decimal wanted = shares[at] + excess;
      shares[at] = std::clamp(wanted, std::max(own - kCent, Decimal()), own + kCent);
      excess = wanted - shares[at];
    }
  }
  return shares;
}

// Notes and returns state on each line what other documents state only in their summary.
void carry_totals_to_lines(const Shape& shape, const Basket& basket, const Totals& totals, Json::Array& lines) {
  std::vector<Decimal> taxed;
  taxed.reserve(lines.size());
  for (const Line& line : basket.lines) taxed.push_back(line.amount_if(TaxStatus::kTaxed));
  const auto carry = [&](std::string_view name, const std::vector<Decimal>& figures) {
    if (!shape.has(name)) return;
    for (size_t at = 0; at < lines.size(); ++at) lines[at].set(name, figures[at]);
  };
  const bool in_cents = shape["ivaRete"].places == 2;
  carry("ivaRete", in_cents ? withheld_in_cents(taxed, basket.vat, totals.vat_withheld)
                            : one_percent_of_each(taxed, basket.withholds_vat, totals.vat_withheld));
  carry("ivaPerci", one_percent_of_each(taxed, basket.perceives_vat, totals.vat_perceived));
  carry("totalIva", std::vector<Decimal>(taxed.size()));
  carry("reteRenta", shares_of(totals.income_withheld, taxed, 2));
  carry("seguro", shares_of(basket.insurance, taxed, 2));
  carry("flete", shares_of(basket.freight, taxed, 2));
}

Json summary_json(const Shape& shape, const PricedFigures& figures, Payment payment) {
  const auto& [basket, totals, free_of_charge] = figures;
  const Decimal sold = totals.sales.sum();
  const Decimal bought = basket.vat == Vat::kExcluded ? totals.sales.taxed : Decimal();
  const Decimal discounted = totals.discounts.sum();
  return pick(shape,
              {{"totalNoSuj", totals.sales.not_subject},
               {"totalExenta", totals.sales.exempt},
               {"totalGravada", totals.sales.taxed - bought},
               {"subTotalVentas", sold},
               {"descuNoSuj", totals.discounts.not_subject},
               {"descuExenta", totals.discounts.exempt},
               {"descuGravada", totals.discounts.taxed},
               {"porcentajeDescuento", sold.is_zero() ? Decimal() : discounted.times_ratio(Decimal(100), sold, 2)},
               {"totalDescu", totals.all_discounts},
               {"tributos", tax_totals_json(totals.taxes)},
               {"subTotal", totals.subtotal()},
               {"ivaPerci", totals.vat_perceived},
               {"ivaRete", totals.vat_withheld},
               {"montoTotalOperacion", totals.operation},
               {"totalNoGravado", totals.charges},
               {"totalPagar", totals.payable()},
               {"totalLetras", in_words(totals.payable())},
               {"totalIva", totals.vat_within},
               {"saldoFavor", totals.balance() - totals.payable()},
               {"condicionOperacion", payment.condition},
               {"pagos", std::move(payment.entries)},
               {"numPagoElectronico", Json::or_null(payment.electronic_number)},
               {shape.has("totalCompra") ? "totalCompra" : "totalCompraExcluidos", bought},
               {"descu", discounted},
               {"reteRenta", totals.income_withheld},
               {shape.has("seguro") ? "seguro" : "totalSeguro", basket.insurance},
               {shape.has("flete") ? "flete" : "totalFlete", basket.freight},
               {"totalNoOnerosas", free_of_charge}});
}

PricedFigures read_priced_figures(SaleInput& input, Vat vat) {
  PricedFigures figures{.basket = read_basket(input, vat), .free_of_charge = input.shipment.free_of_charge};
  Totals& totals = figures.totals = compute_totals(figures.basket, input.catalogs());
  if (vat == Vat::kExcluded) totals.income_withheld = read_income_withholding(input, totals.subtotal());
  if (input.inherited.total && input.figures_known()) steer_total(figures.basket, totals, *input.inherited.total);
  return figures;
}

}  // namespace

Body build_priced(SaleInput& input) {
  const Vat vat = input.vat();
  const Shape& line_shape = input.layout()["cuerpoDocumento"];
  const Shape& summary_shape = input.layout()["resumen"];
  Json customer = read_customer(input);
  const PricedFigures figures = input.inherited.figures ? *input.inherited.figures : read_priced_figures(input, vat);
  const Basket& basket = figures.basket;
  const Totals& totals = figures.totals;
  if (totals.balance().is_negative() && !summary_shape.has("saldoFavor") && input.figures_known()) {
    input.log().add("/charges", "Los abonos superan el total, y este tipo de documento no admite saldo a favor.");
  }
  Payment payment = read_payment(input, totals.balance());

  Json::Array lines;
  lines.reserve(basket.lines.size());
  for (const Line& line : basket.lines) lines.push_back(line_json(line_shape, line, lines.size() + 1, vat));
  if (basket.adjusts) carry_totals_to_lines(line_shape, basket, totals, lines);
  return {.customer = std::move(customer),
          .lines = std::move(lines),
          .summary = summary_json(summary_shape, figures, std::move(payment))};
}

Json tax_totals_json(std::span<const TaxTotal> totals) {
  Json list;
  for (const TaxTotal& total : totals) {
    list.push_back(
        Json::object({{"codigo", total.tax.code()}, {"descripcion", total.tax.name()}, {"valor", total.value}}));
  }
  return list;
}

}  // namespace sudte::fiscal
