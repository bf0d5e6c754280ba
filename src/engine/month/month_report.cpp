#include "engine/month/month_report.hpp"

#include <algorithm>
#include <unordered_set>

#include "books/warnings.hpp"

namespace sudte::engine {
namespace {

std::vector<size_t> sorted_hashes(const MonthRows& rows) {
  std::vector<size_t> hashes;
  hashes.reserve(rows.index().size());
  for (const MonthRows::Entry& entry : rows.index()) hashes.push_back(entry.declared_hash);
  std::ranges::sort(hashes);
  return hashes;
}

// Names each document once, though a changed one has a row on both sides.
struct ChangedDocuments {
  Task<> add_rows_not_in(MonthJob& job, MonthRows& rows, const MonthRows& others) {
    const std::vector<size_t> known = co_await job.compute([&] { return sorted_hashes(others); });
    co_await job.for_each(rows.index(), [&](const MonthRows::Entry& entry) {
      if (entry.declared_hash == 0 || std::ranges::binary_search(known, entry.declared_hash)) return;
      const books::Row row = rows.row_of(entry);
      if (!named.insert(std::hash<std::string>()(row.id)).second) return;
      warnings.add(books::Doubt::kChangedSinceClosing, row, row.amounts[books::Amount::kPayable]);
    });
  }

  std::unordered_set<size_t> named;
  books::Warnings warnings;
};

Task<> add_changes(MonthJob& job, const Tenant& tenant, ComputedMonth& filed, MonthReport& report) {
  ComputedMonth present = co_await compute_month(job, tenant, report.overview.record);
  ChangedDocuments changed;
  co_await changed.add_rows_not_in(job, present.rows, filed.rows);
  co_await changed.add_rows_not_in(job, filed.rows, present.rows);
  // The boxes alone differ if the month before was closed anew, with other balances.
  if (changed.named.empty() && present.statement.boxes == filed.statement.boxes) co_return;
  changed.warnings.add(books::Doubt::kChangedSinceClosing);
  Json::Array warnings = changed.warnings.to_json();
  std::ranges::copy(report.statement.warnings.elements(), std::back_inserter(warnings));
  report.statement.warnings = std::move(warnings);
  report.amended = std::move(present.statement.boxes);
}

}  // namespace

Task<Refusable<MonthReport>> report_month(Engine& engine, const Tenant& tenant, books::Month month, Changes changes) {
  auto job = MonthJob::join(engine, tenant);
  if (!job) co_return fail(std::move(job.error()));
  MonthReport report;
  report.overview = co_await begin_month_job(*job, tenant, month);
  ComputedMonth computed = co_await load_month(*job, tenant, report.overview.record);
  report.statement = computed.statement;
  report.totals = computed.totals;
  if (changes == Changes::kLookFor && report.overview.record.filing)
    co_await add_changes(*job, tenant, computed, report);
  co_return report;
}

}  // namespace sudte::engine
