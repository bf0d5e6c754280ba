#include "operations/doctor/store_checks.hpp"

#include <algorithm>

#include "store/sql/schema.hpp"
#include "store/upkeep/condition.hpp"

namespace sudte::operations {
namespace {

constexpr uintmax_t kLeastFreeMebibytes = 128;  // Twice what SQLite's log is allowed.
constexpr uintmax_t kAmpleFreeMebibytes = 1024;
constexpr uintmax_t kVastFreeMebibytes = 20480;  // Enough, however small a part of the disk it is.

void check_writable(Diagnosis& diagnosis, store::Connection& db, Instant now) {
  try {
    store::transact(db, store::kNoScope, [&] { store::write_setting(db, "examined_at", rfc3339(now)); });
    diagnosis.ok("store", concat(db.dialect() == store::Dialect::kSqlite ? "SQLite" : "PostgreSQL", ", format ",
                                 std::to_string(store::schema_version()), ", takes writes"));
  } catch (const store::Unavailable& cause) {
    diagnosis.fault("store", concat("it takes no writes: ", cause.what()),
                    "Free some space, run as the user who owns the records, and use the primary, not a standby.");
  }
}

uintmax_t size_in_mebibytes(store::Connection& db) { return static_cast<uintmax_t>(store::size_in_bytes(db)) >> 20U; }

void check_free_space(Diagnosis& diagnosis, store::Connection& db, const std::filesystem::path& folder) {
  constexpr std::string_view kRemedy = "Free some, or move the folder to a larger disk. A full one stops issuing.";
  const std::filesystem::space_info space = std::filesystem::space(folder);
  const uintmax_t free = space.available >> 20U;
  const uintmax_t capacity = space.capacity >> 20U;
  const uintmax_t records = size_in_mebibytes(db);
  const std::string finding = concat(std::to_string(free), " MiB free of ", std::to_string(capacity),
                                     ", and the records take ", std::to_string(records));
  // A backup, or a change of format, can need as much again as the records.
  const uintmax_t ample = std::max({kAmpleFreeMebibytes, std::min(capacity / 10, kVastFreeMebibytes), 2 * records});
  if (free < kLeastFreeMebibytes) {
    diagnosis.fault("disk", finding, kRemedy);
  } else if (free < ample) {
    diagnosis.warning("disk", finding, kRemedy);
  } else {
    diagnosis.ok("disk", finding);
  }
}

void check_durability(Diagnosis& diagnosis, store::Connection& db) {
  const store::Durability durability = store::durability_of(db);
  if (!durability.fsync) {
    diagnosis.fault("durability", "fsync is off, so a power cut can lose sales and repeat their numbers",
                    "Set fsync = on in postgresql.conf.");
  } else if (!durability.full_page_writes) {
    diagnosis.warning("durability", "full_page_writes is off",
                      "Set it on, unless the file system never tears a page, as ZFS does not.");
  } else {
    diagnosis.ok("durability", "each commit reaches the disk");
  }
  if (durability.standbys > 0 && !durability.waits_for_standby) {
    diagnosis.warning("replication", "commits do not wait for a standby, so a failover can repeat numbers",
                      "Set synchronous_standby_names and synchronous_commit = on, or run `sudte restore --in-place` "
                      "after each failover.");
  }
}

}  // namespace

void check_store(Diagnosis& diagnosis, store::Connection& db, const store::Location& location, Instant now) {
  check_writable(diagnosis, db, now);
  if (db.dialect() == store::Dialect::kSqlite) {
    check_free_space(diagnosis, db, location.folder);
  } else {
    diagnosis.ok("disk", concat("the records take ", std::to_string(size_in_mebibytes(db)),
                                " MiB; PostgreSQL does not tell its free space, so watch that on its server"));
    check_durability(diagnosis, db);
  }
}

}  // namespace sudte::operations
