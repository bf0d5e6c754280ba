#pragma once

#include <string>
#include <vector>

#include "engine/transaction.hpp"
#include "store/tables/default_classes.hpp"

// What an accountant decides about received documents. The arguments must outlive the task.
namespace sudte::engine {

inline constexpr size_t kMostChangedAtOnce = 500;

// The body has any of `period`, `deductible` and `classes`.
Task<Refusable<void>> change_received(Engine& engine, const KeyClaim& claim, const std::string& id, const Json& body);
// Likewise for the body's `ids`: all of them, or none.
Task<Refusable<void>> change_many_received(Engine& engine, const KeyClaim& claim, const Json& body);

struct SupplierClasses {
  store::DefaultClasses defaults;
  std::string supplier_name;
};

// The account's come first, whether or not they were set.
Task<std::vector<SupplierClasses>> list_default_classes(Engine& engine, const Tenant& tenant);
// The body has `classes`, which null removes, and a `supplier` unless they are the account's.
Task<Refusable<void>> change_default_classes(Engine& engine, const KeyClaim& claim, const Json& body);

}  // namespace sudte::engine
