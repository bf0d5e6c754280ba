#include "engine/administration/target.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/engine.hpp"

namespace sudte::engine {

const store::Scope* Administered::scope_named(const fiscal::Field& environment) const {
  const auto name = read_environment(environment);
  if (!environment.present() && scopes.size() == 1) return &scopes.front();
  const auto found = std::ranges::find(scopes, name, &store::Scope::environment);
  if (found != scopes.end()) return &*found;
  environment.fault(name ? "La cuenta, o esta clave, no tiene ese ambiente."
                         : "Indique el ambiente: test o production.");
  return nullptr;
}

Refusable<Administered> find_target(store::Connection& db, const Target& target) {
  std::string name = target.account;
  std::erase(name, '-');
  auto account = store::find_account(db, name);
  if (!account) return refuse(Refusal::Kind::kNotFound, "No existe esa cuenta.");
  std::vector<store::Scope> scopes = store::scopes_of(db, account->id);
  std::erase_if(scopes, [&](const store::Scope& scope) {
    return scope.environment != target.environment.value_or(scope.environment);
  });
  if (scopes.empty()) return refuse(Refusal::Kind::kNotFound, "La cuenta no tiene ese ambiente.");
  return Administered{std::move(*account), std::move(scopes)};
}

Task<Refusable<Administered>> load_target(Engine& engine, const Target& target) {
  return engine.store.lookup([&](store::Connection& db) { return find_target(db, target); });
}

void take_scope(Transaction& txn, const store::Scope& scope) {
  txn.db.lock(scope.id);
  txn.also_audited.push_back(scope.id);
}

std::optional<store::Environment> read_environment(const fiscal::Field& field) {
  return field.choice<store::Environment>(
      {{"test", store::Environment::kTest}, {"production", store::Environment::kProduction}});
}

}  // namespace sudte::engine
