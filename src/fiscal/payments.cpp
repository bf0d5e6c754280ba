#include "fiscal/payments.hpp"

#include "fiscal/input/payment.hpp"

namespace sudte::fiscal {

Payments payments_of(const Json& payload, Decimal total) {
  if (total <= Decimal()) return {};
  const Json& summary = payload["resumen"];
  const int64_t condition = summary["condicionOperacion"].integer();
  const std::string unstated(condition == kCredit ? kOnAccount : kOtherMethod);
  Payments stated;
  Decimal rest = total;
  for (const Json& entry : summary["pagos"].elements()) {
    const Decimal amount = entry["montoPago"].decimal();
    if (amount <= Decimal()) continue;
    std::string code = entry["codigo"].text();
    if (condition != kCash && entry["periodo"].integer() > 0) code = kOnAccount;
    stated[code.empty() ? unstated : code] += amount;
    rest -= amount;
  }
  if (rest > Decimal()) stated[unstated] += rest;
  return shared_out(total, stated);
}

Payments shared_out(Decimal total, const Payments& weights) {
  Decimal weight_left;
  for (const auto& [code, weight] : weights) weight_left += weight;
  Payments shares;
  for (const auto& [code, weight] : weights) {
    if (weight.is_zero()) continue;
    total -= shares[code] = total.times_ratio(weight, weight_left, 2);
    weight_left -= weight;
  }
  return shares;
}

std::string payment_name(std::string_view code, const Catalogs& catalogs) {
  if (code == kBanknotes) return "Efectivo";
  if (code == kOnAccount) return "A crédito, por cobrar";
  if (code == kOtherMethod) return "Otros";
  const std::string_view name = catalogs.name_of(Catalog::kPaymentMethods, code);
  return std::string(name.empty() ? code : name);
}

}  // namespace sudte::fiscal
