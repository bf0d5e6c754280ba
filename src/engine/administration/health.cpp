#include "engine/administration/health.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/documents/view.hpp"
#include "engine/engine.hpp"

namespace sudte::engine {
namespace {

constexpr auto kHealthStatusName = enum_names<HealthStatus>("ok", "warning", "critical");

bool expires_by(const store::Health& health, Instant instant) {
  return health.certificate_expires_at.value_or(Instant::max()) <= instant;
}

// Critical: it cannot get a seal, or needs a person. A document that is merely on its way to MH is no trouble.
HealthStatus status_of(const store::Health& health, Instant now) {
  if (health.is_blocked || health.attention > 0 || expires_by(health, now)) return HealthStatus::kCritical;
  const bool has_trouble =
      health.rejected > 0 || health.has_backlog || health.in_contingency || expires_by(health, now + kRenewalNotice);
  return has_trouble ? HealthStatus::kWarning : HealthStatus::kOk;
}

// The greater is the worse: the status, then whether it is production's, then how many documents it concerns.
auto gravity_of(const store::AccountLine& line, Instant now) {
  std::tuple worst(HealthStatus::kOk, false, int64_t{0});
  for (const store::Health& health : line.health) {
    const HealthStatus status = status_of(health, now);
    if (status == HealthStatus::kOk) continue;
    worst = std::max(worst, std::tuple(status, health.environment == store::Environment::kProduction,
                                       health.pending + health.rejected + health.attention));
  }
  return worst;
}

bool shows(const store::Health& health, HealthFilter filter, Instant now) {
  switch (filter) {
    case HealthFilter::kAny: return true;
    case HealthFilter::kOk: return status_of(health, now) == HealthStatus::kOk;
    case HealthFilter::kTrouble: return status_of(health, now) != HealthStatus::kOk;
    case HealthFilter::kPending: return health.pending > 0;
    case HealthFilter::kRejected: return health.rejected > 0;
    case HealthFilter::kAttention: return health.attention > 0;
    case HealthFilter::kInContingency: return health.in_contingency;
    case HealthFilter::kCertificate: return expires_by(health, now + kRenewalNotice);
  }
  invariant_failed("HealthFilter out of range");
}

bool is_listed(const store::AccountLine& line, const AccountFilter& filter, Instant now) {
  const auto has_word = [&](const std::string& word) { return line.search_text.find(word) != std::string::npos; };
  if (!std::ranges::all_of(filter.words, has_word) ||
      filter.is_suspended.value_or(line.is_suspended) != line.is_suspended)
    return false;
  const auto shows_it = [&](const store::Health& health) { return shows(health, filter.health, now); };
  const bool needs_all = filter.health == HealthFilter::kAny || filter.health == HealthFilter::kOk;
  return needs_all ? std::ranges::all_of(line.health, shows_it) : std::ranges::any_of(line.health, shows_it);
}

Json health_view(const store::Health& health, Instant now) {
  return Json::object({{"status", kHealthStatusName(status_of(health, now))},
                       {"pending", health.pending},
                       {"rejected", health.rejected},
                       {"attention", health.attention},
                       {"in_contingency", health.in_contingency},
                       {"certificate_expires_at", view_of(health.certificate_expires_at)}});
}

Refusable<store::Page<Json>> page_of_accounts(store::Connection& db, AccountFilter filter, Instant now) {
  for (std::string& word : filter.words) {
    std::erase(word, '-');
    word = folded(word);
  }
  std::vector<store::AccountLine> lines =
      store::account_lines(db, filter.worst_first || filter.health != HealthFilter::kAny);
  if (filter.worst_first) {
    std::ranges::sort(lines, std::greater(), [now](const store::AccountLine& line) {
      return std::tuple(gravity_of(line, now), std::string_view(line.id));
    });
  }
  auto next = lines.begin();
  if (!filter.starting_after.empty()) {
    next = std::ranges::find(lines, AccountId(filter.starting_after), &store::AccountLine::id);
    if (next == lines.end()) return invalid("/starting_after", "No es el id de un elemento de esta lista.");
    ++next;
  }
  std::vector<Json> views;
  for (; next != lines.end() && views.size() <= filter.limit; ++next) {
    if (is_listed(*next, filter, now))
      views.push_back(account_view(db, find_target(db, {next->id.text()}).value(), now));
  }
  return store::Page<Json>(std::move(views), {.limit = filter.limit});
}

}  // namespace

Json account_view(store::Connection& db, const Administered& administered, Instant now) {
  const store::Account& account = administered.account;
  Json view = Json::object({{"id", account.id},
                            {"created_at", rfc3339(account.created_at)},
                            {"suspended_at", view_of(account.suspended_at)}});
  Json settings = fiscal::to_json(administered.issuer());
  Json::Array establishments = settings["establishments"].elements();
  for (Json& each : establishments) {
    each.add("has_logo", std::ranges::count(account.profile["establishments_with_logo"].elements(), each["code"]) > 0);
  }
  settings.set("establishments", std::move(establishments));
  for (const auto& [name, value] : settings.members()) view.add(name, value);

  Json send_mail = Json::object();
  Json all_health = Json::object();
  for (const store::Health& health : store::health_of(db, account.id)) {
    if (std::ranges::count(administered.scopes, health.environment, &store::Scope::environment) == 0) continue;
    const std::string_view name = store::kEnvironmentName(health.environment);
    send_mail.add(name, account.profile["send_mail"][name].is_true());
    all_health.add(name, health_view(health, now));
  }
  view.add(
      {{"has_logo", !account.logo.empty()}, {"send_mail", std::move(send_mail)}, {"health", std::move(all_health)}});
  return view;
}

Task<Refusable<Json>> load_account_view(Engine& engine, const Target& target) {
  return engine.store.scan([&](store::Connection& db) {
    return find_target(db, target).map([&](const Administered& found) {
      return account_view(db, found, engine.clock.now());
    });
  });
}

Task<Refusable<store::Page<Json>>> list_accounts(Engine& engine, const AccountFilter& filter) {
  return engine.store.scan([&](store::Connection& db) { return page_of_accounts(db, filter, engine.clock.now()); });
}

}  // namespace sudte::engine
