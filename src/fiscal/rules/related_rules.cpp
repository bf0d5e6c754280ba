// The rules about `related`.

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_each_is_named(Inspection& document) {
  for (const Relation& relation : document.input.related) {
    if (std::ranges::count(document.lines, relation.number, &Part::reference) > 0) continue;
    document.warn(relation.pointer,
                  "Ninguna línea pertenece a este documento relacionado: indíquelo en sus ítems, o quítelo.");
  }
}

void check_expected_types(Inspection& document) {
  const std::string_view usual = document.input.relating().usual_types;
  for (const Relation& relation : document.input.related) {
    if (usual.find(relation.type) != std::string_view::npos) continue;
    document.warn(relation.pointer,
                  concat("Es de tipo ", relation.type, ", y este documento solo puede relacionar estos: ", usual, "."));
  }
}

void check_one_related_type(Inspection& document) {
  for (const Relation& relation : document.input.related) {
    if (relation.type != document.input.related_type()) {
      document.warn(relation.pointer, "Los documentos relacionados deben ser todos del mismo tipo.");
    }
  }
}

void check_same_customer(Inspection& document) {
  for (const Original* original : document.originals) {
    const std::string number = original->figures.customer.value_or(Party()).document_number;
    if (number.empty() || number == document.customer_number()) continue;
    document.warn(document.customer, document.number_member(),
                  concat("El cliente debe ser el del documento relacionado, que es ", number, "."));
  }
}

// The document is dated no later than that many days into the month after each related one of that type.
void check_month_of(Inspection& document, std::string_view type, std::chrono::days grace, std::string_view rule) {
  for (const Relation& relation : document.input.related) {
    if (relation.type.text() != type) continue;
    const Date day = parse_date(relation.date).value();
    const Date last_day = std::chrono::sys_days(day.year() / day.month() / std::chrono::last) + grace;
    if (document.date() > last_day) {
      document.warn(relation.pointer, concat(rule, ": a más tardar el ", date_text(last_day), "."));
    }
  }
}

void check_month_of_delivery(Inspection& document) {
  check_month_of(document, "04", std::chrono::days(3),
                 "Una nota de remisión se factura en su mes, o en los primeros 3 días del siguiente");
}

void check_month_of_statement(Inspection& document) {
  check_month_of(document, "09", std::chrono::days(0),
                 "Un documento contable de liquidación se factura en su mismo mes");
}

constexpr std::array kRelatedList{
    rule::refused("IV.16.3, 80.6, 80.10",
                  "An electronic one is neither rejected nor invalidated. One that is pending is waited for."),
    rule::refused("IV.16.7", "Each is named once. Later documents may name it again."),
    rule::refused("IV.17.3, 80.7", "Its type and date are those of the electronic document named."),
    rule::warned("relacionado-sin-lineas", "IV.80.2, V.67.3", check_each_is_named,
                 "Each is named by at least one line."),
    rule::refused("IV.80.4, II.80, V.67.2", "A line names only a related document."),
};

constexpr std::array kSequelList{
    rule::warned("tipo-de-relacionado", "IV.14.3, 14.4, 14.6", check_expected_types,
                 "A 01 or 03 relates only 04, 08 or 09; an 11 only 04; a 04 only 01, 03 or 11."),
    rule::warned("tipos-mezclados", "IV.14.7, 16.2, 80.3", check_one_related_type, "All are of one type."),
    rule::unsure("IV.16.7", "The documents that relate one stay, together, within its value."),
    rule::warned("otro-cliente", "IV.16.8, 39.9, 40.2", check_same_customer, "The customer is the related document's."),
    rule::warned("remision-de-otro-mes", "IV.17.2a", check_month_of_delivery,
                 "What relates a 04 is dated in its month, or in the first 3 days of the next."),
    rule::warned("liquidacion-de-otro-mes", "IV.17.2b", check_month_of_statement,
                 "What relates a 09 is dated in its month."),
};

}  // namespace

constexpr RuleSet kRelatedRules{"Related documents", kRelatedList};
constexpr RuleSet kSequelRules{"Invoices and delivery notes that follow another document", kSequelList};

}  // namespace sudte::fiscal
