// The rules about a document's identity, date and issuer, and those that no section limits.

#include <libpsl.h>
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

// By the Public Suffix List, which libpsl carries. It lists some top-level domains only by their parts, as "co.za".
bool has_real_domain(std::string_view address) {
  const std::string domain = lower_case(address.substr(address.find('@') + 1));
  for (size_t dot = domain.find('.'); dot != std::string::npos; dot = domain.find('.', dot + 1)) {
    const std::string suffix = domain.substr(dot + 1);
    if (psl_is_public_suffix2(psl_builtin(), suffix.c_str(), PSL_TYPE_ICANN | PSL_TYPE_NO_STAR_RULE) != 0) return true;
  }
  return false;
}

void check_mail_domains(Inspection& document) {
  for (const Part* party : {&document.issuer, &document.customer}) {
    if (!party->has("correo") || has_real_domain(party->text("correo"))) continue;
    document.warn(*party, "correo",
                  concat("El correo ", party->text("correo"), party == &document.issuer ? ", de la cuenta," : "",
                         " no termina en un dominio que exista, como .com o .sv."));
  }
}

void check_age(Inspection& document) {
  constexpr std::chrono::days kNearlyAYear(330);
  if (document.draft.issued_at > document.input.context.now - kNearlyAYear) return;
  document.warn("/issued_at", concat("La fecha de emisión, ", date_text(document.date()),
                                     ", es de hace cerca de un año o más. Revise el año y el reloj de la caja."));
}

void check_order_of_dates(Inspection& document) {
  const std::string date = date_text(document.date());
  const auto detail = [&](std::string_view later) {
    return concat("Este documento, del ", date, ", es anterior al que menciona, del ", later, ".");
  };
  for (const Relation& relation : document.input.related) {
    if (relation.date > date) {
      document.warn(document.is_given("issued_at") ? "/issued_at" : relation.pointer, detail(relation.date));
    }
  }
  for (const Original* original : document.originals) {
    // Two tills' clocks may differ by some minutes.
    const std::string& time = original->figures.members["identificacion"]["horEmi"].text();
    const Instant soon = document.draft.issued_at + std::chrono::minutes(30);
    if (document.is_given("issued_at") && original->figures.date == local_date_text(soon) &&
        time > local_time_text(soon)) {
      document.warn("/issued_at", concat("Este documento es anterior al que menciona, que es de las ", time, "."));
    }
  }
  for (const Part& line : document.lines) {
    if (line.text("fechaEmision") > date) document.warn(line, "fechaEmision", detail(line.text("fechaEmision")));
  }
}

constexpr std::array kIdentificationList{
    rule::written("IV.4, V.7", "The generation code is a version 4 UUID in capitals, and is used once."),
    rule::written("IV.5.3", "A control number is unique within its year, and numbers start again each January."),
    rule::written("IV.6 to 9, V.3 to 6", "Model, transmission and cause say whether it was issued in contingency."),
    rule::allowed("IV.10.2", "A document may be dated in the past."),
    rule::refused("IV.10.4, 11.2, V.9.2, 11.2", "It is at most 5 days ahead, and only 30 minutes into the next month."),
    rule::slip("fecha-antigua", check_age, "`issued_at` is 330 days back or more, as when the year is wrong."),
    rule::slip("fecha-anterior-al-original", check_order_of_dates, "It is dated before a document that it names."),
    rule::left_to_mh("IV.18.1, 18.2, 18.5, 20, 21.1, V.18",
                     "The issuer is active and authorised, and the NRC is its own."),
    rule::refused("IV.18.3, 19, 21.1",
                  "The issuer's NIT has 9 or 14 digits. Hyphens and an NRC's leading zeros are dropped."),
    rule::allowed(
        "IV.21.2, 21.3",
        "An issuer with no NRC may issue 07, 14, 15, notes on a 07, and the events. Other types are refused."),
    rule::refused(
        "IV.23, 26 to 28",
        "The issuer's activity and address are from the catalogs, and the district lies in its municipality."),
    rule::unsure("IV.24", "The issuer's activity is described by the name of its code."),
    rule::unsure("IV.29, II.50", "The street text also names the district."),
    rule::warned("correo-sin-dominio", "IV.31, 57.1, V.33, 55", check_mail_domains,
                 "The top-level domain of each e-mail address exists."),
};

constexpr std::array kMergerList{
    rule::refused("IV.13.2", "`merged_nit` is a NIT of 9 or 14 digits."),
    rule::left_to_mh("IV.13.3", "That NIT is on MH's list of mergers."),
};

}  // namespace

constexpr RuleSet kIdentificationRules{"Identification and issuer", kIdentificationList};
constexpr RuleSet kMergerRules{"Mergers", kMergerList};

}  // namespace sudte::fiscal
