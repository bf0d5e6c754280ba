#include "engine/month/month_summary.hpp"

#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

Decimal as_sales(const TypeCode& type, Decimal total) {
  const fiscal::BookRole& role = fiscal::current(type).role;
  return role.may_be_in_sales_book() ? role.with_sign(total) : Decimal();
}

}  // namespace

store::Days days_of(std::chrono::year_month month) {
  return {date_text(month / 1), date_text(month / std::chrono::last)};
}

Task<MonthSummary> summarize_month(const Services& services, store::ScopeId scope, std::chrono::year_month month) {
  const std::vector<store::DayTotal> rows =
      co_await services.store.scan([&](store::Connection& db) { return store::day_totals(db, scope, days_of(month)); });
  MonthSummary summary;
  for (const store::DayTotal& row : rows) {
    const auto add = [&](Totals& totals, Decimal total) {
      totals.documents += row.documents;
      totals.total += total;
    };
    const bool is_pending = lifecycle::is_pending(row.status);
    if (is_pending || row.status == lifecycle::Status::kRejected) summary.unsealed += row.live_documents;
    if (lifecycle::is_sealed(row.status))
      summary.signed_files += row.documents * (row.status == lifecycle::Status::kInvalidated ? 2 : 1);
    add(summary.by_status[std::string(lifecycle::kStatusName(row.status))], row.total);
    if (!is_pending && row.status != lifecycle::Status::kAccepted) continue;
    add(summary.by_type[row.type.text()], row.total);
    add(summary.by_day[row.day], as_sales(row.type, row.total));
  }
  co_return summary;
}

}  // namespace sudte::engine
