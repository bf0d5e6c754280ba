// 05 and 06, notas de crédito y de débito: they lower or raise a crédito fiscal or a comprobante de retención.
#include "fiscal/forms/form.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/output/priced.hpp"
#include "fiscal/rules/priced_audit.hpp"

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

bool adjusts_withholding(const Filing& filing) { return filing.related_type() == "07"; }

// CAT-006. The original's, when all of its lines agree.
std::string read_adjusted_withholding_code(Filing& filing) {
  const Field field = filing.sale.optional("withholding_code");
  if (field.present()) return read_code(field, filing.catalogs(), Catalog::kVatWithholdings);
  std::string code;
  bool agree = true;
  if (const Original* original = filing.related.front().original) {
    for (const Json& line : original->dte["cuerpoDocumento"].elements()) {
      const std::string& own = line["codigoRetencionMH"].text();
      agree = agree && (code.empty() || code == own);
      code = own;
    }
  }
  if (code.empty() || !agree) field.fault("Indique el código de la retención que se ajusta (CAT-006): 22, C4 o C9.");
  return code;
}

Body build_note(Filing& filing) {
  if (!adjusts_withholding(filing)) return build_priced(filing, Vat::kAdded);
  Body body = build_priced(filing, Vat::kWithheld);
  body.summary.set("codigoRetencionMH", read_adjusted_withholding_code(filing));
  return body;
}

void audit_note(const Filing& filing, const Field& dte) {
  const Field code = dte["resumen"]["codigoRetencionMH"];
  if (code.present() != adjusts_withholding(filing)) {
    code.fault("Lo llevan las notas que ajustan un comprobante de retención, y solo ellas.");
  }
  // MH's rules for the figures of a note on a comprobante de retención contradict each other, so MH alone judges those.
  if (!adjusts_withholding(filing)) audit_priced(filing, dte, Vat::kAdded);
}

Form note_form(std::string_view summary_members, bool capped) {
  return {.layout = note_layout(summary_members),
          .relating = {.types = "03, 07", .adjusts = true, .capped = capped},
          .build = build_note,
          .audit = audit_note};
}

}  // namespace

const Form& credit_note_form() {
  static const Form form = note_form(
      "totalNoSuj totalExenta totalGravada subTotalVentas totalDescu tributos? montoTotalOperacion ivaPerci totalIva "
      "ivaRete totalNoGravado totalPagar totalLetras? condicionOperacion observaciones? codigoRetencionMH?",
      true);
  return form;
}

const Form& debit_note_form() {
  static const Form form = note_form(
      "totalNoSuj totalExenta totalGravada subTotalVentas totalDescu tributos? ivaPerci totalIva ivaRete "
      "montoTotalOperacion totalNoGravado totalPagar totalLetras? condicionOperacion numPagoElectronico? "
      "observaciones? codigoRetencionMH?",
      false);
  return form;
}

}  // namespace sudte::fiscal
