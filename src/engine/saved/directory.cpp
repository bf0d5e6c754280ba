#include "engine/saved/directory.hpp"

#include "base/text.hpp"
#include "fiscal/saved/expansion.hpp"

namespace sudte::engine {
namespace {

std::string_view that_one(SavedKind kind) { return kind == SavedKind::kCustomer ? "ese cliente" : "ese producto"; }

Refusable<Saved> stored_saved(store::Connection& db, store::ScopeId scope, SavedKind kind, const SavedId& id) {
  auto saved = store::find_saved(db, scope, kind, id);
  if (!saved) return not_found(that_one(kind));
  return std::move(*saved);
}

Refusable<Saved> save_checked(Transaction& txn, Saved saved, const Json& members) {
  auto read = fiscal::read_saved(saved.kind, members, txn.services.catalogs);
  if (!read) return invalid(std::move(read.error()));
  saved.members = std::move(*read);
  for (const Saved& other : store::saved_with_number(txn.db, txn.scope(), saved.kind, saved.number())) {
    if (saved.archived_at || other.id == saved.id || !are_one(saved, other)) continue;
    if (saved.kind == SavedKind::kProduct)
      return invalid("/code", concat("El producto «", other.name(), "» ya tiene este código."));
    return invalid("/document_number", concat("El cliente «", other.name(), "» ya está guardado con este documento."));
  }
  store::save(txn.db, txn.scope(), saved);
  return saved;
}

}  // namespace

Task<Refusable<Saved>> load_saved(Engine& engine, const Tenant& tenant, SavedKind kind, const SavedId& id) {
  return engine.store.lookup(
      [&tenant, kind, &id](store::Connection& db) { return stored_saved(db, tenant.scope, kind, id); });
}

Task<store::Page<Saved>> list_saved(Engine& engine, const Tenant& tenant, const store::SavedFilter& filter,
                                    const store::PageRequest& page) {
  const auto read = [&](store::Connection& db) { return store::list_saved(db, tenant.scope, filter, page); };
  // A barcode must not wait behind a report.
  return filter.number.empty() ? engine.store.scan(read) : engine.store.lookup(read);
}

Task<Refusable<Saved>> create_saved(Engine& engine, const KeyClaim& claim, SavedKind kind, const Json& body) {
  return transact(engine, claim,
                  [kind, &body](Transaction& txn) { return save_checked(txn, new_saved(txn, kind), body); });
}

Task<Refusable<Saved>> change_saved(Engine& engine, const KeyClaim& claim, SavedKind kind, const SavedId& id,
                                    const Json& body) {
  return transact(engine, claim, [kind, &id, &body](Transaction& txn) {
    return stored_saved(txn.db, txn.scope(), kind, id).and_then([&](Saved saved) {
      if (!body.is_object()) return save_checked(txn, std::move(saved), body);
      Json members = fiscal::overridden(saved.members, body, fiscal::Blanks::kClear);
      if (body.find("archived_at") && body["archived_at"].is_null()) saved.archived_at.reset();
      // A caller may send back the whole of what it read.
      for (const std::string_view name : {"id", "created_at", "archived_at"}) members.erase(name);
      return save_checked(txn, std::move(saved), members);
    });
  });
}

Task<Refusable<Saved>> archive_saved(Engine& engine, const KeyClaim& claim, SavedKind kind, const SavedId& id) {
  return transact(engine, claim, [kind, &id](Transaction& txn) {
    return stored_saved(txn.db, txn.scope(), kind, id).map([&](Saved saved) {
      saved.archived_at = saved.archived_at.value_or(txn.now);
      store::save(txn.db, txn.scope(), saved);
      return saved;
    });
  });
}

Saved new_saved(Transaction& txn, SavedKind kind) {
  return {.id = SavedId(new_id(kind == SavedKind::kCustomer ? "cus" : "prod", txn.now, txn.services.random)),
          .kind = kind,
          .created_at = txn.now};
}

bool are_one(const Saved& left, const Saved& right) {
  const auto share = [&](std::string_view member) {
    return store::saved_name_key(left.members[member].text()) == store::saved_name_key(right.members[member].text());
  };
  return share("name") && share("trade_name");
}

Refusable<Json> with_saved(store::Connection& db, store::ScopeId scope, const Json& sale, const TypeCode& usual_type) {
  if (!fiscal::names_saved(sale)) return sale;
  const auto find = [&](SavedKind kind, const std::string& id) -> Result<Json, std::string> {
    auto saved = stored_saved(db, scope, kind, SavedId(id));
    if (!saved) return fail(std::move(saved.error().detail));
    if (saved->archived_at) return fail(concat("«", saved->name(), "» está archivado: recupérelo para usarlo."));
    return std::move(saved->members);
  };
  auto whole = fiscal::with_saved(sale, find, usual_type);
  if (!whole) return invalid(std::move(whole.error()));
  return std::move(*whole);
}

}  // namespace sudte::engine
