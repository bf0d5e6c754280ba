// The rules of a 15.

#include <algorithm>
#include <array>

#include "fiscal/rules/inspection.hpp"
#include "fiscal/types/donation.hpp"
#include "fiscal/types/type_rules.hpp"

namespace sudte::fiscal {
namespace {

bool donor_is_domiciled(const Inspection& document) { return document.customer["codDomiciliado"].integer() == 1; }

void check_donor_activity(Inspection& document) {
  if (!donor_is_domiciled(document)) return;
  if (document.customer.has("codActividad") && document.customer.has("descActividad")) return;
  document.warn(document.customer, "codActividad", "Un donante domiciliado lleva su actividad económica.");
}

void check_donor_address(Inspection& document) {
  if (donor_is_domiciled(document))
    document.require(document.customer, {"direccion"}, "Un donante domiciliado lleva su dirección.");
}

void check_resolution(Inspection& document) {
  const auto is_the_issuers = [](const Part& entry) { return entry["codDocAsociado"].integer() == 1; };
  if (std::ranges::any_of(document.associated, is_the_issuers)) return;
  document.warn(document.associated.front(), "codDocAsociado",
                "Falta la resolución que califica al emisor como donatario (con `code` 1).");
}

void check_gifts_have_value(Inspection& document) {
  for (const Part& line : document.lines) {
    if (!line.states("valor") || document.draft.total.is_zero()) {
      document.warn(line, "valorUni", "El valor de lo donado debe ser mayor que cero.");
    }
  }
}

void check_unit_of_gifts(Inspection& document) {
  for (const Part& line : document.lines) {
    if (line["tipoDonacion"].integer() == kGiftOfGoods || line["uniMedida"].integer() == kOtherUnit) continue;
    document.warn(line, "uniMedida",
                  "Una donación en efectivo o en servicios lleva la unidad de medida «Otra» (`99`).");
  }
}

constexpr std::array kDonationList{
    rule::warned("donante-sin-actividad", "IV.43.2, 44, II.43", check_donor_activity,
                 "A domiciled donor has an activity."),
    rule::unsure("IV.43.3", "A donor who is not domiciled has none."),
    rule::warned("donante-sin-direccion", "IV.47.2 to 50, II.47", check_donor_address,
                 "A domiciled donor has an address."),
    rule::warned("falta-resolucion", "IV.58.2, 59.2, 60.3", check_resolution,
                 "An associated document of code 1 cites the issuer's resolution as a donee."),
    rule::warned("donacion-sin-valor", "IV.88.1, 94.1, 128.2", check_gifts_have_value,
                 "Each gift's value, and the total, are above zero."),
    rule::warned("unidad-de-servicio", "IV.85.2", check_unit_of_gifts,
                 "Cash and services have unit 99, which is their default."),
    rule::written("IV.160.6, 161.3, 162.1", "Goods and services have no payment."),
    rule::unsure("IV.161.4",
                 "The payments add up to the total, when cash and goods go together. sudte states the cash."),
    rule::unsure("IV.162.3", "A payment in banknotes has no reference."),
};

}  // namespace

constexpr RuleSet kDonationRules{"Comprobante de donación", kDonationList};

}  // namespace sudte::fiscal
