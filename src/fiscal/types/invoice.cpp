// 01, factura: a sale to a final consumer. Its prices hold the IVA.
#include "base/text.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/priced_audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

Shape invoice_layout() {
  using namespace layout;
  return document({
      related(),
      issuer(),
      object("receptor?",
             "tipoDocumento? numDocumento? nrc? nombre? codActividad? descActividad? direccion? telefono? correo?"),
      associated_documents(),
      third_party_sale(),
      lines("numItem tipoItem numeroDocumento? cantidad codigo? codTributo? uniMedida descripcion precioUni montoDescu "
            "ventaNoSuj ventaExenta ventaGravada tributos? psv noGravado ivaItem"),
      summary("totalNoSuj totalExenta totalGravada subTotalVentas descuNoSuj descuExenta descuGravada "
              "porcentajeDescuento totalDescu tributos? subTotal ivaRete montoTotalOperacion totalNoGravado totalPagar "
              "totalLetras? totalIva saldoFavor condicionOperacion pagos? numPagoElectronico? observaciones?"),
      appendix(),
  });
}

void check_large_invoice(const SaleInput& input, const Json& sections) {
  constexpr Decimal kNeedsCustomer(25'000);
  if (!input.figures_known() || sections["resumen"]["montoTotalOperacion"].decimal() < kNeedsCustomer) return;
  const std::string rule = "Una factura de $25,000.00 o más exige el nombre y el documento de identidad del cliente.";
  const Json& customer = sections["receptor"];
  if (customer.is_null()) {
    input.fault("/customer", "/dte/receptor", rule);
    return;
  }
  for (const auto& [member, mh_name] : {std::pair("name", "nombre"), std::pair("document_number", "numDocumento"),
                                        std::pair("document_number", "tipoDocumento")}) {
    if (customer[mh_name].is_null()) input.fault(concat("/customer/", member), concat("/dte/receptor/", mh_name), rule);
  }
}

}  // namespace

DocumentType invoice_v2() {
  return {.code = TypeCode("01"),
          .version = 2,
          .name = "Factura",
          .vat = Vat::kIncluded,
          .abilities = {.allows_contingency = true,
                        .id_space = "sale",
                        .invalidated_on_any_day = true,
                        .relating = {.usual_types = "04, 08, 09"}},
          .role = {.kind = BookRole::Kind::kSale, .annex = BookRole::Annex::kConsumers},
          .reader = {invoice_layout()},
          .print = {print::kSaleColumns},
          .writer = Writer{.build = build_priced,
                           .audit = audit_priced,
                           .check = check_large_invoice,
                           .rules = priced_rules(
                               {&kRelatedRules, &kSequelRules, &kThirdPartyRules, &kAssociatedRules, &kPaymentRules}),
                           .may_name_issuer = true,
                           .blank_sale = Json::object({{"items", blank::items()}})}};
}

DocumentType invoice_v1() {
  DocumentType type = invoice_v2().read_only(1);
  type.reader = {
      layout::changed(invoice_layout(), "resumen", "reteRenta", "observaciones").with(layout::old_third_party_sale()),
      {{"resumen", "ivaRete", "ivaRete1"}}};
  type.print.own_sections = print::kOldExtension;
  return type;
}

}  // namespace sudte::fiscal
