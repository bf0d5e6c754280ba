// 03, comprobante de crédito fiscal: a sale to a taxpayer. The IVA is added to its prices.
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/priced_audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

Shape tax_credit_layout() {
  using namespace layout;
  return document({
      related(),
      issuer(),
      object("receptor", "nit nrc? nombre codActividad descActividad nombreComercial? direccion telefono? correo?"),
      associated_documents(),
      third_party_sale(),
      lines("numItem tipoItem numeroDocumento? codigo? codTributo? descripcion cantidad uniMedida precioUni montoDescu "
            "ventaNoSuj ventaExenta ventaGravada tributos? psv noGravado"),
      summary("totalNoSuj totalExenta totalGravada subTotalVentas descuNoSuj descuExenta descuGravada "
              "porcentajeDescuento totalDescu tributos? subTotal ivaPerci ivaRete montoTotalOperacion totalNoGravado "
              "totalPagar totalLetras? saldoFavor condicionOperacion pagos? numPagoElectronico? observaciones?"),
      appendix(),
  });
}

void check_customer_nrc(Inspection& document) {
  document.require(
      document.customer, {"nrc"},
      "Un crédito fiscal es para un contribuyente de IVA, y falta su NRC. Si no tiene, emita una factura.");
}

constexpr std::array kTaxCreditList{rule::slip("cliente-sin-nrc", check_customer_nrc, "The customer has no NRC.")};
constexpr RuleSet kTaxCreditRules{"Comprobante de crédito fiscal", kTaxCreditList};

}  // namespace

DocumentType tax_credit_v4() {
  return {.code = TypeCode("03"),
          .version = 4,
          .name = "Comprobante de crédito fiscal",
          .short_name = "Crédito fiscal",
          .abilities = {.allows_contingency = true, .id_space = "sale", .relating = {.usual_types = "04, 08, 09"}},
          .role = {.kind = BookRole::Kind::kSale, .annex = BookRole::Annex::kTaxpayers},
          .reader = {tax_credit_layout()},
          .print = {print::kSaleColumns},
          .writer = Writer{.build = build_priced,
                           .audit = audit_priced,
                           .rules = priced_rules({&kRelatedRules, &kSequelRules, &kThirdPartyRules, &kAssociatedRules,
                                                  &kPaymentRules, &kTaxCreditRules}),
                           .blank_sale = Json::object({{"customer", blank::taxpayer()}, {"items", blank::items()}})}};
}

DocumentType tax_credit_v3() {
  DocumentType type = tax_credit_v4().read_only(3);
  type.reader = {layout::changed(tax_credit_layout(), "resumen", "reteRenta", "observaciones")
                     .with(layout::old_third_party_sale()),
                 {{"resumen", "ivaPerci", "ivaPerci1"}, {"resumen", "ivaRete", "ivaRete1"}}};
  type.print.own_sections = print::kOldExtension;
  return type;
}

}  // namespace sudte::fiscal
