#include "engine/administration/keys.hpp"

#include <algorithm>

#include "engine/accounts/api_keys.hpp"
#include "engine/engine.hpp"

namespace sudte::engine {
namespace {

Json key_view(const store::ApiKey& key, const Administered& administered) {
  Json view = view_of(key);
  view.add("environment",
           store::kEnvironmentName(std::ranges::find(administered.scopes, key.scope, &store::Scope::id)->environment));
  return view;
}

}  // namespace

Task<Refusable<Answered>> create_key(Engine& engine, const KeyClaim& claim, const Target& target, const Json& body) {
  return transact(engine, claim, [&](Transaction& txn) -> Refusable<Answered> {
    const auto found = find_target(txn.db, target);
    if (!found) return fail(found.error());
    fiscal::FaultLog log;
    fiscal::Reader reader(body, log);
    const store::Scope* scope = found->scope_named(reader.optional("environment"));
    store::ApiKey wanted = read_key_request(reader, found->issuer(), txn.now);
    reader.finish();
    if (!log.empty()) return invalid(log.take());

    // An owner's key cannot outlive itself through another.
    if (const auto limit = txn.limits.expires_at; limit && target.environment) {
      wanted.expires_at = std::min(*limit, wanted.expires_at.value_or(*limit));
    }
    take_scope(txn, *scope);
    const NewApiKey key = add_api_key(txn.db, scope, std::move(wanted), txn.now, txn.services.random);
    txn.audit_detail = audit_detail_of(key.record, scope);
    Answered answer{key.record.id.text(), key_view(key.record, *found), 201};
    answer.body.add("api_key", key.secret);
    return answer;
  });
}

Task<Refusable<store::ApiKey>> revoke_key(Engine& engine, const KeyClaim& claim, const Target& target,
                                          const ApiKeyId& id) {
  return transact(engine, claim, [&](Transaction& txn) -> Refusable<store::ApiKey> {
    const auto found = find_target(txn.db, target);
    if (!found) return fail(found.error());
    auto key = store::find_api_key(txn.db, id);
    const auto scope = std::ranges::find(found->scopes, key ? key->scope : store::kNoScope, &store::Scope::id);
    if (scope == found->scopes.end()) return not_found("esa clave");
    take_scope(txn, *scope);
    store::revoke_api_key(txn.db, id, txn.now);
    txn.audit_detail = audit_detail_of(*key, &*scope);
    return std::move(*key);
  });
}

Task<Refusable<store::Page<Json>>> list_keys(Engine& engine, const Target& target, const std::string& starting_after,
                                             size_t limit) {
  const auto found = co_await load_target(engine, target);
  if (!found) co_return fail(found.error());
  std::vector<store::ApiKey> keys = co_await engine.store.scan([&](store::Connection& db) {
    std::vector<store::ApiKey> all;
    for (const store::Scope& scope : found->scopes)
      std::ranges::move(store::api_keys_of(db, scope.id), std::back_inserter(all));
    std::ranges::sort(all, std::greater(), &store::ApiKey::id);
    return all;
  });
  if (auto dropped = drop_through(keys, starting_after); !dropped) co_return fail(std::move(dropped.error()));
  const store::Page<store::ApiKey> page(std::move(keys), {.limit = limit});
  co_return page.map([&](const store::ApiKey& key) { return key_view(engine.key_uses.up_to_date(key), *found); });
}

}  // namespace sudte::engine
