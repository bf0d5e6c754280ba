#pragma once

#include <optional>

#include "base/time.hpp"
#include "store/sql/schema.hpp"

// The moment that the store's last backup holds, whoever made it.
namespace sudte::store {

inline constexpr std::string_view kLastBackupSetting = "last_backup_at";

inline std::optional<Instant> last_backup_at(Connection& db) {
  return parse_rfc3339(read_setting(db, kLastBackupSetting).value_or(""));
}

// Within a write.
inline void set_last_backup_at(Connection& db, Instant taken_at) {
  write_setting(db, kLastBackupSetting, rfc3339(taken_at));
}

}  // namespace sudte::store
