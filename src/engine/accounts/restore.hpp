#pragma once

#include <optional>
#include <vector>

#include "signing/vault.hpp"
#include "store/sql/connection.hpp"

// Restored records know nothing of what was done after they were saved. So no control number is given until the
// sequences have been raised, and MH is asked about each unfinished document, and each new sale, before any send.
namespace sudte::engine {

struct RestoreOrder {
  const signing::Vault& vault;
  Instant now;
  std::optional<int64_t> skip;  // Raises every sequence by as many numbers. With none, each waits to be set.
  std::vector<signing::Vault> retired_keys;  // For a backup from before a rotation.
};

// Within a write of store::kAccountsScope, while nothing serves the records. Gives the number of unfinished documents.
int64_t mark_as_restored(store::Connection& db, const RestoreOrder& order);

}  // namespace sudte::engine
