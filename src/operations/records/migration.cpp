#include "operations/records/migration.hpp"

#include "engine/accounts/audit.hpp"
#include "operations/failure.hpp"
#include "store/backends/sqlite.hpp"
#include "store/sql/schema.hpp"
#include "store/tables/accounts.hpp"
#include "store/tables/jobs.hpp"
#include "store/upkeep/closure.hpp"
#include "store/upkeep/condition.hpp"
#include "store/upkeep/whole_tables.hpp"

namespace sudte::operations {

int64_t move_to_postgres(const store::Location& location, Instant now, Progress& progress) {
  if (!std::filesystem::exists(location.sqlite_file())) give_up(location.folder.string(), " holds no SQLite database");
  const auto lock = store::FolderLock::take(location.folder);
  if (!lock) give_up("cannot migrate a folder that is in use: ", lock.error().message);
  const auto source = store::open_sqlite(location.sqlite_file());
  must(store::migrate(*source));
  if (store::closure_of(*source) != store::Closure::kMoving) must(store::check_not_closed(*source));
  const auto target = must(store::connect(location));

  // A write, so that no command changes what has been copied. The old copy closes before the new one opens: a crash
  // between the two commits leaves neither to serve, rather than both.
  source->begin_write(store::kSchemaScope);
  store::set_closure(*source, std::nullopt);
  engine::record_command(*source, {}, {.at = now, .action = "store.migrate"});
  const int64_t rows = fill_postgres(*source, *target, now, progress, [&] {
    store::set_closure(*source, store::Closure::kMoving);
    source->commit();
  });
  store::set_closure(*source, store::Closure::kMoved);
  return rows;
}

void require_no_nodes(store::Connection& postgres, Instant now) {
  if (store::running_nodes(postgres, now) > 0) give_up("sudte is serving that PostgreSQL database: stop every node");
}

int64_t fill_postgres(store::Connection& source, store::Connection& postgres, Instant now, Progress& progress,
                      const std::function<void()>& before_commit) {
  return store::transact(postgres, store::kAccountsScope, [&] {
    if (store::has_accounts(postgres)) {
      give_up("that PostgreSQL database holds records already, and they are never replaced: give an empty one");
    }
    require_no_nodes(postgres, now);
    const int64_t rows = store::copy_tables(source, postgres, progress.meter("Copying rows"));
    store::restart_jobs(postgres, now);
    before_commit();
    return rows;
  });
}

}  // namespace sudte::operations
