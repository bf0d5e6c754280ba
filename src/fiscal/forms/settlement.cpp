// 08, comprobante de liquidación: an agent reports to its principal the documents that it issued on their behalf.
#include <algorithm>

#include "fiscal/figures/net_sales.hpp"
#include "fiscal/figures/words.hpp"
#include "fiscal/forms/form.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/audit.hpp"
#include "fiscal/rules/relations.hpp"

namespace sudte::fiscal {
namespace {

Shape settlement_layout() {
  using namespace layout;
  return document({
      issuer(),
      object("receptor",
             "tipoDocumento numDocumento codDomiciliado nrc? nombre codActividad descActividad "
             "nombreComercial? direccion telefono? correo?"),
      lines("numItem tipoDte tipoGeneracion numeroDocumento fechaEmision ventaNoSuj ventaExenta ventaGravada "
            "exportaciones tributos? ivaItem observaciones?",
            500)
          .where("ventaNoSuj ventaExenta ventaGravada exportaciones ivaItem", amount(Sign::kAny))
          .where("observaciones", text(1, 1000)),
      summary("totalNoSuj totalExenta totalGravada exportacion subTotalVentas tributos? montoTotalOperacion ivaPerci "
              "total totalLetras? condicionOperacion observaciones?")
          .where("totalNoSuj totalExenta totalGravada exportacion subTotalVentas montoTotalOperacion ivaPerci",
                 money(Sign::kAny))
          .where("tributos", tax_totals(Sign::kAny)),
      appendix(),
  });
}

// Net of IVA, and signed.
struct Settled {
  ByStatus sales;
  Decimal exports;
};

Settled read_settled_amounts(Reader& item, const Relation& document) {
  Settled amounts{.sales = {.taxed = read_amount(item.optional("taxed")),
                            .exempt = read_amount(item.optional("exempt")),
                            .not_subject = read_amount(item.optional("not_subject"))},
                  .exports = read_amount(item.optional("exports"))};
  if (!(amounts.sales.sum() + amounts.exports).is_zero()) return amounts;
  if (document.original) {
    const ByStatus sales = net_sales_of(document.original->dte);
    return document.type == "11" ? Settled{.exports = sales.taxed} : Settled{.sales = sales};
  }
  if (!item.field().log().has_fault_in(item.field().pointer())) {
    item.field().fault("Indique lo que se liquida, sin IVA: taxed, exempt, not_subject o exports.");
  }
  return amounts;
}

Json read_settled_line(const Field& field, size_t number, Filing& filing) {
  Reader item(field);
  const Relation document = read_relation(item, filing);
  const bool is_void = document.original != nullptr && document.original->standing == Standing::kInvalidated;
  if (document.original && !is_void) link_original(filing, document);
  if (document.original && document.type == "18") {
    filing.log().add(document.pointer, "Un evento de retorno no se liquida por sí mismo.");
  }
  const Settled amounts = read_settled_amounts(item, document);
  // A credit note takes away, and so does an invalidation: an invalidated credit note gives back.
  const bool subtracts = (document.type == "05") != item.optional("invalidated").boolean().value_or(is_void);
  const auto with_sign = [&](Decimal amount) { return subtracts ? -amount : amount; };
  Json taxes;
  if (!amounts.sales.taxed.is_zero()) taxes.push_back(kVatCode);
  if (!amounts.exports.is_zero()) taxes.push_back(kExportVatCode);
  Json line = Json::object({{"numItem", number},
                            {"tipoDte", document.type},
                            {"tipoGeneracion", generation_type(document)},
                            {"numeroDocumento", document.number},
                            {"fechaEmision", document.date},
                            {"ventaNoSuj", with_sign(amounts.sales.not_subject)},
                            {"ventaExenta", with_sign(amounts.sales.exempt)},
                            {"ventaGravada", with_sign(amounts.sales.taxed)},
                            {"exportaciones", with_sign(amounts.exports)},
                            {"tributos", std::move(taxes)},
                            {"ivaItem", with_sign(amounts.sales.taxed.times(kVatRate))},
                            {"observaciones", Json::or_null(item.optional("notes").text(1000))}});
  item.finish();
  return line;
}

Json settlement_summary(Filing& filing, const FigureRows& lines) {
  const auto total = [&](std::string_view column) { return column_sum(lines, column).rounded(2); };
  const Decimal taxed = total("ventaGravada");
  const Decimal subtotal = total("ventaNoSuj") + total("ventaExenta") + taxed + total("exportaciones");
  const Decimal vat = taxed.times(kVatRate, 2);
  std::vector<TaxTotal> taxes;
  for (const std::string_view code : {kVatCode, kExportVatCode}) {
    if (std::ranges::none_of(lines, [&](const Figures& line) { return line.lists_tax(code); })) continue;
    taxes.push_back({Tax(*filing.catalogs().find(Catalog::kTaxes, code)), code == kVatCode ? vat : Decimal()});
  }
  const Decimal operation = std::max(subtotal + vat, Decimal());
  const bool perceives = filing.sale.optional("vat_perception").boolean().value_or(false);
  const Decimal perceived = perceives ? taxed.times(kOnePercent, 2) : Decimal();
  const Decimal payable = std::max(operation + perceived, Decimal());
  return pick(filing.layout()["resumen"], {{"totalNoSuj", total("ventaNoSuj")},
                                           {"totalExenta", total("ventaExenta")},
                                           {"totalGravada", taxed},
                                           {"exportacion", total("exportaciones")},
                                           {"subTotalVentas", subtotal},
                                           {"tributos", tax_totals_json(taxes)},
                                           {"montoTotalOperacion", operation},
                                           {"ivaPerci", perceived},
                                           {"total", payable},
                                           {"totalLetras", in_words(payable)},
                                           {"condicionOperacion", read_payment(filing, payable).condition}});
}

Body build_settlement(Filing& filing) {
  Body body{.customer = read_customer(filing)};
  for (const Field& item : filing.sale.required("items").elements(filing.layout()["cuerpoDocumento"].max)) {
    body.lines.push_back(read_settled_line(item, body.lines.elements().size() + 1, filing));
  }
  body.summary = settlement_summary(filing, rows_of(Field(body.lines, "/items", filing.log())));
  return body;
}

void audit_settlement(const Filing& filing, const Field& dte) {
  const FigureRows lines = rows_of(dte["cuerpoDocumento"]);
  const Figures summary(dte["resumen"]);
  for (const Figures& line : lines) line.expect("ivaItem", line["ventaGravada"].times(kVatRate));
  Decimal subtotal;
  for (const auto& [total, column] :
       {std::pair("totalNoSuj", "ventaNoSuj"), std::pair("totalExenta", "ventaExenta"),
        std::pair("totalGravada", "ventaGravada"), std::pair("exportacion", "exportaciones")}) {
    summary.expect_cents(total, column_sum(lines, column));
    subtotal += summary[total];
  }
  summary.expect("subTotalVentas", subtotal);
  const Decimal operation =
      summary["subTotalVentas"] + audit_taxes(lines, summary, summary["totalGravada"], filing.catalogs());
  // A negative one may stand, or become zero.
  const bool kept_negative = summary["montoTotalOperacion"].is_negative();
  summary.expect("montoTotalOperacion", kept_negative ? operation : std::max(operation, Decimal()));
  summary.expect("total", std::max(summary["montoTotalOperacion"] + summary["ivaPerci"], Decimal()));
}

}  // namespace

const Form& settlement_form() {
  static const Form form{.layout = settlement_layout(), .build = build_settlement, .audit = audit_settlement};
  return form;
}

}  // namespace sudte::fiscal
