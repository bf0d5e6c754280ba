#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "fiscal/catalogs.hpp"

// How a document was paid, for closing a till.
namespace sudte::fiscal {

using Payments = std::map<std::string, Decimal>;  // By the code of CAT-017.

// They add up to `total`. What is left on credit, or has a term, is 13 (cuentas por pagar), whatever will pay it later.
// What the payload does not account for is 99 (otros).
Payments payments_of(const Json& payload, Decimal total);

// In proportion to `weights`, of which one is above zero. The shares are whole cents, and add up to `total`.
Payments shared_out(Decimal total, const Payments& weights);

// As a cashier calls it.
std::string payment_name(std::string_view code, const Catalogs& catalogs);

}  // namespace sudte::fiscal
