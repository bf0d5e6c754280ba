// 18, evento de retorno: goods or money that come back from a factura, an export or a sujeto excluido's invoice.
#include "fiscal/forms/form.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/priced_audit.hpp"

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

// A return speaks in its original's terms.
Vat returned_vat(const Filing& filing) {
  if (filing.related_type() == "11") return Vat::kExport;
  return filing.related_type() == "14" ? Vat::kExcluded : Vat::kIncluded;
}

Body build_return(Filing& filing) { return build_priced(filing, returned_vat(filing)); }

void audit_return(const Filing& filing, const Field& dte) { audit_priced(filing, dte, returned_vat(filing)); }

void check_returned_shipment(const Filing& filing, const Json& /*sections*/) {
  const Field shipment = filing.sale.field()["export"];
  if (!filing.related_type().empty() && returned_vat(filing) != Vat::kExport && shipment.says_something()) {
    shipment.fault("Solo aplica al retorno de una factura de exportación.");
  }
}

}  // namespace

const Form& return_form() {
  static const Form form{
      .layout = return_layout(),
      .relating = {.types = "01, 11, 14", .adjusts = true, .capped = true},
      .build = build_return,
      .audit = audit_return,
      .check = check_returned_shipment,
  };
  return form;
}

}  // namespace sudte::fiscal
