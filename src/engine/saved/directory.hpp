#pragma once

#include "engine/transaction.hpp"
#include "store/tables/saved.hpp"

// Saved customers and products. A document keeps its own copy of them, so changing one changes no document.
// The arguments must outlive the task.
namespace sudte::engine {

using store::Saved;
using store::SavedId;
using store::SavedKind;

Task<Refusable<Saved>> load_saved(Engine& engine, const Tenant& tenant, SavedKind kind, const SavedId& id);
Task<store::Page<Saved>> list_saved(Engine& engine, const Tenant& tenant, const store::SavedFilter& filter,
                                    const store::PageRequest& page);

Task<Refusable<Saved>> create_saved(Engine& engine, const KeyClaim& claim, SavedKind kind, const Json& body);
// A member that is left out stays, and a null clears it. A null `archived_at` brings it back into use.
Task<Refusable<Saved>> change_saved(Engine& engine, const KeyClaim& claim, SavedKind kind, const SavedId& id,
                                    const Json& body);
Task<Refusable<Saved>> archive_saved(Engine& engine, const KeyClaim& claim, SavedKind kind, const SavedId& id);

// One with no members yet.
Saved new_saved(Transaction& txn, SavedKind kind);
// Whether two with the same number are one. The branches of a customer share its NIT, and differ in a name.
bool are_one(const Saved& left, const Saved& right);

// The sale, with the members of the customer and the products that it names. See fiscal::with_saved().
[[nodiscard]] Refusable<Json> with_saved(store::Connection& db, store::ScopeId scope, const Json& sale,
                                         const TypeCode& usual_type = {});

}  // namespace sudte::engine
