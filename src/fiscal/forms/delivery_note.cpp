// 04, nota de remisión: goods that travel before their invoice. Nothing is payable.
#include "fiscal/forms/form.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/priced_audit.hpp"

namespace sudte::fiscal {
namespace {

Shape delivery_note_layout() {
  using namespace layout;
  return document({
      related(),
      issuer(),
      object("receptor",
             "tipoDocumento numDocumento nrc? nombre codActividad descActividad nombreComercial? direccion? "
             "telefono? correo? bienTitulo"),
      third_party_sale(),
      lines("numItem tipoItem numeroDocumento? codigo? codTributo? descripcion cantidad uniMedida precioUni montoDescu "
            "ventaNoSuj ventaExenta ventaGravada tributos?"),
      summary("totalNoSuj totalExenta totalGravada subTotalVentas descuNoSuj descuExenta descuGravada "
              "porcentajeDescuento totalDescu tributos? subTotal montoTotalOperacion totalLetras? observaciones?"),
      appendix(),
  });
}

Body build_delivery_note(Filing& filing) {
  Body body = build_priced(filing, Vat::kAdded);
  body.customer.set("bienTitulo",
                    read_code(filing.sale.required("goods_title"), filing.catalogs(), Catalog::kGoodsTitles));
  return body;
}

}  // namespace

const Form& delivery_note_form() {
  static const Form form{
      .layout = delivery_note_layout(),
      .build = build_delivery_note,
      .audit = audit_priced<Vat::kAdded>,
  };
  return form;
}

}  // namespace sudte::fiscal
