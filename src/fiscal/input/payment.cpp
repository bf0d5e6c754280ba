#include "fiscal/input/payment.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal {
namespace {

// The members of `term`, with their codes of CAT-018.
constexpr auto kTermUnits =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"days", "01"}, {"months", "02"}, {"years", "03"}});

struct Method {
  std::string code;
  std::optional<Decimal> amount;
  std::string reference;
};

struct Term {
  std::string_view unit;  // CAT-018.
  std::optional<int64_t> length;
};

Condition read_condition(const Field& field) {
  return field
      .choice<Condition>({{"cash", kCash},
                          {"credit", kCredit},
                          {"other", kOtherCondition},
                          {"1", kCash},
                          {"2", kCredit},
                          {"3", kOtherCondition}})
      .value_or(kCash);
}

Term read_term(const Field& field) {
  Term term;
  Reader reader(field.says_something() ? field : field.muted());
  for (const auto& [name, unit] : kTermUnits) {
    const Field length = reader.optional(name);
    if (!length.says_something()) continue;
    if (!term.unit.empty()) field.fault("Indique solo uno: days, months o years.");
    term = {unit, length.integer(1, 999)};
  }
  reader.finish();
  return term;
}

std::vector<Method> read_methods(const Field& list, const Catalogs& catalogs) {
  std::vector<Method> methods;
  bool takes_the_rest = false;
  for (const Field& field : list.elements(layout::kMaxPayments)) {
    Reader reader(field);
    Method& method = methods.emplace_back();
    method.code = read_code(reader.required("code"), catalogs, Catalog::kPaymentMethods);
    const Field amount = reader.optional("amount");
    if (amount.present()) {
      method.amount = read_money(amount);
    } else if (std::exchange(takes_the_rest, true)) {
      amount.fault("Solo una forma de pago puede omitir su monto: la que cubre el resto.");
    }
    method.reference = reader.optional("reference").text(50);
    reader.finish();
  }
  return methods;
}

// Gives the rest to the method with no amount, and returns what all of them come to.
Decimal complete_amounts(std::vector<Method>& methods, Decimal payable) {
  Decimal paid;
  for (const Method& method : methods) paid += method.amount.value_or(Decimal());
  for (Method& method : methods) {
    if (method.amount) continue;
    method.amount = std::max(payable - paid, Decimal());
    paid += *method.amount;
  }
  return paid;
}

Method default_method(int condition, Decimal balance) {
  if (condition == kCredit) return {.amount = Decimal()};
  return {.code = std::string(balance.is_negative() ? kOtherMethod : kBanknotes)};
}

// The term belongs to what is left on account, or to every method if none is.
Json payment_entries(const Shape& shape, const std::vector<Method>& methods, const Term& term) {
  const bool some_on_account = std::ranges::count(methods, kOnAccount, &Method::code) > 0;
  Json entries;
  for (const Method& method : methods) {
    const Term own = !some_on_account || method.code == kOnAccount ? term : Term();
    entries.push_back(pick(shape, {{"codigo", Json::or_null(method.code)},
                                   {"montoPago", method.amount},
                                   {"referencia", Json::or_null(method.reference)},
                                   {"plazo", Json::or_null(own.unit)},
                                   {"periodo", own.length}}));
  }
  return entries;
}

}  // namespace

Payment read_payment(SaleInput& input, Decimal balance) {
  const Shape& summary = input.layout()["resumen"];
  const Shape* entries = summary.find("pagos");
  if (!entries && !summary.has("condicionOperacion")) return {};

  Reader reader(input.sale.optional("payment"));
  const Field condition = reader.optional("condition");
  const Field list = reader.optional("methods");
  const Field term_field = reader.optional("term");
  Payment payment{.condition = read_condition(condition),
                  .electronic_number = reader.optional("electronic_number").text(100)};
  std::vector<Method> methods = read_methods(list, input.catalogs());
  const Term term = read_term(term_field);
  reader.finish();

  FaultLog& log = input.log();
  const bool on_credit = payment.condition == kCredit;
  if (payment.condition != kCash && !summary.has("condicionOperacion")) condition.fault(std::string(kNotForThisType));
  if (on_credit && entries && term.unit.empty())
    term_field.fault(R"(Una venta a crédito exige su plazo (como `{"days": 30}`).)");
  if (payment.condition == kCash && !term.unit.empty() && !log.has_fault_in(condition.pointer())) {
    term_field.fault(
        "Un pago al contado no lleva plazo: quítelo, o cambie la condición (`condition`: credit u other).");
  }

  if (methods.empty()) methods.push_back(default_method(payment.condition, balance));
  const Decimal payable = std::max(balance, Decimal());
  const Decimal paid = complete_amounts(methods, payable);
  if (input.figures_known()) {
    if (balance.is_negative() && payment.condition != kCash)
      condition.fault("Con saldo a favor debe ser al contado (`cash`).");
    if (paid != payable && !(on_credit && paid.is_zero()) && !log.has_fault_in(list.pointer())) {
      list.fault(concat("Los pagos suman ", dollars(paid), " y el total a pagar es ", dollars(payable), "."));
    }
  }
  if (entries) payment.entries = payment_entries(*entries, methods, term);
  return payment;
}

Json as_term_member(const Json& entry) {
  for (const auto& [name, unit] : kTermUnits) {
    if (parse_integer(entry["plazo"].text()) == parse_integer(unit)) return Json::object({{name, entry["periodo"]}});
  }
  return {};
}

}  // namespace sudte::fiscal
