#include "engine/accounts/tenants.hpp"

namespace sudte::engine {

std::string Tenant::sign(std::string_view payload) const {
  auto signature = signer->sign(payload);
  if (!signature) throw SigningFailure(signature.error().message);
  return std::move(*signature);
}

Result<Tenant> open_tenant(const signing::Vault& vault, const store::Account& account, const store::Scope& scope,
                           const SignerOpener& open_signer) {
  const auto credentials = decrypt_credentials(vault, scope);
  auto signer = credentials.and_then(open_signer);
  if (!signer) return fail(std::move(signer.error()));
  std::set<std::string> with_logo;
  for (const Json& code : account.profile["establishments_with_logo"].elements()) with_logo.insert(code.text());
  return Tenant{
      .scope = scope.id,
      .account_id = account.id,
      .version = account.version,
      .issuer = fiscal::issuer_from_stored(account.profile),
      .logo = account.logo,
      .establishments_with_logo = std::move(with_logo),
      .sends_mail = account.profile["send_mail"][store::kEnvironmentName(scope.environment)].is_true(),
      .credential = {scope.environment == store::Environment::kProduction, account.nit, credentials->api_password},
      .signer = std::move(*signer)};
}

Task<std::string> logo_at(const Services& services, const Tenant& tenant, std::string establishment) {
  if (!tenant.establishments_with_logo.contains(establishment)) co_return tenant.logo;
  auto own = co_await services.store.lookup(
      [&](store::Connection& db) { return store::establishment_logo(db, tenant.account_id, establishment); });
  co_return std::move(own).value_or(tenant.logo);
}

Task<std::shared_ptr<const Tenant>> Tenants::at_least(store::ScopeId scope, int64_t version) {
  std::shared_ptr<const Tenant>& tenant = opened_[scope];
  if (tenant && tenant->version >= version) co_return tenant;

  const auto records = co_await services_.store.lookup([&](store::Connection& db) {
    // The account is read before the credentials, so that they are never older than its version.
    store::Account account = store::find_account(db, store::find_scope(db, scope).value().account_id).value();
    return std::pair(std::move(account), store::find_scope(db, scope).value());
  });
  // Of the requests that were waiting for the same records, the first opens the certificate.
  if (tenant && tenant->version >= records.first.version) co_return tenant;
  auto opened = open_tenant(services_.vault, records.first, records.second, open_signer_);
  if (!opened) throw store::Unavailable(opened.error().message);
  tenant = std::make_shared<const Tenant>(std::move(*opened));
  co_return tenant;
}

Task<std::shared_ptr<const Tenant>> Tenants::current(store::ScopeId scope) {
  const int64_t version =
      co_await services_.store.lookup([&](store::Connection& db) { return store::account_version(db, scope); });
  co_return co_await at_least(scope, version);
}

}  // namespace sudte::engine
