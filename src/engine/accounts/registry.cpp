#include "engine/accounts/registry.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/accounts/numbers.hpp"
#include "store/tables/shared_faults.hpp"

namespace sudte::engine {
namespace {

std::optional<store::Scope> scope_named(const std::vector<store::Scope>& scopes, store::Environment name) {
  const auto found = std::ranges::find(scopes, name, &store::Scope::environment);
  return found == scopes.end() ? std::nullopt : std::optional(*found);
}

Result<void> check_new_environments(const AccountFile& file, const std::vector<store::Scope>& scopes) {
  if (scopes.empty() && file.environments.empty()) return failure("/environments needs test, production or both");
  for (const AccountFile::Environment& environment : file.environments) {
    const Credentials& given = environment.credentials;
    if (!scope_named(scopes, environment.name) && (given.certificate.empty() || given.api_password.empty())) {
      return failure(concat("/environments/", store::kEnvironmentName(environment.name),
                            " needs certificate, certificate_password and api_password"));
    }
  }
  return {};
}

Json profile_of(const AccountFile& file, const Json& earlier) {
  Json send_mail = earlier.is_null() ? Json::object({{"test", false}, {"production", true}}) : earlier["send_mail"];
  for (const AccountFile::Environment& environment : file.environments) {
    if (environment.sends_mail) send_mail.set(store::kEnvironmentName(environment.name), *environment.sends_mail);
  }
  Json profile = fiscal::to_json(file.issuer);
  profile.add("send_mail", std::move(send_mail));
  Json::Array with_logo;
  for (const auto& [establishment, logo] : file.establishment_logos) with_logo.emplace_back(establishment);
  profile.add("establishments_with_logo", std::move(with_logo));
  return profile;
}

Credentials updated(Credentials stored, const Credentials& given) {
  if (!given.api_password.empty()) stored.api_password = given.api_password;
  if (!given.certificate.empty()) {
    stored.certificate = given.certificate;
    stored.certificate_password = given.certificate_password;
  }
  return stored;
}

Result<Registered> register_account(const Registry& registry, const AccountFile& file, store::Account account) {
  store::Connection& db = registry.db;
  const Instant now = registry.clock.now();
  const std::vector<store::Scope> scopes = store::scopes_of(db, account.id);
  if (auto checked = check_master_key(db, registry.vault); !checked) return fail(checked.error());
  if (auto checked = check_new_environments(file, scopes); !checked) return fail(checked.error());

  for (const store::Scope& scope : scopes) {
    db.lock(scope.id);
    carry_numbers_over(db, scope.id, fiscal::issuer_from_stored(account.profile), file.issuer, now);
  }
  account.profile = profile_of(file, account.profile);
  account.numbering = static_cast<int>(file.issuer.numbering);
  account.logo = file.logo;
  ++account.version;
  store::save_account(db, account);
  store::save_establishment_logos(db, account.id, file.establishment_logos);

  Registered registered{account.id};
  for (const AccountFile::Environment& environment : file.environments) {
    const auto earlier = scope_named(scopes, environment.name);
    store::Scope scope = earlier.value_or(store::Scope{store::next_scope_id(db), account.id, environment.name});
    const Credentials stored = earlier ? decrypt_credentials(registry.vault, scope).value() : Credentials{};
    scope.credentials = encrypt_credentials(registry.vault, scope.id, updated(stored, environment.credentials));
    store::save_scope(db, scope);
    // New credentials may have mended it, so nothing waits for its turn to find out.
    for (const auto& fault : store::shared_faults(db, scope.id))
      store::delete_shared_fault(db, scope.id, fault.type, now);
    if (!environment.public_key.empty()) store::remember_public_key(db, scope.id, environment.public_key);
    if (!earlier)
      registered.api_keys[environment.name] = add_api_key(db, scope, "", false, now, registry.random).secret;
  }
  return registered;
}

}  // namespace

Result<Registered> create_account(const Registry& registry, const AccountFile& file) {
  return store::transact(registry.db, store::kAccountsScope, [&]() -> Result<Registered> {
    const Nit& nit = file.issuer.nit;
    if (const auto other = store::find_account(registry.db, nit)) {
      return failure(concat("NIT ", nit, " already has the account ", other->id, ": use `sudte account update`"));
    }
    const Instant now = registry.clock.now();
    return register_account(
        registry, file,
        {.id = AccountId(new_id("acct", now, registry.random)), .nit = nit, .version = 0, .created_at = now});
  });
}

Result<Registered> update_account(const Registry& registry, const AccountFile& file) {
  return store::transact(registry.db, store::kAccountsScope, [&]() -> Result<Registered> {
    auto account = store::find_account(registry.db, file.issuer.nit);
    if (!account) return failure(concat("NIT ", file.issuer.nit, " has no account: use `sudte account create`"));
    return register_account(registry, file, std::move(*account));
  });
}

}  // namespace sudte::engine
