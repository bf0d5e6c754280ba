#include "fiscal/types/notes.hpp"

#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/print/columns.hpp"
#include "fiscal/rules/priced_audit.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types/blank_sales.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

Shape note_layout(std::string_view summary_members) {
  using namespace layout;
  return document({
      related("documentoRelacionado"),
      issuer("nit nrc nombre codActividad descActividad nombreComercial direccion telefono correo"),
      object("receptor", kTaxpayerMembers),
      third_party_sale(),
      lines("numItem tipoItem numeroDocumento cantidad codigo? codTributo? uniMedida descripcion precioUni montoDescu "
            "ventaNoSuj ventaExenta ventaGravada tributos? noGravado ivaPerci totalIva ivaRete")
          .where("ivaPerci totalIva ivaRete", amount()),
      summary(summary_members),
      strict_appendix(),
  });
}

bool adjusts_withholding(const SaleInput& input) { return input.vat() == Vat::kWithheld; }

// CAT-006. The original's, when all of its lines agree.
std::string read_adjusted_withholding_code(SaleInput& input) {
  const Field field = input.sale.optional("withholding_code");
  if (field.present()) return read_code(field, input.catalogs(), Catalog::kVatWithholdings);
  std::string code;
  bool agree = true;
  if (const Original* original = input.related.front().original) {
    for (const LineFigures& line : original->figures.lines) {
      const std::string& own = line.withholding_code;
      agree = agree && (code.empty() || code == own);
      code = own;
    }
  }
  if (code.empty() || !agree)
    field.fault("Indique el código de la retención que se ajusta (CAT-006: `22`, `C4` o `C9`).");
  return code;
}

Body build_note(SaleInput& input) {
  Body body = build_priced(input);
  if (adjusts_withholding(input)) body.summary.set("codigoRetencionMH", read_adjusted_withholding_code(input));
  return body;
}

void audit_note(const SaleInput& input, const Field& dte) {
  const Field code = dte["resumen"]["codigoRetencionMH"];
  if (code.present() != adjusts_withholding(input)) {
    code.fault("Lo llevan las notas que ajustan un comprobante de retención, y solo ellas.");
  }
  // MH's rules for the figures of a note on a comprobante de retención contradict each other, so MH alone judges those.
  if (!adjusts_withholding(input)) audit_priced(input, dte);
}

}  // namespace

DocumentType note_v4(std::string_view summary_members) {
  return {.version = 4,
          .abilities = {.allows_contingency = true, .relating = {.types = "03, 07", .adjusts = true}},
          .role = {.kind = BookRole::Kind::kAdjustment, .annex = BookRole::Annex::kTaxpayers},
          .reader = {note_layout(summary_members)},
          .print = {print::kSaleColumns},
          .writer = Writer{
              .build = build_note,
              .audit = audit_note,
              .rules = priced_rules({&kMergerRules, &kRelatedRules, &kThirdPartyRules, &kPaymentRules, &kNoteRules}),
              .names_merger = true,
              .blank_sale = blank::adjustment()}};
}

// It is laid out like the crédito fiscal of its day, with global discounts and no figures of IVA on its lines.
DocumentType note_v3(const DocumentType& v4) {
  using namespace layout;
  DocumentType type = v4.read_only(3);
  Shape shape = changed(v4.reader.layout, "receptor", "nit", "tipoDocumento numDocumento").with(old_third_party_sale());
  shape = changed(shape, "cuerpoDocumento", "", "noGravado ivaPerci totalIva ivaRete");
  shape = changed(shape, "resumen", "descuNoSuj descuExenta descuGravada subTotal reteRenta",
                  "montoTotalOperacion totalIva totalNoGravado observaciones codigoRetencionMH");
  // Its montoTotalOperacion comes after what is withheld and perceived, as a totalPagar does.
  type.reader = {std::move(shape),
                 {{"resumen", "totalPagar", "montoTotalOperacion"},
                  {"resumen", "ivaPerci", "ivaPerci1"},
                  {"resumen", "ivaRete", "ivaRete1"}}};
  type.print.own_sections = print::kOldExtension;
  return type;
}

}  // namespace sudte::fiscal
