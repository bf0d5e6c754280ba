#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fiscal/codes.hpp"
#include "fiscal/purchase_classes.hpp"
#include "store/sql/connection.hpp"

// The classes of the purchases that have none of their own. An empty NIT stands for the whole account.
namespace sudte::store {

struct DefaultClasses {
  Nit supplier_nit;
  fiscal::PurchaseClasses classes{};
};

// The supplier's, else the account's, else the usual ones.
fiscal::PurchaseClasses default_classes(Connection& db, ScopeId scope, const Nit& supplier_nit);
// Those that were set, in order of NIT.
std::vector<DefaultClasses> all_default_classes(Connection& db, ScopeId scope);
// With no classes, it removes them. The documents of closed months take the earlier ones as their own.
void set_default_classes(Connection& db, ScopeId scope, const Nit& supplier_nit,
                         const std::optional<fiscal::PurchaseClasses>& classes);

// As a column has them: "1125", or empty.
std::string encode_classes(const std::optional<fiscal::PurchaseClasses>& classes);
std::optional<fiscal::PurchaseClasses> decode_classes(std::string_view digits);

}  // namespace sudte::store
