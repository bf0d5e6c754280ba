#include "engine/accounts/tenants.hpp"

namespace sudte::engine {
namespace {

// Room for some 5,500 issuers. One that was dropped opens its certificate again at its next sale.
constexpr size_t kTenantCacheBytes = size_t{56} << 20U;

// An estimate, of which the most is the RSA key.
size_t memory_of(const Tenant& tenant) {
  constexpr size_t kOfKey = 8192;
  constexpr size_t kOfEstablishment = 1024;
  return kOfKey + tenant.logo.size() + kOfEstablishment * tenant.issuer.establishments.size();
}

}  // namespace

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
      .signer = std::move(*signer),
      .suspended_at = account.suspended_at,
      .certificate_expires_at = scope.certificate_expires_at};
}

Task<std::string> logo_at(const Services& services, const Tenant& tenant, std::string establishment) {
  if (!tenant.establishments_with_logo.contains(establishment)) co_return tenant.logo;
  auto own = co_await services.store.lookup(
      [&](store::Connection& db) { return store::establishment_logo(db, tenant.account_id, establishment); });
  co_return std::move(own).value_or(tenant.logo);
}

Task<std::shared_ptr<const Tenant>> Tenants::at_least(store::ScopeId scope, int64_t version) {
  if (auto tenant = cached(scope, version)) co_return tenant;

  const auto records = co_await services_.store.lookup([&](store::Connection& db) {
    // The account is read before the credentials, so that they are never older than its version.
    store::Account account = store::find_account(db, store::find_scope(db, scope).value().account_id).value();
    return std::pair(std::move(account), store::find_scope(db, scope).value());
  });
  // Of the requests that were waiting for the same records, the first opens the certificate.
  if (auto tenant = cached(scope, records.first.version)) co_return tenant;
  auto opened = open_tenant(services_.vault, records.first, records.second, open_signer_);
  if (!opened) throw store::Unavailable(opened.error().message);
  forget(scope);
  bytes_ += memory_of(*opened);
  while (bytes_ > kTenantCacheBytes && !recent_.empty()) forget(recent_.back()->scope);
  recent_.push_front(std::make_shared<const Tenant>(std::move(*opened)));
  opened_[scope] = recent_.begin();
  co_return recent_.front();
}

std::shared_ptr<const Tenant> Tenants::cached(store::ScopeId scope, int64_t version) {
  const auto found = opened_.find(scope);
  if (found == opened_.end() || (*found->second)->version < version) return nullptr;
  recent_.splice(recent_.begin(), recent_, found->second);
  return recent_.front();
}

void Tenants::forget(store::ScopeId scope) {
  const auto found = opened_.find(scope);
  if (found == opened_.end()) return;
  bytes_ -= memory_of(**found->second);
  recent_.erase(found->second);
  opened_.erase(found);
}

Task<std::shared_ptr<const Tenant>> Tenants::current(store::ScopeId scope) {
  const int64_t version =
      co_await services_.store.lookup([&](store::Connection& db) { return store::account_version(db, scope); });
  co_return co_await at_least(scope, version);
}

}  // namespace sudte::engine
