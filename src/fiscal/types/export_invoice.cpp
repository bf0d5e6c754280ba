// 11, factura de exportación: IVA at 0%, with freight and insurance.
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

Body build_export(SaleInput& input) {
  Body body = build_priced(input);
  const std::string& incoterm = input.shipment.incoterm;
  body.summary.set("codIncoterms", Json::or_null(incoterm));
  body.summary.set("descIncoterms", Json::or_null(input.catalogs().name_of(Catalog::kIncoterms, incoterm)));
  return body;
}

constexpr std::array kExportColumns{print::kItem,  print::kQuantity, print::kUnit,   print::kDescription,
                                    print::kPrice, print::kDiscount, print::kCharge, print::kTaxed};

}  // namespace

DocumentType export_invoice_v3() {
  const Json customer = blank::person({{"document_type", "37"},
                                       {"country", ""},
                                       {"person_type", 2},
                                       {"activity", ""},
                                       {"address", Json::object({{"street", ""}})}});
  const Json shipment = Json::object({{"incoterm", ""}, {"customs_facility", ""}, {"regime", ""}});
  return {.code = TypeCode("11"),
          .version = 3,
          .name = "Factura de exportación",
          .vat = Vat::kExport,
          .abilities = {.allows_contingency = true,
                        .id_space = "sale",
                        .invalidated_on_any_day = true,
                        .relating = {.usual_types = "04"}},
          .role = {.kind = BookRole::Kind::kSale, .annex = BookRole::Annex::kConsumers},
          .reader = {export_layout()},
          .print = {kExportColumns},
          .writer = Writer{
              .build = build_export,
              .audit = audit_priced,
              .rules = priced_rules(
                  {&kRelatedRules, &kSequelRules, &kThirdPartyRules, &kAssociatedRules, &kPaymentRules, &kExportRules}),
              .blank_sale = Json::object({{"customer", customer}, {"items", blank::items()}, {"export", shipment}})}};
}

// MH published no version 2.
DocumentType export_invoice_v1() {
  using namespace layout;
  DocumentType type = export_invoice_v3().read_only(1);
  Shape customer = export_layout()["receptor"];
  customer.nullable = true;
  Shape shape =
      export_layout().without("documentoRelacionado compraTercero").with(customer).with(old_third_party_sale());
  shape = changed(shape, "emisor", "", "tipoRegimen");
  shape = changed(shape, "cuerpoDocumento", "", "tipoItem numeroDocumento codTributo");
  type.reader = {changed(shape, "resumen", "seguro?", "tributos totalNoOnerosas saldoFavor"),
                 {{"identificacion", "motivoContin", "motivoContigencia"}, {"resumen", "descuGravada", "descuento"}}};
  return type;
}

}  // namespace sudte::fiscal
