// The rules about `payment`.

#include <array>

#include "fiscal/input/payment.hpp"
#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_nothing_to_pay(Inspection& document) {
  if (!document.draft.total.is_zero() || document.summary["condicionOperacion"].integer() == kCash) return;
  document.warn(document.summary, "condicionOperacion", "Cuando no hay nada que pagar, la condición es contado.");
}

void check_methods_are_named(Inspection& document) {
  if (document.summary["condicionOperacion"].integer() == kCredit) return;
  for (const Json& payment : document.summary["pagos"].elements()) {
    if (payment["codigo"].is_null()) {
      document.warn(document.summary, "pagos", "Salvo a crédito, cada pago lleva el código de su forma de pago.");
    }
  }
}

void check_method_of_balance(Inspection& document) {
  if (!document.summary.states("saldoFavor")) return;
  for (const Json& payment : document.summary["pagos"].elements()) {
    if (payment["codigo"].text() != kOtherMethod) {
      document.warn(document.summary, "pagos", "Con saldo a favor, la forma de pago es 99 (otros).");
    }
  }
}

constexpr std::array kPaymentList{
    rule::warned("nada-que-pagar", "IV.159.2", check_nothing_to_pay, "With nothing to pay, the condition is cash."),
    rule::warned("pago-con-saldo-a-favor", "IV.160.3", check_method_of_balance,
                 "With a balance in favour, the method is 99, which is its default."),
    rule::warned("pago-sin-codigo", "IV.160.4", check_methods_are_named,
                 "Except on credit, each payment has its code."),
    rule::unsure("IV.160.5, 161.6", "On credit, a payment has no code, and its amount is zero."),
    rule::unsure("IV.162.5", "On credit, a payment has no reference."),
};

}  // namespace

constexpr RuleSet kPaymentRules{"Payment", kPaymentList};

}  // namespace sudte::fiscal
