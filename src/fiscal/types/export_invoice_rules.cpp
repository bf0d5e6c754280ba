// The rules of an 11.

#include "fiscal/types/export_invoice_rules.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/text.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

bool exports_only(const Inspection& document, ItemKind kind) {
  return document.issuer["tipoItemExpor"].integer() == kind;
}

void check_incoterm(Inspection& document) {
  if (!exports_only(document, kGoods)) return;
  const std::string& code = document.summary.text("codIncoterms");
  document.require(document.summary, {"codIncoterms"}, "Una exportación de bienes lleva su incoterm.");
  if (!code.empty() && folded(document.summary.text("descIncoterms")) !=
                           folded(document.input.catalogs().name_of(Catalog::kIncoterms, code))) {
    document.warn(document.summary, "descIncoterms",
                  "Debe ser el nombre que ese incoterm tiene en el catálogo (CAT-031).");
  }
}

void check_carriage_of_services(Inspection& document) {
  for (const std::string_view member : {"seguro", "flete"}) {
    if (exports_only(document, kService) && document.summary.states(member)) {
      document.warn(document.summary, member, "Una exportación de servicios no lleva flete ni seguro.");
    }
  }
}

void check_taxes_of_tax_lines(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line.has("codTributo")) document.forbid(line, {"tributos"}, "Una línea que es un tributo no lleva otros.");
  }
}

void check_number_of_buyer(Inspection& document) {
  const auto is_plain = [](unsigned char character) { return std::isalnum(character) != 0; };
  if (std::ranges::all_of(document.third_party_purchase.text("numDocumento"), is_plain)) return;
  document.warn(document.third_party_purchase, "numDocumento", "Va sin guiones, espacios ni otros signos.");
}

constexpr std::array kExportList{
    rule::warned("bienes-y-servicios", "IV.34", check_one_exported_kind,
                 "It exports goods or services, and not a mix."),
    rule::warned("bien-y-servicio", "IV.75.2", check_exported_items, "No line is of kind `both`."),
    rule::warned("faltan-datos-de-aduana", "IV.35.1, 36.1, 37.1", check_customs_of_goods,
                 "Goods need a customs facility and a regime."),
    rule::warned("falta-incoterm", "IV.166.1, 167.1", check_incoterm,
                 "Goods need an incoterm, with its name in the catalog."),
    rule::warned("servicios-con-aduana", "IV.35.2 to 37.2, 166.2, 167.2", check_customs_of_services,
                 "Services have no facility, regime or incoterm."),
    rule::warned("servicios-con-flete", "II.148, II.149", check_carriage_of_services,
                 "Services have no freight or insurance."),
    rule::left_to_mh("IV.75.3, 84.5, 96.23",
                     "A tax as a line, A8, D1 and C8 are only for an issuer whom MH has authorised."),
    rule::unsure("IV.84.5", "A8 is the only tax that may be a line."),
    rule::warned("tributo-con-tributos", "IV.84.3, 96.8, II.84", check_taxes_of_tax_lines,
                 "A line that is a tax lists none. sudte writes it so."),
    rule::left_to_mh("IV.72.1",
                     "A purchase for a third party is only for a customer whom MH lists as a logistics operator."),
    rule::warned("numero-con-signos", "IV.72.2", check_number_of_buyer,
                 "That third party's number has no hyphens or other signs."),
};

}  // namespace

void check_one_exported_kind(Inspection& document) {
  const auto sells = [&](ItemKind kind) {
    return std::ranges::any_of(document.lines, [&](const Part& line) {
      return line["tipoItem"].integer() == kind && !line.states("noGravado");
    });
  };
  if (document.input.vat() != Vat::kExport || !sells(kGoods) || !sells(kService)) return;
  document.warn(document.input.passes_through ? "/dte/cuerpoDocumento" : "/items",
                "Una exportación es de bienes o de servicios: emita un documento para cada clase.");
}

void check_exported_items(Inspection& document) {
  for (const Part& line : document.lines) {
    if (document.input.vat() == Vat::kExport && line["tipoItem"].integer() == kGoodsAndService) {
      document.warn(line, "tipoItem", "En una exportación, un ítem es un bien o un servicio, no ambos.");
    }
  }
}

void check_customs_of_goods(Inspection& document) {
  if (!exports_only(document, kGoods)) return;
  document.require(document.issuer, {"recintoFiscal", "regimen"},
                   "Una exportación de bienes lleva su recinto fiscal y su régimen.");
}

void check_customs_of_services(Inspection& document) {
  if (!exports_only(document, kService)) return;
  constexpr std::string_view kDetail = "Una exportación de servicios no lleva recinto fiscal, régimen ni incoterm.";
  document.forbid(document.issuer, {"recintoFiscal", "regimen"}, kDetail);
  document.forbid(document.summary, {"codIncoterms", "descIncoterms"}, kDetail);
}

constexpr RuleSet kExportRules{"Factura de exportación", kExportList};

}  // namespace sudte::fiscal
