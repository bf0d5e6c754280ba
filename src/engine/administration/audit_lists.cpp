#include "engine/administration/audit_lists.hpp"

#include <algorithm>

#include "engine/accounts/audit.hpp"
#include "engine/engine.hpp"

namespace sudte::engine {
namespace {

using AuditPage = store::Page<store::AuditEntry>;

// A write that concerns the whole account has an entry in each scope, and is shown once.
AuditPage merged_audit(store::Connection& db, const std::vector<store::Scope>& scopes, store::AuditFilter filter,
                       const store::PageRequest& page) {
  std::vector<store::AuditEntry> entries;
  const store::PageRequest longer{page.limit + 1, page.before};
  for (const store::Scope& scope : scopes) {
    std::ranges::move(store::list_audit(db, scope.id, filter, longer).rows, std::back_inserter(entries));
    filter.leaves_out_account = true;
  }
  std::ranges::sort(entries, std::greater(), &store::AuditEntry::serial);
  return {std::move(entries), page};
}

}  // namespace

Task<Refusable<AuditPage>> list_audit(Engine& engine, const std::optional<Target>& target,
                                      const store::AuditFilter& filter, const store::PageRequest& page) {
  return engine.store.scan([&](store::Connection& db) -> Refusable<AuditPage> {
    if (!target) return store::list_audit(db, store::kAccountsScope, filter, page);
    return find_target(db, *target).map([&](const Administered& found) {
      return merged_audit(db, found.scopes, filter, page);
    });
  });
}

Json view_of(const store::AuditEntry& entry) {
  using Source = store::Actor::Source;
  Json label = Json::or_null(entry.label);
  if (entry.actor.key_id.empty()) label = entry.actor.source == Source::kCommand ? "Línea de comandos" : "sudte";
  return Json::object(
      {{"id", std::to_string(entry.serial)},
       {"at", rfc3339(entry.at)},
       {"action", entry.action},
       {"description", description_of_action(entry.action)},
       {"source", store::kSourceName(entry.actor.source)},
       {"actor", Json::object({{"key_id", Json::or_null(entry.actor.key_id)}, {"label", std::move(label)}})},
       {"object_id", Json::or_null(entry.object_id)},
       {"detail", entry.detail.is_null() ? Json::object() : entry.detail}});
}

}  // namespace sudte::engine
