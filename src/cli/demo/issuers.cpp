#include "cli/demo/issuers.hpp"

#include "base/text.hpp"
#include "cli/storage.hpp"
#include "engine/accounts/api_keys.hpp"
#include "engine/accounts/audit.hpp"
#include "engine/accounts/registry.hpp"
#include "store/tables/document_lists.hpp"

namespace sudte::cli {
namespace {

struct OtherIssuer {
  std::string_view key_name;
  std::string_view nit;
  std::string_view name;
  std::string_view trade_name;
  std::optional<std::chrono::days> certificate_life;
};

constexpr OtherIssuer kHealthyIssuer{"healthy_key", "06140606901062", "Tienda El Conacaste, S.A. de C.V.",
                                     "El Conacaste"};
constexpr OtherIssuer kTroubledIssuer{"troubled_key", "06140808901084", "Abarrotes El Almendro, S.A. de C.V.",
                                      "El Almendro", std::chrono::days(9)};

// One that the simulated MH does not know cannot have got a seal from it.
void refuse_real_accounts(store::Connection& db, const simulator::Simulator& ministry) {
  for (const store::Account& account : store::all_accounts(db)) {
    if (ministry.knows(account.nit)) continue;
    for (const store::Scope& scope : store::scopes_of(db, account.id)) {
      for (const auto& sealed :
           store::list_documents(db, scope.id, {.statuses = {lifecycle::Status::kAccepted}}, {}).rows) {
        if (sealed.origin == store::Origin::kImported) continue;
        throw std::runtime_error(
            concat("the account of NIT ", account.nit, " has seals that are not the demo's: give --data a new folder"));
      }
    }
  }
}

class DemoRegistrar {
 public:
  DemoRegistrar(DemoFolder& folder, const engine::Registry& registry) : folder_(folder), registry_(registry) {}

  // Gives its owner's key for the test environment. `describe` gives its account file, and is called only if it is new.
  template <class Describe>
  std::string open_account(std::string_view key_name, std::string_view nit, Describe describe) {
    if (!store::find_account(registry_.db, nit)) {
      engine::AccountFile file = describe();
      for (engine::AccountFile::Environment& environment : file.environments) environment.sends_mail = true;
      folder_.save(key_name, must(engine::create_account(registry_, file)).api_keys.at(store::Environment::kTest));
    }
    return key(key_name, nit, {.label = "Demostración"});
  }

  // With no NIT, it is an operator's.
  std::string key(std::string_view name, std::string_view nit, const store::ApiKey& wanted) {
    store::Connection& db = registry_.db;
    if (store::find_grant(db, engine::api_key_hash(folder_.saved(name).text()))) return folder_.saved(name).text();
    const store::Scope test = nit.empty() ? store::Scope() : chosen_scope(db, {std::string(nit), "test"});
    const store::Scope* scope = nit.empty() ? nullptr : &test;
    const Instant now = registry_.clock.now();
    std::string secret = store::transact(db, scope ? scope->id : store::kAccountsScope, [&] {
      engine::NewApiKey made = engine::add_api_key(db, scope, wanted, now, registry_.random);
      engine::record_command(
          db, {made.record.scope},
          {now, "key.create", {}, made.record.id.text(), engine::audit_detail_of(made.record, scope)});
      return std::move(made.secret);
    });
    folder_.save(name, secret);
    return secret;
  }

 private:
  DemoFolder& folder_;
  const engine::Registry& registry_;
};

// The shop's first establishment, under another name, and with only the test environment.
engine::AccountFile account_of(const OtherIssuer& other, fiscal::Issuer issuer, const std::string& certificate) {
  issuer.nit = Nit(std::string(other.nit));
  issuer.nrc = concat("3", other.nit.substr(9));
  issuer.name = other.name;
  issuer.trade_name = other.trade_name;
  issuer.establishments.resize(1);
  const Json test = Json::object({{"certificate_xml", certificate},
                                  {"certificate_password", SampleCertificates::kPassword},
                                  {"api_password", SampleCertificates::kApiPassword}});
  Json account = fiscal::to_json(issuer);
  account.add("environments", Json::object({{"test", test}}));
  auto file = engine::read_account_request(account, nullptr, fiscal::Catalogs::builtin());
  if (!file) throw std::runtime_error(engine::faults_text(file.error()));
  return std::move(*file);
}

}  // namespace

DemoIssuers prepare_demo_issuers(DemoFolder& folder, simulator::Simulator& ministry, SampleCertificates& certificates,
                                 const Clock& clock, Random& random) {
  const simulator::SampleAccount sample = must(simulator::write_sample_account(folder.own_files()));
  must(ministry.register_account(sample));
  const engine::AccountFile shop = must(engine::read_account_file(sample.file, fiscal::Catalogs::builtin()));

  const auto db = open_database(folder.location(), IfMissing::kCreate);
  refuse_real_accounts(*db, ministry);
  const signing::Vault vault = open_master_key(folder.location(), *db);
  const engine::Registry registry{*db, vault, clock, random};
  DemoRegistrar registrar(folder, registry);
  const auto open_other = [&](const OtherIssuer& other) {
    return registrar.open_account(other.key_name, other.nit, [&] {
      const auto expiry = other.certificate_life ? std::optional(clock.now() + *other.certificate_life) : std::nullopt;
      return account_of(other, shop.issuer, certificates.make(other.nit, expiry));
    });
  };
  return {.shop = shop.issuer,
          .owner_key = registrar.open_account("owner_key", sample.nit, [&] { return engine::AccountFile(shop); }),
          .till_key = registrar.key("till_key", sample.nit,
                                    {.label = "Caja 1", .role = store::Role::kTill, .place = {"M001", "P001"}}),
          .operator_key = registrar.key("operator_key", "", {.label = "Demostración", .role = store::Role::kOperator}),
          .healthy_key = open_other(kHealthyIssuer),
          .troubled_key = open_other(kTroubledIssuer)};
}

}  // namespace sudte::cli
