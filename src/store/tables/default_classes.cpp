#include "store/tables/default_classes.hpp"

#include <algorithm>

namespace sudte::store {

fiscal::PurchaseClasses default_classes(Connection& db, ScopeId scope, const Nit& supplier_nit) {
  const auto digits = db.one(
      "SELECT classes FROM default_classes WHERE scope = $1 AND supplier_nit IN ($2, '') "
      "ORDER BY supplier_nit DESC LIMIT 1",
      {scope, supplier_nit}, &Row::text);
  return decode_classes(digits.value_or("")).value_or(fiscal::kUsualPurchaseClasses);
}

std::vector<DefaultClasses> all_default_classes(Connection& db, ScopeId scope) {
  return db.all("SELECT supplier_nit, classes FROM default_classes WHERE scope = $1 ORDER BY supplier_nit", {scope},
                [](Row& row) { return DefaultClasses{row.as<Nit>(), decode_classes(row.text()).value()}; });
}

void set_default_classes(Connection& db, ScopeId scope, const Nit& supplier_nit,
                         const std::optional<fiscal::PurchaseClasses>& classes) {
  // A closed month keeps the classes that it was filed with.
  db.execute(
      "UPDATE received SET classes = COALESCE((SELECT c.classes FROM default_classes c WHERE c.scope = $1 "
      "AND c.supplier_nit IN (received.supplier_nit, '') ORDER BY c.supplier_nit DESC LIMIT 1), $3) "
      "WHERE scope = $1 AND classes = '' AND $2 IN (supplier_nit, '') "
      "AND period IN (SELECT month FROM months WHERE scope = $1 AND closed_at IS NOT NULL)",
      {scope, supplier_nit, encode_classes(fiscal::kUsualPurchaseClasses)});
  db.execute("DELETE FROM default_classes WHERE scope = $1 AND supplier_nit = $2", {scope, supplier_nit});
  if (!classes) return;
  db.execute("INSERT INTO default_classes (scope, supplier_nit, classes) VALUES ($1, $2, $3)",
             {scope, supplier_nit, encode_classes(classes)});
}

std::string encode_classes(const std::optional<fiscal::PurchaseClasses>& classes) {
  std::string digits;
  if (!classes) return digits;
  for (const int code : *classes) digits += std::to_string(code);
  return digits;
}

std::optional<fiscal::PurchaseClasses> decode_classes(std::string_view digits) {
  fiscal::PurchaseClasses classes{};
  if (digits.size() != classes.size()) return std::nullopt;
  std::ranges::transform(digits, classes.begin(), [](char digit) { return digit - '0'; });
  return classes;
}

}  // namespace sudte::store
