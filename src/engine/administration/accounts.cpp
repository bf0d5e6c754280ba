#include "engine/administration/accounts.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/accounts/registry.hpp"
#include "engine/administration/account_list.hpp"
#include "engine/engine.hpp"
#include "store/tables/month_documents.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::engine {
namespace {

Answered answer_with_account(Transaction& txn, const Target& target) {
  const Administered administered = find_target(txn.db, target).value();
  return {administered.account.id.text(), account_view(txn.db, administered, txn.now)};
}

fiscal::Faults faults_of_environments(const AccountFile& file, const std::vector<store::Scope>& scopes) {
  if (scopes.empty() && file.environments.empty()) return {{"/environments", "Indique test, production o ambos."}};
  const auto* incomplete = incomplete_environment(file, scopes);
  if (incomplete == nullptr) return {};
  const bool has_certificate = !incomplete->credentials.certificate.empty();
  return {{concat("/environments/", store::kEnvironmentName(incomplete->name),
                  has_certificate ? "/api_password" : "/certificate_xml"),
           "Un ambiente nuevo necesita su certificado, la contraseña del certificado y la de la API de Hacienda."}};
}

Refusable<Answered> save_from_request(Transaction& txn, const AccountFile& file, std::optional<store::Account> account,
                                      std::optional<store::Environment> shown) {
  const auto scopes = account ? store::scopes_of(txn.db, account->id) : std::vector<store::Scope>();
  if (auto faults = faults_of_environments(file, scopes); !faults.empty()) return invalid(std::move(faults));
  Registered registered = save_account_file({txn.db, txn.services.vault, txn.services.clock, txn.services.random}, file,
                                            std::move(account));
  txn.also_audited = std::move(registered.scopes);
  txn.audit_detail = std::move(registered.audit_detail);
  txn.expect_work(txn.now);

  Answered answer = answer_with_account(txn, {registered.account_id.text(), shown});
  Json keys = Json::object();
  for (const auto& [environment, secret] : registered.api_keys) keys.add(store::kEnvironmentName(environment), secret);
  answer.body.add("api_keys", std::move(keys));
  return answer;
}

bool changes_what_is_shared(const AccountFile& file, const store::Account& account) {
  const size_t kept_logos =
      std::ranges::count_if(file.establishment_logos, [](const auto& each) { return each.second.empty(); });
  return fiscal::to_json(file.issuer) != fiscal::to_json(fiscal::issuer_from_stored(account.profile)) ||
         file.logo != account.logo || kept_logos != file.establishment_logos.size() ||
         kept_logos != account.profile["establishments_with_logo"].elements().size();
}

// Test keys are handed to developers, so once production is in use they change nothing that it prints.
Refusable<void> check_owners_change(Transaction& txn, const AccountFile& file, const store::Account& account,
                                    store::Environment own) {
  if (std::ranges::any_of(file.environments, [own](const auto& each) { return each.name != own; })) {
    return forbidden("Una clave solo cambia las credenciales de su propio ambiente.");
  }
  const bool concerns_production =
      std::ranges::any_of(store::scopes_of(txn.db, account.id), [&](const store::Scope& scope) {
        return scope.environment != own && own == store::Environment::kTest &&
               store::has_documents(txn.db, scope.id, {});
      });
  if (!concerns_production || !changes_what_is_shared(file, account)) return {};
  return forbidden(
      "La cuenta ya emite en producción, y estos datos son de ambos ambientes. Cámbielos con una clave de producción.");
}

// Logos take long to decode, so this is done before the write, and takes turns with PDFs.
Task<fiscal::Checked<AccountFile>> read_on_worker(Engine& engine, const Json& body, const store::Account* stored) {
  const auto thread = co_await engine.report_threads.take(1);
  co_return co_await offload(engine.executor, [&] { return read_account_request(body, stored, engine.catalogs); });
}

}  // namespace

Task<Refusable<Answered>> open_account(Engine& engine, const KeyClaim& claim, const Json& body) {
  auto file = co_await read_on_worker(engine, body, nullptr);
  if (!file) co_return invalid(std::move(file.error()));
  co_return co_await transact(engine, claim, [&file](Transaction& txn) -> Refusable<Answered> {
    if (const auto other = store::find_account(txn.db, file->issuer.nit)) {
      return invalid("/issuer/nit", concat("Este NIT ya tiene la cuenta ", other->id, "."));
    }
    return save_from_request(txn, *file, std::nullopt, std::nullopt).map([](Answered answer) {
      answer.status = 201;
      answer.location = "/v1/accounts/" + answer.id;
      return answer;
    });
  });
}

Task<Refusable<Answered>> change_account(Engine& engine, const KeyClaim& claim, const Target& target,
                                         const Json& body) {
  constexpr int kMostAttempts = 5;
  for (int attempt = 1;; ++attempt) {
    const auto found = co_await load_target(engine, target);
    if (!found) co_return fail(found.error());
    const store::Account& before = found->account;
    auto file = co_await read_on_worker(engine, body, &before);
    if (!file) co_return invalid(std::move(file.error()));
    if (file->issuer.nit != before.nit) co_return invalid("/issuer/nit", "El NIT de una cuenta no se puede cambiar.");

    auto saved = co_await transact(engine, claim, [&](Transaction& txn) -> Refusable<Answered> {
      if (lock_account(txn.db, before.id).version != before.version) {
        return refuse(Refusal::Kind::kUnavailable, "La cuenta cambió mientras tanto. Repita la solicitud.");
      }
      const auto allowed =
          target.environment ? check_owners_change(txn, *file, before, *target.environment) : Refusable<void>();
      return allowed.and_then([&] { return save_from_request(txn, *file, before, target.environment); });
    });
    if (saved || saved.error().kind != Refusal::Kind::kUnavailable || attempt == kMostAttempts) co_return saved;
  }
}

Task<Refusable<Answered>> set_suspension(Engine& engine, const KeyClaim& claim, const Target& target,
                                         bool is_suspended) {
  return transact(engine, claim, [&target, is_suspended](Transaction& txn) -> Refusable<Answered> {
    auto found = find_target(txn.db, target);
    if (!found) return fail(std::move(found.error()));
    // With its scopes locked, no sale that was under way can be committed after this answer.
    for (const store::Scope& scope : found->scopes) {
      take_scope(txn, scope);
      store::forget_facts(txn.db, scope.id);
    }
    store::Account account = lock_account(txn.db, found->account.id);
    account.suspended_at = is_suspended ? std::optional(account.suspended_at.value_or(txn.now)) : std::nullopt;
    ++account.version;
    store::save_account(txn.db, account);
    return answer_with_account(txn, target);
  });
}

}  // namespace sudte::engine
