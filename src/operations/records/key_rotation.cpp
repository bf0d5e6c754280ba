#include "operations/records/key_rotation.hpp"

#include <thread>

#include "engine/accounts/master_key.hpp"
#include "operations/failure.hpp"
#include "operations/records/migration.hpp"
#include "signing/master_key.hpp"
#include "store/upkeep/condition.hpp"

namespace sudte::operations {
namespace {

// A node that was killed seems alive until its last heartbeat runs out.
void wait_for_nodes_to_stop(store::Connection& postgres, const Clock& clock) {
  constexpr int kMostPauses = 40;
  for (int pauses = 0; pauses < kMostPauses && store::running_nodes(postgres, clock.now()) > 0; ++pauses) {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
  }
  require_no_nodes(postgres, clock.now());
}

}  // namespace

Rotation rotate_master_key(const store::Location& location, store::Connection& db, const signing::Vault& unlocked,
                           const std::optional<signing::Vault>& given, const Clock& clock) {
  std::optional<store::FolderLock> lock;
  if (!location.folder.empty() && (location.postgres_url.empty() || !given)) {
    auto taken = store::FolderLock::take(location.folder);
    if (!taken) give_up("stop the server first: ", location.folder.string(), " is in use");
    lock = std::move(*taken);
  }
  if (!location.postgres_url.empty()) wait_for_nodes_to_stop(db, clock);

  const signing::Vault next = given ? *given : must(signing::open_next_vault(location.folder, true));
  Rotation rotation{engine::change_master_key(db, unlocked, next, clock.now())};
  if (!given) rotation.retired_file = must(signing::promote_next_key(location.folder, clock.now()));
  // The log still has the secrets as they were.
  if (db.dialect() == store::Dialect::kSqlite) store::empty_log(db);
  return rotation;
}

void finish_rotation(const std::filesystem::path& folder, store::Connection& db, Instant now) {
  const auto next = signing::open_next_vault(folder, false);
  if (!next || !engine::was_rotated_to(db, *next)) return;
  // A rotation that still holds the folder will do it.
  if (const auto lock = store::FolderLock::take(folder)) must(signing::promote_next_key(folder, now));
}

}  // namespace sudte::operations
