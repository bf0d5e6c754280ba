#include "engine/month/month_report.hpp"

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "books/row_json.hpp"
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

Task<> each_row_not_in(MonthJob& job, MonthRows& rows, const MonthRows& others,
                       const std::function<void(const books::Row&)>& visit) {
  const std::vector<size_t> known = co_await job.compute([&] { return sorted_hashes(others); });
  co_await job.for_each(rows.index(), [&](const MonthRows::Entry& entry) {
    if (entry.declared_hash != 0 && !std::ranges::binary_search(known, entry.declared_hash)) visit(rows.row_of(entry));
  });
}

// Names each document once, though a changed one has a row on both sides.
class ChangedDocuments {
 public:
  Task<> compare(MonthJob& job, MonthRows& filed, MonthRows& present) {
    std::unordered_set<size_t> unmatched;
    using Visit = std::function<void(const books::Row&)>;
    const Visit note_filed = [&](const books::Row& row) { unmatched.insert(books::hash_without_seals(row)); };
    const Visit name_present = [&](const books::Row& row) {
      const bool only_its_seal_changed = unmatched.erase(books::hash_without_seals(row)) > 0;
      name(only_its_seal_changed ? books::Doubt::kSealedSinceClosing : books::Doubt::kChangedSinceClosing, row);
    };
    const Visit name_filed = [&](const books::Row& row) {
      if (unmatched.contains(books::hash_without_seals(row))) name(books::Doubt::kChangedSinceClosing, row);
    };
    co_await each_row_not_in(job, filed, present, note_filed);
    co_await each_row_not_in(job, present, filed, name_present);
    co_await each_row_not_in(job, filed, present, name_filed);
  }

  bool need_amending() const { return !amended_.empty(); }
  books::Warnings& warnings() { return warnings_; }

 private:
  void name(books::Doubt doubt, const books::Row& row) {
    if (doubt == books::Doubt::kChangedSinceClosing && !amended_.insert(std::hash<std::string>()(row.id)).second)
      return;
    warnings_.add(doubt, row, row.amounts[books::Amount::kPayable]);
  }

  std::unordered_set<size_t> amended_;
  books::Warnings warnings_;
};

Task<> add_changes(MonthJob& job, const Tenant& tenant, ComputedMonth& filed, MonthReport& report) {
  ComputedMonth present = co_await compute_month(job, tenant, report.overview.record);
  ChangedDocuments changed;
  co_await changed.compare(job, filed.rows, present.rows);
  // The boxes alone differ if the month before was closed anew, with other balances.
  if (changed.need_amending() || present.statement.boxes != filed.statement.boxes) {
    changed.warnings().add(books::Doubt::kChangedSinceClosing);
    report.amended = std::move(present.statement.boxes);
  }
  Json::Array warnings = changed.warnings().to_json();
  std::ranges::copy(report.statement.warnings.elements(), std::back_inserter(warnings));
  report.statement.warnings = std::move(warnings);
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
  report.unsealed = unsealed_in(report.overview, computed);
  if (changes == Changes::kLookFor && report.overview.record.filing)
    co_await add_changes(*job, tenant, computed, report);
  co_return report;
}

}  // namespace sudte::engine
