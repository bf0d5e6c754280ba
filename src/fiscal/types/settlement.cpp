// 08, comprobante de liquidación: an agent reports to its principal the documents that it issued on their behalf.
#include <algorithm>
#include <map>

#include "fiscal/arithmetic/words.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/payment.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/audit.hpp"
#include "fiscal/rules/relations.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/settlement.hpp"
#include "fiscal/types/type_rules.hpp"
#include "fiscal/types/versions.hpp"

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

// What the lines bring to the summary, and have no column for. Signed.
struct Carried {
  std::map<std::string, Decimal> taxes;
  Decimal perceived;        // By the documents of this account.
  Decimal taxed_elsewhere;  // By the others, whose perception is not known.
};

Settled read_settled_amounts(Reader& item, const Relation& document) {
  Settled amounts{.sales = {.taxed = read_amount(item.optional("taxed")),
                            .exempt = read_amount(item.optional("exempt")),
                            .not_subject = read_amount(item.optional("not_subject"))},
                  .exports = read_amount(item.optional("exports"))};
  if (!(amounts.sales.sum() + amounts.exports).is_zero()) return amounts;
  if (document.original) return settled_of(document.original->figures);
  if (!item.field().log().has_fault_in(item.field().pointer())) {
    item.field().fault("Indique lo que se liquida, sin IVA: taxed, exempt, not_subject o exports.");
  }
  return amounts;
}

Json read_settled_line(const Field& field, size_t number, SaleInput& input, Carried& carried) {
  Reader item(field);
  const Relation document = read_relation(item, input);
  const bool is_void = document.original != nullptr && document.original->status == Original::Status::kInvalidated;
  if (document.original && !is_void) link_original(input, document);
  const Settled amounts = read_settled_amounts(item, document);
  const bool subtracts = takes_away(document.type) != item.optional("invalidated").boolean().value_or(is_void);
  const auto with_sign = [&](Decimal amount) { return subtracts ? -amount : amount; };
  Json taxes;
  if (!amounts.sales.taxed.is_zero()) taxes.push_back(kVatCode);
  if (!amounts.exports.is_zero()) taxes.push_back(kExportVatCode);
  if (document.original) {
    for (const TaxFigure& tax : further_taxes_of(document.original->figures, input.catalogs())) {
      taxes.push_back(tax.code);
      carried.taxes[tax.code] += with_sign(tax.amount);
    }
    carried.perceived += with_sign(document.original->figures.vat_perceived);
  } else {
    carried.taxed_elsewhere += with_sign(amounts.sales.taxed);
  }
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

Decimal settled_perception(SaleInput& input, const Carried& carried) {
  const auto perceives = input.sale.optional("vat_perception").boolean();
  if (!perceives) return carried.perceived;
  return *perceives ? carried.perceived + carried.taxed_elsewhere.rounded(2).times(kOnePercent, 2) : Decimal();
}

// A subtotal or a tax that comes out negative is zero.
Json settlement_summary(SaleInput& input, const StatedRows& lines, const Carried& carried) {
  const auto total = [&](std::string_view column) { return column_sum(lines, column).rounded(2); };
  const Decimal taxed = total("ventaGravada");
  const Decimal subtotal =
      std::max(total("ventaNoSuj") + total("ventaExenta") + taxed + total("exportaciones"), Decimal());

  std::vector<TaxTotal> taxes;
  Decimal operation = subtotal;
  const auto add_tax = [&](std::string_view code, Decimal value) {
    if (std::ranges::none_of(lines, [&](const StatedAmounts& line) { return line.lists_tax(code); })) return;
    taxes.push_back({Tax(*input.catalogs().find(Catalog::kTaxes, code)), std::max(value, Decimal())});
    operation += taxes.back().value;
  };
  add_tax(kVatCode, taxed.times(kVatRate, 2));
  add_tax(kExportVatCode, {});
  for (const auto& [code, value] : carried.taxes) add_tax(code, value);

  const Decimal perceived = settled_perception(input, carried);
  const Decimal payable = std::max(operation + perceived, Decimal());
  return pick(input.layout()["resumen"], {{"totalNoSuj", total("ventaNoSuj")},
                                          {"totalExenta", total("ventaExenta")},
                                          {"totalGravada", taxed},
                                          {"exportacion", total("exportaciones")},
                                          {"subTotalVentas", subtotal},
                                          {"tributos", tax_totals_json(taxes)},
                                          {"montoTotalOperacion", operation},
                                          {"ivaPerci", perceived},
                                          {"total", payable},
                                          {"totalLetras", in_words(payable)},
                                          {"condicionOperacion", read_payment(input, payable).condition}});
}

Body build_settlement(SaleInput& input) {
  Body body{.customer = read_customer(input)};
  Carried carried;
  for (const Field& item : input.sale.required("items").elements(input.layout()["cuerpoDocumento"].max)) {
    body.lines.push_back(read_settled_line(item, body.lines.elements().size() + 1, input, carried));
  }
  body.summary = settlement_summary(input, rows_of(Field(body.lines, "/items", input.log())), carried);
  return body;
}

void audit_settlement(const SaleInput& input, const Field& dte) {
  const StatedRows lines = rows_of(dte["cuerpoDocumento"]);
  const StatedAmounts summary(dte["resumen"]);
  for (const StatedAmounts& line : lines) line.expect("ivaItem", line["ventaGravada"].times(kVatRate));
  Decimal subtotal;
  for (const auto& [total, column] :
       {std::pair("totalNoSuj", "ventaNoSuj"), std::pair("totalExenta", "ventaExenta"),
        std::pair("totalGravada", "ventaGravada"), std::pair("exportacion", "exportaciones")}) {
    summary.expect_cents(total, column_sum(lines, column));
    subtotal += summary[total];
  }
  summary.expect("subTotalVentas", summary["subTotalVentas"].is_negative() ? subtotal : std::max(subtotal, Decimal()));
  const Decimal operation =
      summary["subTotalVentas"] + audit_taxes(lines, summary, summary["totalGravada"], input.catalogs());
  // A negative one may stand, or become zero.
  const bool kept_negative = summary["montoTotalOperacion"].is_negative();
  summary.expect("montoTotalOperacion", kept_negative ? operation : std::max(operation, Decimal()));
  summary.expect("total", std::max(summary["montoTotalOperacion"] + summary["ivaPerci"], Decimal()));
}

constexpr auto kSettlementColumns = std::to_array<print::FormColumn>({
    print::kItem,
    print::kDate,
    {print::Role::kDescription, {"Documento liquidado", "tipoDte", print::as::document_type}},
    print::kNotSubject,
    print::kExempt,
    print::kTaxed,
    print::amount_column("Exportaciones", "exportaciones"),
    print::amount_column("IVA", "ivaItem"),
});

}  // namespace

Settled settled_of(const Figures& document) {
  ByStatus sales = document.net_sales();
  if (document.vat == Vat::kExport) return {.exports = sales.taxed + document.freight + document.insurance};
  const bool states_vat_within = document.type->abilities.relating.adjusts && document.vat == Vat::kIncluded;
  if (states_vat_within) sales.taxed = sales.taxed.divided_by(kOnePlusVat);
  return {.sales = sales};
}

std::vector<TaxFigure> further_taxes_of(const Figures& document, const Catalogs& catalogs) {
  std::vector<TaxFigure> taxes = document.taxes;
  std::erase_if(taxes, [&](const TaxFigure& tax) {
    const Json* row = catalogs.find(Catalog::kTaxes, tax.code);
    return tax.code == kVatCode || tax.code == kExportVatCode || row == nullptr || !Tax(*row).is_added();
  });
  return taxes;
}

bool takes_away(std::string_view type) {
  const DocumentType* known = find_current(type);
  return known != nullptr && known->role.subtracts;
}

DocumentType settlement_v2() {
  const Json item = blank::list_of_one({{"type", "03"}, {"generation_code", ""}, {"date", ""}, {"taxed", ""}});
  return {.code = TypeCode("08"),
          .version = 2,
          .name = "Comprobante de liquidación",
          .abilities = {.id_space = "08", .takes_replacement = false, .settles = true},
          .role = {.annex = BookRole::Annex::kSettlements},
          .reader = {.layout = settlement_layout(), .total = "total"},
          .print = {.columns = kSettlementColumns, .receiver_title = "Receptor (mandante)"},
          .writer = Writer{
              .build = build_settlement,
              .audit = audit_settlement,
              .rules = {&kIdentificationRules, &kMergerRules, &kCustomerRules, &kPaymentRules, &kSettlementRules},
              .names_merger = true,
              .blank_sale = Json::object({{"customer", blank::taxpayer()}, {"items", item}})}};
}

DocumentType settlement_v1() {
  using namespace layout;
  DocumentType type = settlement_v2().read_only(1);
  const Shape shape = changed(settlement_layout(), "receptor", "nit", "tipoDocumento numDocumento codDomiciliado");
  type.reader.layout = changed(shape, "resumen", "", "observaciones");
  type.reader.renames = {{"cuerpoDocumento", "fechaEmision", "fechaGeneracion"},
                         {"cuerpoDocumento", "observaciones", "obsItem"},
                         {"resumen", "exportacion", "totalExportacion"}};
  type.print.own_sections = print::kOldExtension;
  return type;
}

}  // namespace sudte::fiscal
