#include "engine/saved/loading.hpp"

#include "engine/batches/sheet_reading.hpp"
#include "engine/saved/matching.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kRowsPerCommit = 100;

struct LoadPlan {
  Budget::Share turn;
  std::vector<SheetEntry> changes;  // The rows that create or change one.
  LoadReport report;
};

struct LoadCommit {
  std::string id;  // What the key is bound to.
};

template <class T>
std::span<const T> part_of(const std::vector<T>& all, size_t first, size_t count) {
  return std::span(all).subspan(first, std::min(count, all.size() - first));
}

Task<Refusable<LoadPlan>> plan_load(Engine& engine, const Tenant& tenant, SavedKind kind, std::string_view bytes) {
  auto open = co_await read_sheet(engine, bytes, layout_of(kind));
  if (!open) co_return fail(std::move(open.error()));
  sheets::Table& table = open->table;
  const auto entries = co_await offload(engine.executor, [&] { return entries_of(table, kind, engine.catalogs); });
  LoadPlan plan{std::move(open->turn)};
  for (size_t first = 0; first < entries.size(); first += kRowsPerScan) {
    const auto part = part_of(entries, first, kRowsPerScan);
    const auto matches = co_await engine.store.scan([&](store::Connection& db) {
      std::vector<fiscal::Checked<EntryMatch>> found;
      for (const SheetEntry& entry : part) found.push_back(match_entry(db, tenant.scope, entry, engine.catalogs));
      return found;
    });
    for (size_t at = 0; at < part.size(); ++at) {
      const auto& match = matches[at];
      if (!match) {
        add_faults(table, part[at], match.error());
      } else if (match->changes_nothing()) {
        ++plan.report.unchanged;
      } else {
        ++(match->saved ? plan.report.updated : plan.report.created);
        plan.changes.push_back(part[at]);
      }
    }
  }
  if (table.remarks.has_faults()) co_return invalid(table.remarks.faults());
  plan.report.warnings = table.remarks.warnings();
  co_return std::move(plan);
}

// Each row is matched again, since another load may have saved it meanwhile.
Refusable<LoadCommit> commit_entries(Transaction& txn, std::span<const SheetEntry> entries) {
  for (const SheetEntry& entry : entries) {
    auto match = match_entry(txn.db, txn.scope(), entry, txn.services.catalogs);
    if (!match)
      return wrong_status("Alguien cambió la lista durante la carga, que quedó a medias. Cargue la hoja de nuevo.");
    Saved saved = match->saved.value_or(new_saved(txn, entry.given.kind));
    saved.members = std::move(match->members);
    store::save(txn.db, txn.scope(), saved);
  }
  return LoadCommit{new_id("load", txn.now, txn.services.random)};
}

}  // namespace

const sheets::Layout& layout_of(SavedKind kind) {
  return kind == SavedKind::kCustomer ? sheets::customers_layout() : sheets::products_layout();
}

Task<Refusable<LoadReport>> preview_load(Engine& engine, const Tenant& tenant, SavedKind kind, std::string_view bytes) {
  auto plan = co_await plan_load(engine, tenant, kind, bytes);
  if (!plan) co_return fail(std::move(plan.error()));
  co_return std::move(plan->report);
}

Task<Refusable<LoadReport>> load_sheet(Engine& engine, const KeyClaim& claim, SavedKind kind, std::string_view bytes,
                                       bool is_resumed) {
  auto plan = co_await plan_load(engine, *claim.tenant, kind, bytes);
  if (!plan) co_return fail(std::move(plan.error()));
  for (size_t first = 0; first == 0 || first < plan->changes.size(); first += kRowsPerCommit) {
    const auto commit = [&](Transaction& txn) {
      txn.audit_detail = Json::object({{"created", plan->report.created}, {"updated", plan->report.updated}});
      return commit_entries(txn, part_of(plan->changes, first, kRowsPerCommit));
    };
    auto write = first == 0 && !is_resumed ? transact(engine, claim, commit) : transact(engine, *claim.tenant, commit);
    auto committed = co_await write;
    if (!committed) co_return fail(std::move(committed.error()));
  }
  co_return std::move(plan->report);
}

}  // namespace sudte::engine
