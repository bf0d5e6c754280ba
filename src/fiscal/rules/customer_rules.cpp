// The rules about the customer, and about any NIT or DUI that a document states.

#include <algorithm>
#include <array>
#include <vector>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/rules/identity_numbers.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

// A NIT or a DUI, and where the caller wrote it.
struct StatedNumber {
  std::string digits;
  std::string pointer;
  bool is_declared_a_dui = false;
};

// The caller has no choice in what must be the same as in a related document.
bool repeats_an_original(const Inspection& document, const Part& part, std::string_view number) {
  return std::ranges::any_of(document.originals, [&](const Original* original) {
    const Figures& figures = original->figures;
    if (&part == &document.customer) return figures.customer && figures.customer->document_number == number;
    return figures.members[part.section]["nit"].text() == number;
  });
}

std::vector<StatedNumber> stated_numbers(const Inspection& document) {
  constexpr int64_t kNotDomiciled = 2;
  const SaleInput& input = document.input;
  std::vector<StatedNumber> numbers;
  const auto add = [&](const Part& part, std::string_view member, const std::string& digits, bool is_dui = false) {
    if (!all_digits(digits) || (digits.size() != 9 && digits.size() != 14)) return;
    if (!repeats_an_original(document, part, digits))
      numbers.push_back({digits, pointer_in_sale(input, part, member), is_dui});
  };

  const std::string& type = document.customer.text("tipoDocumento");
  if (type.empty() || type == kNit || type == kDui) {
    const Field given = input.sale.field()["customer"]["document_type"];
    const bool is_dui = input.passes_through ? type == kDui : given.present() && given.code(2) == kDui;
    add(document.customer, document.number_member(), document.customer_number(), is_dui);
  }
  const Part& principal = document.third_party_sale;
  if (principal["codDomiciliado"].integer() != kNotDomiciled) add(principal, "nit", principal.text("nit"));
  for (const Part& entry : document.associated) add(entry, "medico", entry["medico"]["nit"].text());
  if (!document.draft.merged_nit.empty()) numbers.push_back({document.draft.merged_nit.text(), "/merged_nit"});
  return numbers;
}

bool is_all_zeros(const StatedNumber& number) { return number.digits.find_first_not_of('0') == std::string::npos; }

// One real DUI in about 150 reads so too, and its owner must have a way to be believed.
bool is_cut_nit(const StatedNumber& number, const Catalogs& catalogs) {
  return looks_like_cut_nit(number.digits, catalogs) &&
         !(number.is_declared_a_dui && has_right_check_digit(number.digits));
}

void check_zeros(Inspection& document) {
  for (const StatedNumber& number : stated_numbers(document)) {
    if (is_all_zeros(number)) document.warn(number.pointer, "El número solo tiene ceros: no es un NIT ni un DUI real.");
  }
}

void check_cut_nits(Inspection& document) {
  for (const StatedNumber& number : stated_numbers(document)) {
    if (!is_cut_nit(number, document.input.catalogs())) continue;
    document.warn(number.pointer, concat(number.digits,
                                         " parece un NIT de 14 dígitos cortado a 9, y pasaría por un DUI. "
                                         "Complételo o, si es un DUI, indique ese tipo de documento (13)."));
  }
}

void check_digits(Inspection& document) {
  for (const StatedNumber& number : stated_numbers(document)) {
    if (has_right_check_digit(number.digits) || is_cut_nit(number, document.input.catalogs())) continue;
    document.warn(number.pointer, concat("El dígito verificador del ", number.digits.size() == 9 ? "DUI " : "NIT ",
                                         number.digits, " no corresponde: algún dígito está mal escrito."));
  }
}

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
    rule::slip("digito-verificador", check_digits,
               "A NIT or DUI has a wrong check digit: the customer's, a third party's, a doctor's or `merged_nit`."),
    rule::slip("numero-en-ceros", check_zeros, "Such a number is all zeros."),
    rule::slip("nit-cortado", check_cut_nits,
               "Nine digits read as the start of a NIT. `document_type` 13 says that they are a DUI."),
    rule::slip("cliente-es-el-emisor", check_customer_is_another,
               "The customer has the issuer's own NIT or NRC, on any type but 01 and 04."),
};

}  // namespace

constexpr RuleSet kCustomerRules{"Customer", kCustomerList};

}  // namespace sudte::fiscal
