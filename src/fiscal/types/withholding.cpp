// 07, comprobante de retención: the IVA that the issuer withheld from a supplier, a line for each of their documents.
#include <optional>

#include "base/text.hpp"
#include "fiscal/arithmetic/words.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/audit.hpp"
#include "fiscal/rules/relations.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/type_rules.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

Shape withholding_layout() {
  using namespace layout;
  return document({
      issuer(),
      object("receptor", kTaxpayerMembers),
      lines("numItem tipoDte? tipoGeneracion? numeroDocumento? fechaEmision? montoSujetoGrav codigoRetencionMH "
            "ivaRetenido descripcion?",
            500),
      summary("totalSujetoRetencion totalIva totalIvaRetenido totalLetras? observaciones?"),
      appendix(),
  });
}

// Empty for the codes whose amount the issuer gives.
std::optional<Decimal> withheld_by_rate(std::string_view code, Decimal base) {
  if (code == kOnePercentCode) return base.times(kOnePercent, 2);
  return code == kWholeVatCode ? std::optional(base.times(kVatRate, 2)) : std::nullopt;
}

Decimal read_withheld(const Field& field, const Field& amount, std::string_view code, Decimal base) {
  const auto by_rate = withheld_by_rate(code, base);
  if (!field.present() && by_rate) {
    if (by_rate->is_zero()) amount.fault("Es tan pequeño que la retención no llega a un centavo.");
    return *by_rate;
  }
  if (!code.empty()) field.require();
  const Decimal withheld = read_money(field, Sign::kPositive);
  if (base.is_zero()) return withheld;
  if (by_rate && (withheld - *by_rate).abs() > kCent)
    field.fault(concat("Con esa retención corresponden ", dollars(*by_rate), "."));
  if (withheld > base) field.fault("Supera el monto sujeto a retención.");
  return withheld;
}

bool names_a_document(Reader& item) {
  bool is_named = false;
  for (const std::string_view member : {"document_id", "type", "generation_code", "number", "date"}) {
    is_named = item.optional(member).present() || is_named;
  }
  return is_named;
}

Json read_withheld_line(const Field& field, size_t number, SaleInput& input) {
  Reader item(field);
  const Relation document = names_a_document(item) ? read_relation(item, input) : Relation();
  if (document.original) link_original(input, document);
  const Field amount = item.optional("amount");
  const Decimal base = document.original && !amount.present() ? document.original->figures.net_sales().taxed.rounded(2)
                                                              : read_money(amount.require(), Sign::kPositive);
  if (base.is_zero()) amount.fault("El documento no tiene ventas gravadas.");
  const Field given_code = item.optional("withholding_code");
  const std::string code = given_code.present() ? read_code(given_code, input.catalogs(), Catalog::kVatWithholdings)
                                                : std::string(kOnePercentCode);
  Json line = Json::object({{"numItem", number},
                            {"tipoDte", Json::or_null(document.type)},
                            {"tipoGeneracion", document.number.empty() ? Json() : Json(generation_type(document))},
                            {"numeroDocumento", Json::or_null(document.number)},
                            {"fechaEmision", Json::or_null(document.date)},
                            {"montoSujetoGrav", base},
                            {"codigoRetencionMH", code},
                            {"ivaRetenido", read_withheld(item.optional("withheld"), amount, code, base)},
                            {"descripcion", Json::or_null(item.optional("description").text(1500))}});
  item.finish();
  return line;
}

Body build_withholding(SaleInput& input) {
  Body body{.customer = read_customer(input)};
  Decimal bases;
  Decimal withheld;
  Decimal wholly_withheld;
  for (const Field& item : input.sale.required("items").elements(input.layout()["cuerpoDocumento"].max)) {
    Json line = read_withheld_line(item, body.lines.elements().size() + 1, input);
    bases += line["montoSujetoGrav"].decimal();
    withheld += line["ivaRetenido"].decimal();
    if (line["codigoRetencionMH"].text() == kWholeVatCode) wholly_withheld += line["montoSujetoGrav"].decimal();
    body.lines.push_back(std::move(line));
  }
  body.summary = pick(input.layout()["resumen"], {{"totalSujetoRetencion", bases},
                                                  {"totalIva", wholly_withheld.times(kVatRate, 2)},
                                                  {"totalIvaRetenido", withheld},
                                                  {"totalLetras", in_words(withheld)}});
  return body;
}

Json members_of_withholding(const Figures& document) {
  Json items;
  for (const Json& line : document.members["cuerpoDocumento"].elements()) {
    items.push_back(Json::object({{"type", line["tipoDte"]},
                                  {"number", line["numeroDocumento"]},
                                  {"date", line["fechaEmision"]},
                                  {"description", line["descripcion"]},
                                  {"amount", line["montoSujetoGrav"]},
                                  {"withholding_code", line["codigoRetencionMH"]},
                                  {"withheld", line["ivaRetenido"]}}));
  }
  return Json::object({{"items", std::move(items)}});
}

// totalIva is left to MH, whose texts give it no sure formula.
void audit_withholding(const SaleInput& /*input*/, const Field& dte) {
  const StatedRows lines = rows_of(dte["cuerpoDocumento"]);
  for (const StatedAmounts& line : lines) {
    const auto by_rate = withheld_by_rate(line.field().json()["codigoRetencionMH"].text(), line["montoSujetoGrav"]);
    if (by_rate) line.expect("ivaRetenido", *by_rate);
    line.expect_at_most("ivaRetenido", line["montoSujetoGrav"]);
  }
  const StatedAmounts summary(dte["resumen"]);
  summary.expect("totalSujetoRetencion", column_sum(lines, "montoSujetoGrav"));
  summary.expect("totalIvaRetenido", column_sum(lines, "ivaRetenido"));
}

constexpr auto kWithholdingColumns = std::to_array<print::FormColumn>({
    print::kItem,
    {print::Role::kLabel, {"Tipo de documento", "tipoDte", print::as::document_type}},
    print::kDate,
    print::kDescription,
    {print::Role::kLabel, {"Retención", "codigoRetencionMH", print::as::name<Catalog::kVatWithholdings>}},
    print::amount_column("Monto sujeto a retención", "montoSujetoGrav"),
    print::amount_column("IVA retenido", "ivaRetenido"),
});

}  // namespace

DocumentType withholding_v2() {
  const Json item =
      blank::list_of_one({{"type", "03"}, {"generation_code", ""}, {"date", ""}, {"description", ""}, {"amount", ""}});
  return {.code = TypeCode("07"),
          .version = 2,
          .name = "Comprobante de retención",
          .vat = Vat::kWithheld,
          .abilities = {.allows_contingency = true, .id_space = "07"},
          .role = {.kind = BookRole::Kind::kPurchase, .annex = BookRole::Annex::kWithholdings},
          .reader = {.layout = withholding_layout(), .total = "totalIvaRetenido"},
          .print = {.columns = kWithholdingColumns, .issuer_title = "Emisor (agente de retención)"},
          .writer = Writer{.build = build_withholding,
                           .audit = audit_withholding,
                           .rules = {&kIdentificationRules, &kMergerRules, &kCustomerRules, &kWithholdingRules},
                           .members_of = members_of_withholding,
                           .names_merger = true,
                           .blank_sale = Json::object({{"customer", blank::taxpayer()}, {"items", item}})}};
}

DocumentType withholding_v1() {
  DocumentType type = withholding_v2().read_only(1);
  type.reader.layout = layout::changed(withholding_layout(), "resumen", "", "totalIva observaciones");
  type.reader.renames = {{"emisor", "codEstableMH", "codigoMH"},
                         {"emisor", "codEstable", "codigo"},
                         {"emisor", "codPuntoVentaMH", "puntoVentaMH"},
                         {"emisor", "codPuntoVenta", "puntoVenta"},
                         {"cuerpoDocumento", "tipoGeneracion", "tipoDoc"},
                         {"cuerpoDocumento", "numeroDocumento", "numDocumento"},
                         {"resumen", "totalIvaRetenido", "totalIVAretenido"},
                         {"resumen", "totalLetras", "totalIVAretenidoLetras"}};
  type.print.own_sections = print::kOldExtension;
  return type;
}

}  // namespace sudte::fiscal
