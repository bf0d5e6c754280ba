#include "engine/accounts/restore.hpp"

#include <map>

#include "engine/accounts/audit.hpp"
#include "engine/accounts/numbers.hpp"
#include "engine/documents/generation_codes.hpp"
#include "lifecycle/amendment.hpp"
#include "store/tables/accounts.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/jobs.hpp"
#include "store/upkeep/history.hpp"

namespace sudte::engine {
namespace {

using SeriesByScope = std::map<store::ScopeId, CodeSeries>;

constexpr int64_t kDoubtsPerPage = 200;

int64_t doubt_unfinished(store::Connection& db, const SeriesByScope& series, Instant now) {
  int64_t doubtful = 0;
  for (auto page = store::documents_with_jobs(db, {}, kDoubtsPerPage); !page.empty();
       page = store::documents_with_jobs(db, page.back().id, kDoubtsPerPage)) {
    for (const store::Document& document : page) {
      const auto state = lifecycle::restored(document.state, series.at(document.scope).after(document));
      if (!state) continue;
      store::Document after = document;
      after.state = *state;
      if (!store::update_document(db, document, after))
        throw store::Unavailable(concat(document.id, " changed during the restore"));
      store::save_job(db,
                      {document.id.text(), document.scope, store::lane_name(store::JobKind::kBacklog, document.scope)},
                      now, now);
      ++doubtful;
    }
  }
  return doubtful;
}

}  // namespace

int64_t mark_as_restored(store::Connection& db, const RestoreOrder& order) {
  store::mark_restored(db, order.now);
  SeriesByScope series;
  std::vector<store::ScopeId> scopes;
  for (const store::Account& account : store::all_accounts(db)) {
    for (const store::Scope& scope : store::scopes_of(db, account.id)) {
      series.try_emplace(scope.id, order.vault, account.nit, store::kEnvironmentName(scope.environment));
      scopes.push_back(scope.id);
      if (order.skip) skip_numbers(db, scope.id, fiscal::issuer_from_stored(account.profile), *order.skip, order.now);
    }
  }
  record_command(db, scopes,
                 {.at = order.now, .action = "store.restore", .detail = Json::object({{"skip", order.skip}})});
  return doubt_unfinished(db, series, order.now);
}

}  // namespace sudte::engine
