#pragma once

#include "engine/administration/health.hpp"
#include "engine/administration/target.hpp"

namespace sudte::engine {

struct AccountFilter {
  std::vector<std::string> words;
  HealthFilter health = HealthFilter::kAny;
  std::optional<bool> is_suspended;
  bool worst_first = false;
  std::string starting_after;
  size_t limit = 0;
};

// The account with its health, for the scopes that are given. It holds no secret.
Json account_view(store::Connection& db, const Administered& administered, Instant now);
Task<Refusable<Json>> load_account_view(Engine& engine, const Target& target);
Task<Refusable<store::Page<Json>>> list_accounts(Engine& engine, const AccountFilter& filter);

}  // namespace sudte::engine
