// 09, documento contable de liquidación: a card acquirer pays a merchant for a period, less its commission and 2% of
// IVA.
#include <algorithm>

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/arithmetic/words.hpp"
#include "fiscal/input/attachments.hpp"
#include "fiscal/input/customer.hpp"
#include "fiscal/input/dates.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/rules/audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

constexpr Decimal kAdvanceRate = Decimal::scaled(2, 2);
constexpr Decimal kHundred(100);

Shape settlement_statement_layout() {
  using namespace layout;
  return document({
      issuer(),
      object("receptor",
             "nit nrc? nombre codActividad descActividad nombreComercial? tipoEstablecimiento direccion? "
             "telefono? correo"),
      object("cuerpoDocumento",
             "periodoLiquidacionFechaInicio periodoLiquidacionFechaFin codLiquidacion? cantidadDoc? valorOperaciones "
             "montoSinPercepcion? descripSinPercepcion? subTotal iva montoSujetoPercepcion ivaPercibido comision "
             "porcentComision ivaComision liquidoApagar totalLetras observaciones?")
          .where("subTotal", money(Sign::kPositive))
          .where("observaciones", text(1, 1000)),
      object("extension", "nombEntrega docuEntrega codEmpleado?"),
      strict_appendix(),
  });
}

std::pair<std::string, std::string> read_period(const Field& field, Instant now) {
  if (!field.present()) return {};
  Reader period(field);
  const auto from = read_document_date(period.required("from"), now);
  const auto to = read_document_date(period.required("to"), now);
  period.finish();
  return {from ? date_text(*from) : "", to ? date_text(*to) : ""};
}

struct Commission {
  Decimal amount;
  Decimal percent;
};

// Whichever of the two is left out follows from the other.
Commission read_commission(Reader& sale, Decimal base) {
  const Field amount = sale.optional("commission");
  const Field percent = sale.optional("commission_percent");
  Commission commission{read_money(amount), read_money(percent)};
  if (commission.percent > kHundred) percent.fault("No puede ser mayor que 100.");
  if (!amount.present()) commission.amount = base.times_ratio(commission.percent, kHundred, 2);
  if (!percent.present() && base > Decimal()) {
    commission.percent = std::min(commission.amount.times_ratio(kHundred, base, 2), kHundred);
  }
  return commission;
}

Json read_deliverer(SaleInput& input) {
  const Field given = input.sale.optional("delivered_by");
  const Shape& shape = input.layout()["extension"];
  Json deliverer = read_in_english(given.says_something() ? given : given.muted(), shape, input.catalogs());
  if (given.says_something()) return deliverer;
  const Person& responsible = input.context.issuer.responsible;
  return pick(shape, {{"nombEntrega", responsible.name}, {"docuEntrega", responsible.document_number}});
}

Body build_settlement_statement(SaleInput& input) {
  Reader& sale = input.sale;
  Body body{.customer = read_customer(input), .extension = read_deliverer(input)};
  const auto [from, to] = read_period(sale.required("period"), input.context.now);
  const Field amount = sale.required("amount");
  Reader unperceived(sale.optional("without_perception"));
  const Decimal operations = read_money(amount, Sign::kPositive);
  const Decimal left_out = read_money(unperceived.optional("amount"));
  const Decimal subtotal = operations - left_out;
  const Decimal base = subtotal.divided_by(kOnePlusVat, 2);
  const Decimal perceived = base.times(kAdvanceRate, 2);
  const Commission commission = read_commission(sale, base);
  const Decimal commission_vat = commission.amount.times(kVatRate, 2);
  const Decimal payable = operations - commission.amount - commission_vat - perceived;
  if (perceived <= Decimal()) amount.fault("Descontado without_perception, no queda un centavo de IVA que percibir.");
  if (payable <= Decimal()) amount.fault("Descontados la comisión y el IVA, no queda nada que pagar.");

  body.lines = pick(input.layout()["cuerpoDocumento"],
                    {{"periodoLiquidacionFechaInicio", from},
                     {"periodoLiquidacionFechaFin", to},
                     {"codLiquidacion", Json::or_null(sale.optional("settlement_code").text(30))},
                     {"cantidadDoc", sale.optional("document_count").integer(1, 999'999'999)},
                     {"valorOperaciones", operations},
                     {"montoSinPercepcion", left_out},
                     {"descripSinPercepcion", Json::or_null(unperceived.optional("description").text(100))},
                     {"subTotal", subtotal},
                     {"iva", subtotal - base},
                     {"montoSujetoPercepcion", base},
                     {"ivaPercibido", perceived},
                     {"comision", commission.amount},
                     {"porcentComision", commission.percent},
                     {"ivaComision", commission_vat},
                     {"liquidoApagar", payable},
                     {"totalLetras", in_words(payable)}});
  unperceived.finish();
  return body;
}

Json members_of_statement(const Figures& document) {
  const Json& body = document.members["cuerpoDocumento"];
  return Json::object(
      {{"period",
        Json::object({{"from", body["periodoLiquidacionFechaInicio"]}, {"to", body["periodoLiquidacionFechaFin"]}})},
       {"amount", body["valorOperaciones"]},
       {"without_perception",
        Json::object({{"amount", body["montoSinPercepcion"]}, {"description", body["descripSinPercepcion"]}})},
       {"commission", body["comision"]},
       {"commission_percent", body["porcentComision"]},
       {"settlement_code", body["codLiquidacion"]},
       {"document_count", body["cantidadDoc"]},
       {"delivered_by", in_english(document.members["extension"])}});
}

constexpr std::array kStatementList{
    rule::refused("IV.107.2", "Its period does not end before it starts."),
    rule::unsure("IV.47.2 to 50, II.47", "The customer has an address."),
};
constexpr RuleSet kStatementRules{"Documento contable de liquidación", kStatementList};

void audit_settlement_statement(const SaleInput& /*input*/, const Field& dte) {
  const StatedAmounts body(dte["cuerpoDocumento"]);
  body.expect("subTotal", body["valorOperaciones"] - body["montoSinPercepcion"]);
  body.expect_cents("montoSujetoPercepcion", body["subTotal"].divided_by(kOnePlusVat));
  body.expect("iva", body["subTotal"] - body["montoSujetoPercepcion"]);
  body.expect_cents("ivaPercibido", body["montoSujetoPercepcion"].times(kAdvanceRate));
  body.expect_cents("ivaComision", body["comision"].times(kVatRate));
  body.expect("liquidoApagar",
              body["valorOperaciones"] - body["comision"] - body["ivaComision"] - body["ivaPercibido"]);
}

void check_period(const SaleInput& input, const Json& sections) {
  const std::string& from = sections["cuerpoDocumento"]["periodoLiquidacionFechaInicio"].text();
  const std::string& to = sections["cuerpoDocumento"]["periodoLiquidacionFechaFin"].text();
  if (!to.empty() && to < from) {
    input.fault("/period/to", "/dte/cuerpoDocumento/periodoLiquidacionFechaFin",
                "El período termina antes de empezar.");
  }
}

constexpr auto kSettledPeriod = std::to_array<print::Field>({
    {"Inicio del período", "periodoLiquidacionFechaInicio"},
    {"Fin del período", "periodoLiquidacionFechaFin"},
    {"Código de liquidación", "codLiquidacion"},
    {"Cantidad de documentos", "cantidadDoc"},
    {"Valores no sujetos a percepción", "descripSinPercepcion"},
});

constexpr auto kSettledBy = std::to_array<print::Field>({
    {"Nombre", "nombEntrega"},
    {"Documento", "docuEntrega"},
    {"Código de empleado", "codEmpleado"},
});

constexpr auto kSettlementSections = std::to_array<print::FormSection>({
    {"Liquidación", "cuerpoDocumento", kSettledPeriod},
    {"Responsable de la liquidación", "extension", kSettledBy},
});

}  // namespace

DocumentType settlement_statement_v2() {
  return {.code = TypeCode("09"),
          .version = 2,
          .name = "Documento contable de liquidación",
          .abilities = {.id_space = "09"},
          .role = {.annex = BookRole::Annex::kAdvances},
          .reader = {.layout = settlement_statement_layout(), .total = "liquidoApagar"},
          .print = {.own_sections = kSettlementSections, .receiver_title = "Receptor (afiliado)"},
          .writer = Writer{.build = build_settlement_statement,
                           .audit = audit_settlement_statement,
                           .check = check_period,
                           .rules = {&kIdentificationRules, &kCustomerRules, &kStatementRules},
                           .members_of = members_of_statement,
                           .blank_sale = Json::object({{"customer", blank::taxpayer()},
                                                       {"period", Json::object({{"from", ""}, {"to", ""}})},
                                                       {"amount", ""},
                                                       {"commission", ""}})}};
}

DocumentType settlement_statement_v1() {
  DocumentType type = settlement_statement_v2().read_only(1);
  type.reader.renames = {
      {"emisor", "codEstableMH", "codigoMH"},        {"emisor", "codEstable", "codigo"},
      {"emisor", "codPuntoVentaMH", "puntoVentaMH"}, {"emisor", "codPuntoVenta", "puntoVentaContri"},
      {"receptor", "codEstableMH", "codigoMH"},      {"receptor", "codPuntoVentaMH", "puntoVentaMH"}};
  return type;
}

}  // namespace sudte::fiscal
