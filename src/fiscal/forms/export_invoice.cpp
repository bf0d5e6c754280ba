// 11, factura de exportación: IVA at 0%, with freight and insurance.
#include "fiscal/forms/form.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/priced_audit.hpp"

namespace sudte::fiscal {
namespace {

Shape export_layout() {
  using namespace layout;
  return document({
      related(),
      issuer("nit nrc nombre codActividad descActividad nombreComercial direccion telefono correo codEstable "
             "codPuntoVenta tipoItemExpor recintoFiscal tipoRegimen regimen"),
      object("receptor",
             "nombre tipoDocumento numDocumento descActividad nombreComercial? codPais nombrePais complemento "
             "tipoPersona telefono? correo?"),
      list("otrosDocumentos?", 20,
           "codDocAsociado descDocumento? detalleDocumento? placaTrans? modoTransp? numConductor? nombreConductor?"),
      third_party_sale(),
      third_party_purchase(),
      lines("numItem tipoItem numeroDocumento? cantidad codigo? codTributo? uniMedida descripcion precioUni montoDescu "
            "ventaGravada tributos? noGravado"),
      summary("totalGravada descuGravada porcentajeDescuento totalDescu seguro flete? tributos? montoTotalOperacion "
              "totalNoGravado totalNoOnerosas totalPagar totalLetras? saldoFavor condicionOperacion pagos? "
              "codIncoterms? descIncoterms? numPagoElectronico? observaciones?"),
      appendix(),
  });
}

Body build_export(Filing& filing) {
  Body body = build_priced(filing, Vat::kExport);
  const std::string& incoterm = filing.shipment.incoterm;
  body.summary.set("codIncoterms", Json::or_null(incoterm));
  body.summary.set("descIncoterms", Json::or_null(filing.catalogs().name_of(Catalog::kIncoterms, incoterm)));
  return body;
}

}  // namespace

const Form& export_form() {
  static const Form form{.layout = export_layout(), .build = build_export, .audit = audit_priced<Vat::kExport>};
  return form;
}

}  // namespace sudte::fiscal
