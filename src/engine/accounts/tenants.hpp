#pragma once

#include <list>
#include <map>
#include <memory>
#include <set>

#include "engine/accounts/credentials.hpp"
#include "engine/services.hpp"
#include "fiscal/issuer.hpp"

namespace sudte::engine {

// Like store::Unavailable, it undoes the transaction under way, and the same request or job may be tried again.
class SigningFailure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One environment of one account, ready to sign and to call MH. It never changes: an update makes another.
struct Tenant {
  std::string_view environment() const {
    return store::kEnvironmentName(credential.production ? store::Environment::kProduction : store::Environment::kTest);
  }
  // Throws SigningFailure.
  std::string sign(std::string_view payload) const;

  store::ScopeId scope{};
  AccountId account_id;
  int64_t version = 0;
  fiscal::Issuer issuer;
  std::string logo;
  std::set<std::string> establishments_with_logo;  // Those logos stay in the store: there may be thousands.
  bool sends_mail = false;
  hacienda::Credential credential;
  std::shared_ptr<const signing::Signer> signer;
  std::optional<Instant> suspended_at;
  std::optional<Instant> certificate_expires_at;
};

[[nodiscard]] Result<Tenant> open_tenant(const signing::Vault& vault, const store::Account& account,
                                         const store::Scope& scope, const SignerOpener& open_signer);

// The establishment's own, or else the issuer's. Empty if neither has one.
Task<std::string> logo_at(const Services& services, const Tenant& tenant, std::string establishment);

// Keeps each tenant until its account changes, on whichever node, or until those that were used later fill the cache.
// Both calls may throw store::Unavailable.
class Tenants {
 public:
  Tenants(const Services& services, SignerOpener open_signer)
      : services_(services), open_signer_(std::move(open_signer)) {}

  // At that version of its account, or a later one.
  Task<std::shared_ptr<const Tenant>> at_least(store::ScopeId scope, int64_t version);
  Task<std::shared_ptr<const Tenant>> current(store::ScopeId scope);

 private:
  using Recent = std::list<std::shared_ptr<const Tenant>>;

  std::shared_ptr<const Tenant> cached(store::ScopeId scope, int64_t version);
  void forget(store::ScopeId scope);

  const Services& services_;
  SignerOpener open_signer_;
  Recent recent_;  // The last used comes first.
  std::map<store::ScopeId, Recent::iterator> opened_;
  size_t bytes_ = 0;
};

}  // namespace sudte::engine
