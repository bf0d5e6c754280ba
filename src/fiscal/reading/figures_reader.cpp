#include "fiscal/reading/figures_reader.hpp"

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/layout/sections.hpp"
#include "fiscal/reading/strict_object.hpp"

namespace sudte::fiscal {
namespace {

constexpr int64_t kDeferredTransmission = 2;  // CAT-004.
constexpr int64_t kNotDomiciled = 2;          // CAT-032.

std::optional<Party> read_party(const StrictObject& party) {
  if (!party.exists()) return std::nullopt;
  const Json& address = party.value("direccion");
  const Json& person_type = party.value("tipoPersona");
  const bool has_nit = party.has("nit");
  return Party{.name = party.text("nombre"),
               .trade_name = party.text("nombreComercial"),
               .document_type = has_nit ? std::string(kNit) : party.text("tipoDocumento"),
               .document_number = party.text(has_nit ? "nit" : "numDocumento"),
               .nrc = party.text("nrc"),
               .activity_code = party.text("codActividad"),
               .activity = party.text("descActividad"),
               .phone = party.text("telefono"),
               .email = party.text("correo"),
               .country = party.text("codPais"),
               .person_type = person_type.is_null() ? std::nullopt : std::optional(person_type.integer()),
               .address = {address["departamento"].text(), address["municipio"].text(), address["distrito"].text(),
                           party.has("complemento") ? party.text("complemento") : address["complemento"].text()}};
}

LineFigures read_line_figures(const StrictObject& line) {
  std::vector<std::string> taxes;
  for (const Json& code : line.value("tributos").elements()) taxes.push_back(code.text());
  return {.description = line.text("descripcion"),
          .reference = line.text(line.has("numeroDocumento") ? "numeroDocumento" : "codigoGeneracion"),
          .kind = line.value("tipoItem").integer(),
          .code = line.text("codigo"),
          .unit = line.value("uniMedida").integer(),
          .taxes = std::move(taxes),
          .own_tax = line.text("codTributo"),
          .suggested_price = line.amount("psv"),
          .quantity = line.optional_amount("cantidad"),
          .price = line.optional_amount(line.has("valorUni") ? "valorUni" : "precioUni"),
          .discount = line.amount("montoDescu"),
          .sales = {line.amount("ventaGravada"), line.amount("ventaExenta"), line.amount("ventaNoSuj")},
          .purchase = line.amount("compra"),
          .charge = line.amount("noGravado"),
          .exports = line.amount("exportaciones"),
          .donated = line.amount("valor"),
          .insurance = line.amount("seguro"),
          .freight = line.amount("flete"),
          .vat_withheld = line.amount("ivaRete"),
          .income_withheld = line.amount("reteRenta"),
          .certified_withholding = line.amount("ivaRetenido"),
          .withholding_code = line.text("codigoRetencionMH")};
}

std::vector<LineFigures> read_lines_figures(const StrictObject& document, const Shape& layout) {
  std::vector<LineFigures> lines;
  if (layout["cuerpoDocumento"].kind != Shape::Kind::kList) return lines;
  for (const StrictObject& line : document.list("cuerpoDocumento")) lines.push_back(read_line_figures(line));
  return lines;
}

void read_summary(const StrictObject& summary, Figures& figures) {
  const auto either = [&](std::string_view one, std::string_view other) {
    return summary.amount(one) + summary.amount(other);
  };
  figures.sales = {summary.amount("totalGravada"), summary.amount("totalExenta"), summary.amount("totalNoSuj")};
  figures.discounts = {summary.amount("descuGravada"), summary.amount("descuExenta"), summary.amount("descuNoSuj")};
  figures.exports = summary.amount("exportacion");
  figures.purchases = either("totalCompra", "totalCompraExcluidos");
  figures.purchase_discount = summary.amount("descu");
  for (const StrictObject& tax : summary.list("tributos")) {
    figures.taxes.push_back({tax.text("codigo"), tax.text("descripcion"), tax.amount("valor")});
  }
  if (figures.vat == Vat::kIncluded) figures.vat_within = summary.amount("totalIva");
  figures.insurance = either("seguro", "totalSeguro");
  figures.freight = either("flete", "totalFlete");
  figures.vat_perceived = summary.amount("ivaPerci");
  figures.vat_withheld = summary.amount("ivaRete");
  figures.income_withheld = summary.amount("reteRenta");
  figures.charges = summary.amount("totalNoGravado");
  figures.total = summary.amount(figures.type->reader.total);
  figures.operation = summary.optional_amount("montoTotalOperacion")
                          .value_or(figures.total - figures.vat_perceived + figures.vat_withheld +
                                    figures.income_withheld - figures.charges);
  figures.notes = summary.text("observaciones");
}

void read_identification(const Json& identification, std::string& fault, Figures& figures) {
  const auto text = [&](std::string_view name) -> const std::string& {
    if (!identification.find(name) && fault.empty()) fault = concat("/identificacion/", name);
    return identification[name].text();
  };
  figures.environment = text("ambiente");
  figures.generation_code = GenerationCode(text("codigoGeneracion"));
  if (figures.type->abilities.numbered) figures.control_number = ControlNumber(text("numeroControl"));
  figures.date = text("fecEmi");
  figures.is_deferred = parse_integer(text("tipoOperacion")) == kDeferredTransmission;
}

Principal principal_of(const StrictObject& third_party) {
  if (!third_party.exists()) return Principal::kNone;
  return third_party.value("codDomiciliado").integer() == kNotDomiciled ? Principal::kForeign : Principal::kDomiciled;
}

}  // namespace

Result<Figures> figures_of(Json payload) {
  const auto type = of_payload(payload);
  if (!type) return fail(type.error());
  const FiguresReader& reader = (*type)->reader;
  Figures figures{.type = *type, .members = in_common_names(std::move(payload), reader.renames)};
  std::string fault;
  const StrictObject document(figures.members, reader.layout, fault);
  read_identification(figures.members["identificacion"], fault, figures);

  const StrictObject issuer = document.object("emisor");
  figures.issuer = read_party(issuer).value_or(Party());
  figures.exported_kind = issuer.value("tipoItemExpor").integer();
  figures.customer = read_party(document.object(layout::customer_section(reader.layout)));
  const std::vector<StrictObject> related = document.list("documentoRelacionado");
  if (!related.empty()) figures.related_type = TypeCode(related.front().text("tipoDocumento"));
  figures.principal = principal_of(document.object("ventaTercero"));
  figures.vat = vat_of(**type, figures.related_type);
  figures.lines = read_lines_figures(document, reader.layout);
  read_summary(document.object(layout::summary_section(reader.layout)), figures);
  document.require_every_amount();  // A PDF shows more of them than Figures holds.

  if (fault.empty()) return figures;
  return failure(concat("the document ", figures.generation_code, ", of type ", (*type)->code, " and version ",
                        std::to_string((*type)->version), ", has no valid ",
                        pointer_in_own_names(fault, reader.renames)));
}

std::vector<LineFigures> lines_in(const Json& sections, const DocumentType& type) {
  std::string ignored_fault;
  return read_lines_figures({sections, type.reader.layout, ignored_fault}, type.reader.layout);
}

std::optional<Party> customer_in(const Json& sections, const DocumentType& type) {
  std::string ignored_fault;
  const Shape& layout = type.reader.layout;
  return read_party(StrictObject(sections, layout, ignored_fault).object(layout::customer_section(layout)));
}

Decimal total_in(const Json& sections, const DocumentType& type) {
  return sections[layout::summary_section(type.reader.layout)][type.reader.total].decimal();
}

}  // namespace sudte::fiscal
