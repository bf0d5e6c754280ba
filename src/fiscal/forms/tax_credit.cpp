// 03, comprobante de crédito fiscal: a sale to a taxpayer. The IVA is added to its prices.
#include "fiscal/forms/form.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/priced_audit.hpp"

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

}  // namespace

const Form& tax_credit_form() {
  static const Form form{
      .layout = tax_credit_layout(),
      .build = build_priced<Vat::kAdded>,
      .audit = audit_priced<Vat::kAdded>,
  };
  return form;
}

}  // namespace sudte::fiscal
