// 17, evento de operaciones especiales: a month's simplified invoices or internal control vouchers.
#include "fiscal/arithmetic/totals.hpp"
#include "fiscal/arithmetic/words.hpp"
#include "fiscal/input/dates.hpp"
#include "fiscal/input/items.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/type_rules.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

constexpr int64_t kMostVouchers = 999'999'999;

Shape special_operations_layout() {
  using namespace layout;
  return document({
      issuer("nit nombre"),
      lines(
          "numItem codigoGeneracionRef? tipoDocumento numDocumento? fechaEmision? cantidad descripcion docDel? docAl? "
          "precioUni ventaNoSuj ventaExenta ventaGravada tributos?")
          .where("tipoDocumento", code(Catalog::kSpecialOperations))
          .where("numDocumento", text(1, 36))
          .where("cantidad", integer(1, kMostVouchers)),
      summary("totalNoSuj totalExenta totalGravada subTotal tributos? total totalLetras?"),
      appendix(),
  });
}

GenerationCode read_earlier_event(const Field& field, const SaleInput& input) {
  const Original* event = find_original(input, field.token());
  return event ? event->figures.generation_code : read_generation_code(field);
}

// Adds the item's line to the basket, and returns all but the figures, which are known once the basket is totalled.
Json read_operation(const Field& field, const SaleInput& input, Basket& basket) {
  Reader item(field);
  Line& line = basket.lines.emplace_back();
  line.quantity = Decimal(item.required("quantity").integer(1, kMostVouchers).value_or(0));
  line.price = read_amount(item.required("unit_price"));
  line.status = read_tax_status(item.optional("tax_status"));
  const auto date = read_document_date(item.optional("date"), input.context.now);
  Json json = pick(input.layout()["cuerpoDocumento"],
                   {{"numItem", basket.lines.size()},
                    {"codigoGeneracionRef", Json::or_null(read_earlier_event(item.optional("earlier_event"), input))},
                    {"tipoDocumento", read_code(item.required("type"), input.catalogs(), Catalog::kSpecialOperations)},
                    {"numDocumento", Json::or_null(item.optional("number").text(36))},
                    {"fechaEmision", date ? Json(date_text(*date)) : Json()},
                    {"cantidad", line.quantity},
                    {"descripcion", item.required("description").text(1500)},
                    {"docDel", Json::or_null(item.optional("first_number").text(36))},
                    {"docAl", Json::or_null(item.optional("last_number").text(36))}});
  item.finish();
  return json;
}

Body build_special_operations(SaleInput& input) {
  Basket basket{.prices_include_vat = input.sale.optional("prices_include_vat").boolean().value_or(false)};
  Json::Array lines;
  for (const Field& item : input.sale.required("items").elements(input.layout()["cuerpoDocumento"].max)) {
    lines.push_back(read_operation(item, input, basket));
  }
  const Totals totals = compute_totals(basket, input.catalogs());
  for (size_t at = 0; at < lines.size(); ++at) {
    const Line& line = basket.lines[at];
    lines[at].set("precioUni", line.price);
    lines[at].set("ventaNoSuj", line.amount_if(TaxStatus::kNotSubject));
    lines[at].set("ventaExenta", line.amount_if(TaxStatus::kExempt));
    lines[at].set("ventaGravada", line.amount_if(TaxStatus::kTaxed));
    if (const auto taxes = tax_codes(line, basket.vat); !taxes.empty()) lines[at].set("tributos", taxes);
  }
  return {.lines = std::move(lines),
          .summary = Json::object({{"totalNoSuj", totals.sales.not_subject},
                                   {"totalExenta", totals.sales.exempt},
                                   {"totalGravada", totals.sales.taxed},
                                   {"subTotal", totals.subtotal()},
                                   {"tributos", tax_totals_json(totals.taxes)},
                                   {"total", totals.operation},
                                   {"totalLetras", in_words(totals.operation)}})};
}

// Whether the IVA is a tax of its own or inside the prices is left to the issuer: MH gives no formula.
void audit_special_operations(const SaleInput& input, const Field& dte) {
  const StatedRows lines = rows_of(dte["cuerpoDocumento"]);
  const StatedAmounts summary(dte["resumen"]);
  for (const StatedAmounts& line : lines) audit_line_amount(line);
  summary.expect_cents("totalNoSuj", column_sum(lines, "ventaNoSuj"));
  summary.expect_cents("totalExenta", column_sum(lines, "ventaExenta"));
  summary.expect_cents("totalGravada", column_sum(lines, "ventaGravada"));
  summary.expect("subTotal", summary["totalNoSuj"] + summary["totalExenta"] + summary["totalGravada"]);
  summary.expect("total", summary["subTotal"] + audit_taxes(lines, summary, summary["totalGravada"], input.catalogs()));
}

constexpr auto kSpecialOperationColumns = std::to_array<print::FormColumn>({
    print::kItem,
    {print::Role::kLabel, {"Tipo de documento", "tipoDocumento", print::as::document_type}},
    print::kDate,
    print::kQuantity,
    print::kDescription,
    print::kPrice,
    print::kNotSubject,
    print::kExempt,
    print::kTaxed,
});

}  // namespace

DocumentType special_operations_v1() {
  const Json item = blank::list_of_one({{"type", "02"},
                                        {"first_number", ""},
                                        {"last_number", ""},
                                        {"description", ""},
                                        {"quantity", 1},
                                        {"unit_price", ""}});
  return {.code = TypeCode("17"),
          .version = 1,
          .name = "Evento de operaciones especiales",
          .abilities = {.numbered = false, .id_space = "17", .takes_replacement = false},
          .role = {.annex = BookRole::Annex::kSpecialOperations},
          .reader = {.layout = special_operations_layout(), .total = "total"},
          .print = {kSpecialOperationColumns},
          .writer = Writer{.build = build_special_operations,
                           .audit = audit_special_operations,
                           .rules = {&kIdentificationRules, &kSpecialOperationRules},
                           .blank_sale = Json::object({{"items", item}})}};
}

}  // namespace sudte::fiscal
