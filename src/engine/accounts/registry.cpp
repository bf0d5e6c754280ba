#include "engine/accounts/registry.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/accounts/audit.hpp"
#include "engine/accounts/master_key.hpp"
#include "engine/accounts/numbers.hpp"
#include "signing/certificate.hpp"
#include "store/tables/scope_facts.hpp"
#include "store/tables/shared_faults.hpp"

namespace sudte::engine {
namespace {

std::optional<store::Scope> scope_named(const std::vector<store::Scope>& scopes, store::Environment name) {
  const auto found = std::ranges::find(scopes, name, &store::Scope::environment);
  return found == scopes.end() ? std::nullopt : std::optional(*found);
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

Json names_of_changes(const store::Account& before, const Json& profile, const AccountFile& file) {
  std::vector<std::string> names;
  for (const std::string_view name : {"issuer", "responsible", "establishments", "numbering", "strict", "send_mail"}) {
    if (before.profile[name] != profile[name]) names.emplace_back(name);
  }
  const bool has_new_logo =
      std::ranges::any_of(file.establishment_logos, [](const auto& each) { return !each.second.empty(); });
  if (before.logo != file.logo || has_new_logo) names.emplace_back("logo");
  for (const AccountFile::Environment& environment : file.environments) {
    const std::string_view name = store::kEnvironmentName(environment.name);
    if (!environment.credentials.certificate.empty()) names.push_back(concat(name, ".certificate"));
    if (!environment.credentials.api_password.empty()) names.push_back(concat(name, ".api_password"));
  }
  return Json::object({{"changed", names}});
}

store::Scope save_environment(const Registry& registry, const AccountFile::Environment& environment,
                              store::Scope scope) {
  const Credentials stored =
      scope.credentials.empty() ? Credentials() : decrypt_credentials(registry.vault, scope).value();
  scope.credentials = encrypt_credentials(registry.vault, scope.id, updated(stored, environment.credentials));
  if (!environment.credentials.certificate.empty()) scope.certificate_expires_at = environment.certificate_expires_at;
  store::save_scope(registry.db, scope);
  // New credentials may have mended it, so nothing waits for its turn to find out.
  for (const auto& fault : store::shared_faults(registry.db, scope.id)) {
    store::delete_shared_fault(registry.db, scope.id, fault.type, registry.clock.now());
  }
  if (!environment.public_key.empty()) store::remember_public_key(registry.db, scope.id, environment.public_key);
  return scope;
}

Result<Registered> register_by_command(const Registry& registry, const AccountFile& file,
                                       std::optional<store::Account> account) {
  if (auto unlocked = unlock(registry.db, registry.vault); !unlocked) return fail(unlocked.error());
  if (!account && file.environments.empty()) return failure("/environments needs test, production or both");
  if (const auto* incomplete = incomplete_environment(
          file, account ? store::scopes_of(registry.db, account->id) : std::vector<store::Scope>())) {
    return failure(concat("/environments/", store::kEnvironmentName(incomplete->name),
                          " needs certificate, certificate_password and api_password"));
  }
  const char* action = account ? "account.update" : "account.create";
  Registered registered = save_account_file(registry, file, std::move(account));
  record_command(registry.db, registered.scopes,
                 {registry.clock.now(), action, {}, registered.account_id.text(), registered.audit_detail});
  return registered;
}

}  // namespace

const AccountFile::Environment* incomplete_environment(const AccountFile& file,
                                                       const std::vector<store::Scope>& scopes) {
  const auto found = std::ranges::find_if(file.environments, [&](const AccountFile::Environment& each) {
    return !scope_named(scopes, each.name) &&
           (each.credentials.certificate.empty() || each.credentials.api_password.empty());
  });
  return found == file.environments.end() ? nullptr : &*found;
}

store::Account lock_account(store::Connection& db, const AccountId& id) {
  for (const store::Scope& scope : store::scopes_of(db, id)) db.lock(scope.id);
  return store::find_account(db, id).value();
}

Registered save_account_file(const Registry& registry, const AccountFile& file, std::optional<store::Account> account) {
  store::Connection& db = registry.db;
  const Instant now = registry.clock.now();
  if (!account)
    account = {
        .id = AccountId(new_id("acct", now, registry.random)), .nit = file.issuer.nit, .version = 0, .created_at = now};
  const std::vector<store::Scope> scopes = store::scopes_of(db, account->id);
  Json profile = profile_of(file, account->profile);
  Registered registered{.account_id = account->id, .audit_detail = names_of_changes(*account, profile, file)};
  for (const store::Scope& scope : scopes) {
    carry_numbers_over(db, scope.id, fiscal::issuer_from_stored(account->profile), file.issuer, now);
    registered.scopes.push_back(scope.id);
  }
  account->profile = std::move(profile);
  account->numbering = static_cast<int>(file.issuer.numbering);
  account->logo = file.logo;
  ++account->version;
  store::save_account(db, *account);
  store::save_establishment_logos(db, account->id, file.establishment_logos);

  for (const AccountFile::Environment& environment : file.environments) {
    const auto earlier = scope_named(scopes, environment.name);
    const store::Scope scope = save_environment(
        registry, environment, earlier.value_or(store::Scope{store::next_scope_id(db), account->id, environment.name}));
    if (earlier) continue;
    registered.scopes.push_back(scope.id);
    registered.api_keys[environment.name] = add_api_key(db, &scope, {}, now, registry.random).secret;
  }
  for (const store::ScopeId scope : registered.scopes) store::forget_facts(db, scope);
  return registered;
}

Result<Registered> create_account(const Registry& registry, const AccountFile& file) {
  return store::transact(registry.db, store::kAccountsScope, [&]() -> Result<Registered> {
    const Nit& nit = file.issuer.nit;
    if (const auto other = store::find_account(registry.db, nit)) {
      return failure(concat("NIT ", nit, " already has the account ", other->id, ": use `sudte account update`"));
    }
    return register_by_command(registry, file, std::nullopt);
  });
}

Result<Registered> update_account(const Registry& registry, const AccountFile& file) {
  return store::transact(registry.db, store::kAccountsScope, [&]() -> Result<Registered> {
    auto account = store::find_account(registry.db, file.issuer.nit);
    if (!account) return failure(concat("NIT ", file.issuer.nit, " has no account: use `sudte account create`"));
    return register_by_command(registry, file, lock_account(registry.db, account->id));
  });
}

void read_certificate_expiries(store::Connection& db, const signing::Vault& vault) {
  for (const store::ScopeId id : store::scopes_with_unread_certificate(db)) {
    store::transact(db, id, [&] {
      store::Scope scope = store::find_scope(db, id).value();
      const Credentials secrets = decrypt_credentials(vault, scope).value_or(Credentials());
      const auto certificate = signing::Certificate::open(secrets.certificate, secrets.certificate_password);
      if (certificate) scope.certificate_expires_at = (*certificate)->expires_at();
      store::save_scope(db, scope);
    });
  }
}

}  // namespace sudte::engine
