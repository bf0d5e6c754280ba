// 01, factura: a sale to a final consumer. Its prices hold the IVA.
#include "base/text.hpp"
#include "fiscal/forms/form.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/priced_audit.hpp"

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

void check_large_invoice(const Filing& filing, const Json& sections) {
  constexpr Decimal kNeedsCustomer(25'000);
  if (!filing.figures_known() || sections["resumen"]["montoTotalOperacion"].decimal() < kNeedsCustomer) return;
  const std::string rule = "Una factura de $25,000.00 o más exige el nombre y el documento de identidad del cliente.";
  const Json& customer = sections["receptor"];
  if (customer.is_null()) {
    filing.fault("/customer", "/dte/receptor", rule);
    return;
  }
  for (const auto& [member, mh_name] : {std::pair("name", "nombre"), std::pair("document_number", "numDocumento"),
                                        std::pair("document_number", "tipoDocumento")}) {
    if (customer[mh_name].is_null())
      filing.fault(concat("/customer/", member), concat("/dte/receptor/", mh_name), rule);
  }
}

}  // namespace

const Form& invoice_form() {
  static const Form form{
      .layout = invoice_layout(),
      .build = build_priced<Vat::kIncluded>,
      .audit = audit_priced<Vat::kIncluded>,
      .check = check_large_invoice,
  };
  return form;
}

}  // namespace sudte::fiscal
