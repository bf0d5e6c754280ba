// 04, nota de remisión: goods that travel before their invoice. Nothing is payable.
#include <algorithm>
#include "base/text.hpp"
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

Body build_delivery_note(SaleInput& input) {
  Body body = build_priced(input);
  body.customer.set("bienTitulo",
                    read_code(input.sale.required("goods_title"), input.catalogs(), Catalog::kGoodsTitles));
  return body;
}

// An export travels at 0%. A sale that names tax 20 gets it all the same, with a warning.
Vat vat_of_delivery(const SaleInput& input) {
  if (input.related_type().text() != "11") return Vat::kAdded;
  const Json& sale = input.sale.field().json();
  const auto is_vat = [](const Json& tax) { return trimmed((tax.is_object() ? tax["code"] : tax).text()) == kVatCode; };
  const auto names_vat = [&](const Json& line) {
    return std::ranges::any_of(line[input.passes_through ? "tributos" : "taxes"].elements(), is_vat);
  };
  const Json& lines = input.passes_through ? sale["dte"]["cuerpoDocumento"] : sale["items"];
  return std::ranges::any_of(lines.elements(), names_vat) ? Vat::kAdded : Vat::kExport;
}

}  // namespace

DocumentType delivery_note_v4() {
  return {.code = TypeCode("04"),
          .version = 4,
          .name = "Nota de remisión",
          .abilities = {.allows_contingency = true, .id_space = "04", .relating = {.usual_types = "01, 03, 11"}},
          .role = {.annex = BookRole::Annex::kAnnulledOnly},
          .reader = {.layout = delivery_note_layout(), .total = "montoTotalOperacion"},
          .print = {print::kSaleColumns},
          .writer = Writer{
              .build = build_delivery_note,
              .audit = audit_priced,
              .rules = priced_rules({&kRelatedRules, &kSequelRules, &kThirdPartyRules, &kDeliveryNoteRules}),
              .vat = vat_of_delivery,
              .may_name_issuer = true,
              .blank_sale =
                  Json::object({{"customer", blank::taxpayer()}, {"goods_title", ""}, {"items", blank::items()}})}};
}

DocumentType delivery_note_v3() {
  DocumentType type = delivery_note_v4().read_only(3);
  type.reader.layout =
      layout::changed(delivery_note_layout(), "resumen", "", "observaciones").with(layout::old_third_party_sale());
  type.print.own_sections = print::kOldExtension;
  return type;
}

}  // namespace sudte::fiscal
