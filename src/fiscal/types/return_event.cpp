// 18, evento de retorno: goods or money that come back from a factura, an export or a sujeto excluido's invoice.
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/priced_audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/type_rules.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

Shape return_layout() {
  using namespace layout;
  return document({
      related("documentoRelacionado", "tipoDocumento codigoGeneracion fechaEmision"),
      issuer("nit nombre codEstableMH codEstable codPuntoVentaMH codPuntoVenta recintoFiscal tipoRegimen regimen "
             "tipoItemExpor"),
      object("documento?", "tipoDocumento? numDocumento? nombre? codPais? nombrePais? telefono? correo?"),
      third_party_sale(),
      third_party_purchase(),
      lines("numItem tipoItem codigoGeneracion cantidad precioUni descripcion codigo? uniMedida montoDescu codTributo? "
            "ventaNoSuj ventaExenta ventaGravada compra tributos? psv ivaItem noGravado seguro flete ivaRete reteRenta")
          .where("seguro flete", amount()),
      summary(
          "totalNoSuj totalExenta totalGravada totalCompraExcluidos subTotalVentas tributos? totalSeguro? totalFlete? "
          "montoTotalOperacion ivaRete reteRenta? totalNoGravado totalPagar totalLetras? totalNoOnerosas totalIva "
          "saldoFavor"),
      appendix(),
  });
}

// Only the return of an export states a country, which is the export's unless the customer has one.
Body build_return(SaleInput& input) {
  Body body = build_priced(input);
  const bool is_export = input.vat() == Vat::kExport;
  if (body.customer.is_null() || (is_export && !body.customer["codPais"].is_null())) return body;
  const Original* original = is_export ? input.related.front().original : nullptr;
  for (const std::string_view member : {"codPais", "nombrePais"}) {
    body.customer.set(member, original ? original->figures.members["receptor"][member] : Json());
  }
  return body;
}

void check_returned_shipment(const SaleInput& input, const Json& /*sections*/) {
  const Field shipment = input.sale.field()["export"];
  if (!input.related_type().empty() && input.vat() != Vat::kExport && shipment.says_something()) {
    shipment.fault("Solo aplica al retorno de una factura de exportación.");
  }
}

}  // namespace

DocumentType return_event_v1() {
  return {.code = TypeCode("18"),
          .version = 1,
          .name = "Evento de retorno",
          .vat = Vat::kIncluded,
          .abilities = {.numbered = false,
                        .allows_contingency = true,
                        .id_space = "18",
                        .takes_replacement = false,
                        .relating = {.types = "01, 11, 14", .adjusts = true, .capped = true}},
          .role = {.kind = BookRole::Kind::kAdjustment, .subtracts = true},
          .reader = {return_layout()},
          .print = {print::kSaleColumns},
          .writer = Writer{.build = build_return,
                           .audit = audit_priced,
                           .check = check_returned_shipment,
                           .rules = priced_rules({&kRelatedRules, &kThirdPartyRules, &kReturnRules}),
                           .names_merger = true,
                           .blank_sale = blank::adjustment()}};
}

}  // namespace sudte::fiscal
