#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal::layout {

Shape issuer(std::string_view members) { return object("emisor", members); }

Shape related(std::string_view name, std::string_view members) {
  return list(name, 50, members).where("tipoDocumento", code(Catalog::kDocumentTypes));
}

Shape associated_documents() {
  const Shape doctor = object("medico", "nombre nit? docIdentificacion? tipoServicio").where("nombre", text(1, 100));
  return list("otrosDocumentos?", 10, "codDocAsociado descDocumento? detalleDocumento? medico?")
      .where("medico", doctor);
}

Shape third_party_sale() {
  return object("ventaTercero?", "nit? nombre codDomiciliado?").where("nit", untyped_identity(20));
}

Shape third_party_purchase() {
  return object("compraTercero?", "numDocumento nombre").where("numDocumento", untyped_identity(20));
}

Shape lines(std::string_view members, size_t max_size) { return list("cuerpoDocumento", max_size, members); }

Shape payments(std::string_view members) {
  return list("pagos", kMaxPayments, members).where("codigo", code(Catalog::kPaymentMethods));
}

Shape tax_totals(Sign sign) {
  return list("tributos", 100, "codigo descripcion valor")
      .where("codigo", code(Catalog::kTaxes))
      .where("descripcion", text(1, 300))
      .where("valor", money(sign));
}

Shape summary(std::string_view members) {
  return object("resumen", members).where("tributos", tax_totals()).where("pagos", payments());
}

Shape appendix() { return list("apendice?", 10, "campo etiqueta valor").where("valor", text(1, 150)); }

Shape strict_appendix() { return appendix().where("campo", text(2, 25)).where("etiqueta", text(3, 50)); }

Shape old_third_party_sale() { return third_party_sale().without("codDomiciliado"); }

std::string_view customer_section(const Shape& layout) { return layout.has("receptor") ? "receptor" : "documento"; }

std::string_view summary_section(const Shape& layout) { return layout.has("resumen") ? "resumen" : "cuerpoDocumento"; }

}  // namespace sudte::fiscal::layout
