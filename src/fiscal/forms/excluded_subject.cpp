// 14, factura de sujeto excluido: the issuer buys from someone who is not registered for IVA.
#include "fiscal/forms/form.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/priced_audit.hpp"

namespace sudte::fiscal {
namespace {

Shape excluded_subject_layout() {
  using namespace layout;
  return document({
      issuer("nit nrc nombre codActividad descActividad direccion telefono codEstable codPuntoVenta correo"),
      object("receptor", "tipoDocumento numDocumento nombre codActividad? descActividad? direccion telefono? correo?"),
      lines("numItem tipoItem cantidad codigo? uniMedida descripcion precioUni montoDescu compra"),
      summary("totalCompra descu totalDescu subTotal reteRenta totalPagar totalLetras? condicionOperacion pagos? "
              "observaciones?"),
      appendix(),
  });
}

void check_purchase_date(const Filing& filing, const Json& /*sections*/) {
  const Date day = local_date(filing.issued_at);
  const Date today = local_date(filing.context.now);
  if (day.year() / day.month() + std::chrono::months(1) < today.year() / today.month()) {
    filing.log().add("/issued_at", "Una factura de sujeto excluido no puede tener fecha anterior al mes pasado.");
  }
}

}  // namespace

const Form& excluded_subject_form() {
  static const Form form{
      .layout = excluded_subject_layout(),
      .build = build_priced<Vat::kExcluded>,
      .audit = audit_priced<Vat::kExcluded>,
      .check = check_purchase_date,
  };
  return form;
}

}  // namespace sudte::fiscal
