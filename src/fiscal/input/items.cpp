#include "fiscal/input/items.hpp"

#include "base/text.hpp"
#include "fiscal/input/item_taxes.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

// What comes back from an export of services is a service.
ItemKind usual_item_kind(const SaleInput& input) {
  const Original* original =
      input.relating().adjusts && !input.related.empty() ? input.related.front().original : nullptr;
  return original && original->figures.exported_kind == kService ? kService : kGoods;
}

void take_levies_out_of_price(Line& line, const Field& price) {
  Decimal per_unit;
  for (const LineTax& entry : line.taxes) {
    if (entry.tax.is_fuel_levy()) per_unit += entry.tax.per_unit();
  }
  if (per_unit > line.price) {
    price.fault(concat("Es menor que los ", dollars(per_unit), " por galón de FOVIAL y COTRANS que debería incluir."));
    return;
  }
  line.price -= per_unit;
  line.levies_in_price = line.quantity.times(per_unit);
}

// `quantity`, or as much as `amount` buys: "$20 of regular".
Decimal read_quantity(Reader& item, Decimal price) {
  const Field amount = item.optional("amount");
  const Field quantity = amount.present() ? item.optional("quantity") : item.required("quantity");
  if (!amount.present()) return read_amount(quantity, Sign::kPositive);
  if (quantity.present()) amount.fault("Indique la cantidad (`quantity`) o el monto (`amount`), no ambos.");
  const Decimal money = read_amount(amount, Sign::kPositive);
  const Decimal bought = price.is_zero() ? Decimal() : money.divided_by(price);
  const bool is_priced = !item.field().log().has_fault_in(item.field()["unit_price"].pointer());
  if (is_priced && (bought.is_zero() || bought > kMaxAmount || bought.times(price, 2) != money.rounded(2))) {
    amount.fault("Con ese precio (`unit_price`) no hay una cantidad que dé este importe.");
  }
  return std::min(bought, kMaxAmount);
}

// 10 or "10%".
Decimal read_percent(const Field& field) {
  const std::string_view number = field.token();
  const Json bare = number.ends_with('%') ? Json(number.substr(0, number.size() - 1)) : field.json();
  const Decimal percent = read_amount(Field(bare, field.pointer(), field.log()));
  if (percent > Decimal(100)) field.fault("Un porcentaje va de 0 a 100.");
  return percent;
}

// In cents, as a till would give it.
Decimal percent_of(Decimal percent, Decimal whole) {
  return percent >= Decimal(100) ? whole : std::min(whole.times_ratio(percent, Decimal(100), 2), whole);
}

Decimal read_line_discount(Reader& item, Decimal gross) {
  const Field amount = item.optional("discount");
  const Field percent = item.optional("discount_percent");
  if (amount.token().ends_with('%'))
    amount.fault("Es un importe. Un porcentaje va en el descuento en % (`discount_percent`).");
  if (amount.says_something() && percent.says_something())
    percent.fault("Indique el descuento como monto (`discount`) o en % (`discount_percent`), no ambos.");
  return read_amount(amount) + percent_of(read_percent(percent), gross);
}

// Adds the item's line, and after it one for each of its taxes that MH wants as a line. Gives whether their
// prices hold the IVA.
bool read_item(const Field& field, const SaleInput& input, Basket& basket) {
  Reader item(field);
  Line line{.description = item.required("description").text(1500)};
  const Field quantity = field["quantity"];
  const Field price = item.required("unit_price");
  const Field discount = field[field["discount_percent"].says_something() ? "discount_percent" : "discount"];
  const Field status = item.optional("tax_status");
  line.price = read_amount(price);
  line.quantity = read_quantity(item, line.price);
  line.discount = read_line_discount(item, line.gross());
  line.status = read_tax_status(status);
  line.kind = read_item_kind(item.optional("kind")).value_or(usual_item_kind(input));
  line.unit = read_numeric_code(item.optional("unit"), input.catalogs(), Catalog::kUnits)
                  .value_or(line.kind == kService ? kOtherUnit : kEach);
  line.code = item.optional("code").text(25);
  line.suggested_price = read_amount(item.optional("suggested_price"));
  line.reference = read_line_reference(item, input);
  std::vector<Line> tax_lines = read_item_taxes(item.optional("taxes"), basket.vat, input.catalogs(), line);
  const bool holds_vat = item.optional("price_includes_vat").boolean().value_or(basket.prices_include_vat);
  item.finish();

  if (line.status != TaxStatus::kTaxed && !is_domestic(vat_of(input.type, input.related_type()))) {
    status.fault("Este tipo de documento no distingue ventas exentas ni no sujetas.");
  }
  if (basket.vat == Vat::kWithheld && line.quantity != Decimal(1)) {
    quantity.fault(
        "Debe ser 1: al ajustar un comprobante de retención, el precio (`unit_price`) es el IVA que se ajusta.");
  }
  if (basket.prices_include_levies) take_levies_out_of_price(line, price);
  if (line.amount() > kMaxAmount) field.fault("El importe de la línea supera el máximo que admite Hacienda.");
  if (line.amount().is_negative() && !field.log().has_fault_in(quantity.pointer()) &&
      !field.log().has_fault_in(price.pointer())) {
    // A till that gives a line away states the discount in cents.
    if (line.discount != line.gross().rounded(2)) {
      discount.fault(concat("Supera el importe de la línea, que es ", dollars(line.gross()), "."));
    }
    line.discount = line.gross();
  }
  basket.lines.push_back(std::move(line));
  for (Line& tax_line : tax_lines) basket.lines.push_back(std::move(tax_line));
  return holds_vat;
}

// Puts every line in the same terms. Adding the IVA is exact and taking it out is not, so one price that holds it
// decides for all. Only a global discount in money keeps the basket in the sale's own terms.
void unify_prices(Basket& basket, const std::vector<bool>& holds_vat, const Field& discounts) {
  std::vector<size_t> taxed;
  for (size_t at = 0; at < basket.lines.size(); ++at) {
    if (is_domestic(basket.vat) && basket.lines[at].status == TaxStatus::kTaxed) taxed.push_back(at);
  }
  if (!taxed.empty() && !discounts["taxed"].says_something())
    basket.prices_include_vat = std::ranges::any_of(taxed, [&](size_t at) { return holds_vat[at]; });
  for (const size_t at : taxed) {
    if (holds_vat[at] != basket.prices_include_vat)
      restate(basket.lines[at], basket.prices_include_vat ? Vat::kIncluded : Vat::kAdded);
  }
}

void read_charges(const Field& list, SaleInput& input, Basket& basket) {
  const size_t sold = basket.lines.size();
  for (const Field& field : list.elements(input.layout()["cuerpoDocumento"].max)) {
    Reader charge(field);
    Line line{.description = charge.required("description").text(1500), .kind = kService, .unit = kOtherUnit};
    line.charge = read_amount(charge.required("amount"), Sign::kAny);
    line.reference = read_line_reference(charge, input);
    charge.finish();
    if (!line.charge.is_zero()) basket.lines.push_back(std::move(line));
    input.line_pointers.resize(basket.lines.size(), field.pointer());
  }
  if (basket.lines.size() > sold && input.figures_known() && basket.sales().sum().is_zero()) {
    list.fault("Un cargo o un abono necesita al menos un ítem con importe.");
  }
}

ByStatus read_discounts(const Field& field, SaleInput& input, const Basket& basket) {
  if (!field.present()) return {};
  const bool sales_known = input.figures_known();
  ByStatus sales = basket.sales().in_cents();
  ByStatus discounts;
  Reader reader(field);
  const Field percent = reader.optional("percent");
  input.terms.discount_percent = read_percent(percent);
  // Of what the customer sees: with the levies, if the prices hold them.
  ByStatus shown;
  for (const Line& line : basket.lines) shown[line.status] += line.amount() + line.levies_in_price;
  for (const auto& [name, status] : {std::pair("taxed", TaxStatus::kTaxed), std::pair("exempt", TaxStatus::kExempt),
                                     std::pair("not_subject", TaxStatus::kNotSubject)}) {
    const Field given = reader.optional(name);
    if (given.says_something() && percent.says_something())
      percent.fault("Indique el descuento global como monto o en % (`percent`), no ambos.");
    discounts[status] =
        read_money(given) + percent_of(input.terms.discount_percent, std::max(shown[status].rounded(2), Decimal()));
    if (sales_known && discounts[status] > sales[status]) {
      (percent.says_something() ? percent : given)
          .fault(concat("Supera el total de esas ventas, que es ", dollars(sales[status]), "."));
    }
  }
  reader.finish();
  return discounts;
}

}  // namespace

TaxStatus read_tax_status(const Field& field) {
  using enum TaxStatus;
  return field.choice<TaxStatus>({{"taxed", kTaxed}, {"exempt", kExempt}, {"not_subject", kNotSubject}})
      .value_or(kTaxed);
}

std::optional<ItemKind> read_item_kind(const Field& field) {
  return field.choice<ItemKind>({{"goods", kGoods},
                                 {"service", kService},
                                 {"both", kGoodsAndService},
                                 {"1", kGoods},
                                 {"2", kService},
                                 {"3", kGoodsAndService}});
}

Basket read_basket(SaleInput& input, Vat vat) {
  Reader& sale = input.sale;
  const Shape& lines = input.layout()["cuerpoDocumento"];
  const Shape& summary = input.layout()["resumen"];
  const auto switched_on = [&](std::string_view member, std::string_view mh_name) {
    return is_domestic(vat) && summary.has(mh_name) && sale.optional(member).boolean().value_or(false);
  };
  Basket basket{.vat = vat,
                .adjusts = input.relating().adjusts,
                .prices_include_vat = sale.optional("prices_include_vat").boolean().value_or(vat == Vat::kIncluded),
                .prices_include_levies = sale.optional("prices_include_levies").boolean().value_or(false),
                .withholds_vat = switched_on("vat_withholding", "ivaRete"),
                .perceives_vat = switched_on("vat_perception", "ivaPerci"),
                .freight = input.shipment.freight,
                .insurance = input.shipment.insurance};

  const Field items = sale.required("items");
  const std::vector<Field> elements = items.elements(lines.max);
  basket.lines.reserve(elements.size());
  std::vector<bool> holds_vat;
  for (const Field& item : elements) {
    const bool is_held = read_item(item, input, basket);
    holds_vat.resize(basket.lines.size(), is_held);
    input.line_pointers.push_back(item.pointer());
    if (basket.lines.size() > input.line_pointers.size())
      input.line_pointers.resize(basket.lines.size(), item["taxes"].pointer());
  }
  unify_prices(basket, holds_vat, sale.field()["discounts"]);
  basket.discounts = read_discounts(sale.optional("discounts"), input, basket);
  if (lines.has("noGravado")) read_charges(sale.optional("charges"), input, basket);
  if (basket.lines.size() > lines.max) {
    items.fault(concat("Con los cargos y los tributos que ocupan línea, el documento pasa de ",
                       std::to_string(lines.max), " líneas."));
  }
  input.terms.is_restated = is_domestic(vat) && basket.prices_include_vat != (vat == Vat::kIncluded);
  input.terms.prices_include_levies = basket.prices_include_levies;
  return basket;
}

}  // namespace sudte::fiscal
