// The rules about the customer, and about any NIT or DUI that a document states.

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/identity_numbers.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

// The caller has no choice in what must be the same as in a related document.
bool repeats_an_original(const Inspection& document, const Part& part, std::string_view member) {
  return std::ranges::any_of(document.originals, [&](const Original* original) {
    const Figures& figures = original->figures;
    if (&part == &document.customer) return figures.customer && figures.customer->document_number == part.text(member);
    return figures.members[part.section][member] == part[member];
  });
}

// Only the customer has a member that says which of the two nine digits are. Elsewhere, a right check digit is enough.
void check_numbers(Inspection& document, std::string_view code) {
  constexpr int64_t kNotDomiciled = 2;
  const SaleInput& input = document.input;
  const auto doubt = [&](std::string_view number, bool is_dui = true) {
    const auto found = doubt_about_number(number, is_dui, input.catalogs());
    return found && found->code == code ? found->detail : "";
  };
  const auto check = [&](const Part& part, std::string_view member, bool is_dui = true) {
    const std::string detail = doubt(part.text(member), is_dui);
    if (!detail.empty() && !repeats_an_original(document, part, member)) document.warn(part, member, detail);
  };

  const std::string& type = document.customer.text("tipoDocumento");
  if (type.empty() || type == kNit || type == kDui) {
    // A `dte` has only a NIT on a crédito fiscal, and no way to say more.
    const Field given = input.sale.field()["customer"]["document_type"];
    check(document.customer, document.number_member(),
          input.passes_through || (given.present() && given.code(2) == kDui));
  }
  if (document.third_party_sale["codDomiciliado"].integer() != kNotDomiciled) check(document.third_party_sale, "nit");
  // A foreigner's number may well have nine digits.
  if (document.third_party_purchase.text("numDocumento").size() == 14)
    check(document.third_party_purchase, "numDocumento");
  if (input.passes_through || document.is_given("delivered_by")) check(document.extension, "docuEntrega");
  for (const Part& entry : document.associated) {
    if (const std::string detail = doubt(entry["medico"]["nit"].text()); !detail.empty())
      document.warn(entry, "medico", detail);
  }
  if (const std::string detail = doubt(document.draft.merged_nit); !detail.empty())
    document.warn("/merged_nit", detail);
}

void check_digits(Inspection& document) { check_numbers(document, kWrongCheckDigit); }
void check_zeros(Inspection& document) { check_numbers(document, kAllZeros); }
void check_cut_nits(Inspection& document) { check_numbers(document, kCutNit); }

void check_customer_is_another(Inspection& document) {
  const SaleInput& input = document.input;
  // What an issuer takes for its own use gets a factura in its own name, and its own goods travel with a remisión.
  if (input.writer().may_name_issuer || input.relating().adjusts) return;
  const Issuer& issuer = input.context.issuer;
  if (document.customer_number() == issuer.nit.text()) {
    document.warn(document.customer, document.number_member(), "Es el NIT del propio emisor, y no el de su cliente.");
  } else if (document.customer.has("nrc") && document.customer.text("nrc") == issuer.nrc) {
    document.warn(document.customer, "nrc", "Es el NRC del propio emisor, y no el de su cliente.");
  }
}

constexpr std::array kCustomerList{
    rule::refused("IV.39.7, 39.10, 40.3, 41",
                  "A NIT has 9 or 14 digits, and a DUI 9. Hyphens and an NRC's leading zeros are dropped."),
    rule::refused("IV.38.1, 43.2, 46 to 49, 51 to 55",
                  "The customer's codes are from the catalogs, and the district lies in its municipality."),
    rule::left_to_mh("IV.38.7", "On a 01, 04, 07 or 14, a natural person with no NRC is identified by DUI."),
    rule::left_to_mh("IV.39.7, 40.1, 41", "The NIT is active, a stated NRC is its own, and on a 03 or 09 it has one."),
    rule::slip(kWrongCheckDigit, check_digits,
               "A NIT or DUI, of the customer or of anyone else, has a wrong check digit."),
    rule::slip(kAllZeros, check_zeros, "Such a number is all zeros."),
    rule::slip(kCutNit, check_cut_nits,
               "A customer's nine digits read as the start of a NIT. `document_type` 13 says that they are a DUI."),
    rule::slip("cliente-es-el-emisor", check_customer_is_another,
               "The customer has the issuer's own NIT or NRC, on any type but 01 and 04."),
};

}  // namespace

constexpr RuleSet kCustomerRules{"Customer", kCustomerList};

}  // namespace sudte::fiscal
