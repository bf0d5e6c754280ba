#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/transaction.hpp"
#include "fiscal/reader.hpp"

namespace sudte::engine {

// The account that a request administers. An operator names it, and an owner has one environment of its own.
struct Target {
  std::string account;  // Its id, or its NIT.
  std::optional<store::Environment> environment;
};

struct Administered {
  // The scope that `environment` names, which may be left out if there is only one.
  const store::Scope* scope_named(const fiscal::Field& environment) const;
  fiscal::Issuer issuer() const { return fiscal::issuer_from_stored(account.profile); }

  store::Account account;
  std::vector<store::Scope> scopes;  // Those that the request may reach.
};

[[nodiscard]] Refusable<Administered> find_target(store::Connection& db, const Target& target);
Task<Refusable<Administered>> load_target(Engine& engine, const Target& target);

// For a write to that scope, which may be another than the transaction's own. The request is audited there too.
void take_scope(Transaction& txn, const store::Scope& scope);

std::optional<store::Environment> read_environment(const fiscal::Field& field);

// For a list that is paged in memory: takes off the rows up to the one with that id, if one is given.
template <class Row>
Refusable<void> drop_through(std::vector<Row>& rows, std::string_view starting_after) {
  if (starting_after.empty()) return {};
  const auto last_seen = std::ranges::find_if(rows, [&](const Row& row) { return row.id.text() == starting_after; });
  if (last_seen == rows.end()) return invalid("/starting_after", "No es el id de un elemento de esta lista.");
  rows.erase(rows.begin(), last_seen + 1);
  return {};
}

}  // namespace sudte::engine
