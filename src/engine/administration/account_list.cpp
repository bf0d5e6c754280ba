#include "engine/administration/account_list.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "engine/documents/view.hpp"
#include "engine/engine.hpp"

namespace sudte::engine {
namespace {

bool is_listed(const store::AccountLine& line, const AccountFilter& filter, Instant now) {
  const auto has_word = [&](const std::string& word) { return line.search_text.find(word) != std::string::npos; };
  return std::ranges::all_of(filter.words, has_word) &&
         filter.is_suspended.value_or(line.is_suspended) == line.is_suspended &&
         passes(line.health, filter.health, now);
}

Refusable<store::Page<Json>> page_of_accounts(store::Connection& db, AccountFilter filter, Instant now) {
  for (std::string& word : filter.words) {
    std::erase(word, '-');
    word = folded(word);
  }
  std::vector<store::AccountLine> lines =
      store::account_lines(db, filter.worst_first || filter.health != HealthFilter::kAny, now);
  if (filter.worst_first) {
    std::ranges::sort(lines, std::greater(), [now](const store::AccountLine& line) {
      return std::tuple(gravity_of(line.health, now), std::string_view(line.id));
    });
  }
  if (auto dropped = drop_through(lines, filter.starting_after); !dropped) return fail(std::move(dropped.error()));
  std::erase_if(lines, [&](const store::AccountLine& line) { return !is_listed(line, filter, now); });
  return store::Page(std::move(lines), {.limit = filter.limit}).map([&](const store::AccountLine& line) {
    return account_view(db, find_target(db, {line.id.text()}).value(), now);
  });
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
  for (const store::Health& health : store::health_of(db, account.id, now)) {
    if (std::ranges::count(administered.scopes, health.environment, &store::Scope::environment) == 0) continue;
    const std::string_view name = store::kEnvironmentName(health.environment);
    send_mail.add(name, account.profile["send_mail"][name].is_true());
    all_health.add(name, view_of(health, now));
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
