// The rules about a sale or a purchase on behalf of someone else.

#include <array>

#include "base/text.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_principal_is_another(Inspection& document) {
  if (document.third_party_sale.text("nit") != document.input.context.issuer.nit.text()) return;
  document.warn(document.third_party_sale, "nit", "El tercero no puede ser el propio emisor.");
}

void check_principal_nit(Inspection& document) {
  const Part& principal = document.third_party_sale;
  const std::string& nit = principal.text("nit");
  if (principal["codDomiciliado"].integer() != 1 || (all_digits(nit) && (nit.size() == 9 || nit.size() == 14))) return;
  document.warn(principal, "nit", "Un tercero domiciliado lleva su NIT, de 14 dígitos o de 9.");
}

void check_principal_domicile(Inspection& document) {
  if (!document.third_party_sale.exists()) return;
  document.require(document.third_party_sale, {"codDomiciliado"},
                   "Indique si el tercero es domiciliado (1), y entonces también su NIT, o si no lo es (2).");
}

// An original of an earlier release may lack a member, and a name may be spelt otherwise.
bool is_same_third_party(const Json& own, const Json& theirs) {
  if (own.is_null() || theirs.is_null()) return own.is_null() == theirs.is_null();
  const Json& domicile = theirs["codDomiciliado"];
  return own["nit"] == theirs["nit"] && own["numDocumento"] == theirs["numDocumento"] &&
         folded(own["nombre"].text()) == folded(theirs["nombre"].text()) &&
         (domicile.is_null() || own["codDomiciliado"].integer() == domicile.integer());
}

bool has_no_principal(const TypeCode& type) {
  return type.text() == "07" || type.text() == "08" || type.text() == "09";
}

void check_same_third_party(Inspection& document) {
  for (const Original* original : document.originals) {
    if (has_no_principal(original->figures.type->code)) continue;
    for (const Part* own : {&document.third_party_sale, &document.third_party_purchase}) {
      const Json& theirs = original->figures.members[own->section];
      // Only a return repeats a purchase for a third party.
      const bool is_compared = own == &document.third_party_sale || document.input.relating().adjusts;
      if (!is_compared || is_same_third_party(*own->json, theirs)) continue;
      document.warn(*own, {},
                    theirs.is_null()
                        ? "El documento relacionado no fue por cuenta de un tercero, y este tampoco puede serlo."
                        : concat("El tercero debe ser el del documento relacionado, ", theirs["nombre"].text(),
                                 ", con sus mismos datos."));
    }
  }
}

void check_no_third_party(Inspection& document) {
  const TypeCode type = document.input.related_type();
  // A purchase from a sujeto excluido has none either, whoever issued it.
  const bool has_none =
      has_no_principal(type) || (document.originals.empty() && document.input.vat() == Vat::kExcluded);
  for (const Part* own : {&document.third_party_sale, &document.third_party_purchase}) {
    if (has_none && own->exists()) {
      document.warn(*own, {}, concat("Un documento que relaciona uno de tipo ", type, " no lleva tercero."));
    }
  }
}

constexpr std::array kThirdPartyList{
    rule::warned("tercero-es-el-emisor", "IV.69.2", check_principal_is_another, "The third party is not the issuer."),
    rule::warned("tercero-sin-nit", "IV.69.6, 69.8", check_principal_nit,
                 "A domiciled third party has a NIT, of 9 or 14 digits."),
    rule::left_to_mh("IV.69.8", "That NIT is registered for IVA."),
    rule::warned("tercero-sin-domicilio", "IV.71.1", check_principal_domicile,
                 "`tax_domicile` is stated. Left out, it is 1 for a third party with a NIT."),
    rule::warned(
        "otro-tercero", "IV.69.4, 69.5, 69.7a, 70, 71.5, 71.6, V.56 to 60", check_same_third_party,
        "The third party is the related document's, and there is none if that had none. Left out, it is copied."),
    rule::warned("tercero-improcedente", "IV.69.7b, 70.3, 71.2, 71.3", check_no_third_party,
                 "There is none when the related document is a 07, 08, 09 or 14."),
};

}  // namespace

constexpr RuleSet kThirdPartyRules{"Third parties", kThirdPartyList};

}  // namespace sudte::fiscal
