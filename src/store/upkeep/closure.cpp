#include "store/upkeep/closure.hpp"

#include "base/enum_names.hpp"
#include "store/sql/schema.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kClosureSetting = "closure";
constexpr auto kClosureName = enum_names<Closure>("backup", "moving", "moved");

}  // namespace

std::optional<Closure> closure_of(Connection& db) {
  const auto name = read_setting(db, kClosureSetting);
  return name ? std::optional(named(kClosureName, *name)) : std::nullopt;
}

void set_closure(Connection& db, std::optional<Closure> closure) {
  if (closure) {
    write_setting(db, kClosureSetting, kClosureName(*closure));
  } else {
    db.execute("DELETE FROM settings WHERE name = $1", {kClosureSetting});
  }
}

Result<void> check_not_closed(Connection& db) {
  const auto closure = closure_of(db);
  if (!closure) return {};
  switch (*closure) {
    case Closure::kBackup:
      return failure(
          "this database is a backup, and would repeat control numbers: move it out of the folder, and give it to "
          "`sudte restore`");
    case Closure::kMoving:
      return failure(
          "these records were being moved to PostgreSQL: use --database if they arrived, or run `sudte migrate` again");
    case Closure::kMoved:
      return failure("these records moved to PostgreSQL, and this copy would repeat control numbers: use --database");
  }
  invariant_failed("Closure out of range");
}

}  // namespace sudte::store
