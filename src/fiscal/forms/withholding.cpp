// 07, comprobante de retención: the IVA that the issuer withheld from a supplier, a line for each of their documents.
#include <optional>

#include "base/text.hpp"
#include "fiscal/figures/net_sales.hpp"
#include "fiscal/figures/words.hpp"
#include "fiscal/forms/form.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/relations.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/rules/audit.hpp"
#include "fiscal/rules/relations.hpp"

namespace sudte::fiscal {
namespace {

// CAT-006.
constexpr std::string_view kOnePercentCode = "22";
constexpr std::string_view kWholeVatCode = "C4";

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
    field.fault(concat("Con ese código corresponden ", dollars(*by_rate), "."));
  if (withheld > base) field.fault("Supera el monto sujeto a retención.");
  return withheld;
}

Json read_withheld_line(const Field& field, size_t number, Filing& filing) {
  Reader item(field);
  const Relation document = read_relation(item, filing);
  if (document.original) link_original(filing, document);
  const Field amount = item.optional("amount");
  const Decimal base = document.original && !amount.present() ? net_sales_of(document.original->dte).taxed.rounded(2)
                                                              : read_money(amount.require(), Sign::kPositive);
  if (base.is_zero()) amount.fault("El documento no tiene ventas gravadas.");
  const Field given_code = item.optional("withholding_code");
  const std::string code = given_code.present() ? read_code(given_code, filing.catalogs(), Catalog::kVatWithholdings)
                                                : std::string(kOnePercentCode);
  Json line = Json::object({{"numItem", number},
                            {"tipoDte", document.type},
                            {"tipoGeneracion", generation_type(document)},
                            {"numeroDocumento", document.number},
                            {"fechaEmision", document.date},
                            {"montoSujetoGrav", base},
                            {"codigoRetencionMH", code},
                            {"ivaRetenido", read_withheld(item.optional("withheld"), amount, code, base)},
                            {"descripcion", item.required("description").text(1500)}});
  item.finish();
  return line;
}

Body build_withholding(Filing& filing) {
  Body body{.customer = read_customer(filing)};
  Decimal bases;
  Decimal withheld;
  Decimal wholly_withheld;
  for (const Field& item : filing.sale.required("items").elements(filing.layout()["cuerpoDocumento"].max)) {
    Json line = read_withheld_line(item, body.lines.elements().size() + 1, filing);
    bases += line["montoSujetoGrav"].decimal();
    withheld += line["ivaRetenido"].decimal();
    if (line["codigoRetencionMH"].text() == kWholeVatCode) wholly_withheld += line["montoSujetoGrav"].decimal();
    body.lines.push_back(std::move(line));
  }
  body.summary = pick(filing.layout()["resumen"], {{"totalSujetoRetencion", bases},
                                                   {"totalIva", wholly_withheld.times(kVatRate, 2)},
                                                   {"totalIvaRetenido", withheld},
                                                   {"totalLetras", in_words(withheld)}});
  return body;
}

// totalIva is left to MH, whose texts give it no sure formula.
void audit_withholding(const Filing& /*filing*/, const Field& dte) {
  const FigureRows lines = rows_of(dte["cuerpoDocumento"]);
  for (const Figures& line : lines) {
    const auto by_rate = withheld_by_rate(line.field().json()["codigoRetencionMH"].text(), line["montoSujetoGrav"]);
    if (by_rate) line.expect("ivaRetenido", *by_rate);
    line.expect_at_most("ivaRetenido", line["montoSujetoGrav"]);
  }
  const Figures summary(dte["resumen"]);
  summary.expect("totalSujetoRetencion", column_sum(lines, "montoSujetoGrav"));
  summary.expect("totalIvaRetenido", column_sum(lines, "ivaRetenido"));
}

}  // namespace

const Form& withholding_form() {
  static const Form form{.layout = withholding_layout(), .build = build_withholding, .audit = audit_withholding};
  return form;
}

}  // namespace sudte::fiscal
