#include "engine/month/month_summary.hpp"

namespace sudte::engine {
namespace {

Decimal as_sales(std::string_view type, Decimal total) {
  if (type == "05" || type == "18") return -total;
  return type == "01" || type == "03" || type == "06" || type == "11" ? total : Decimal();
}

}  // namespace

store::Days days_of(std::chrono::year_month month) {
  return {date_text(month / 1), date_text(month / std::chrono::last)};
}

MonthSummary summarize_month(store::Connection& db, store::ScopeId scope, std::chrono::year_month month) {
  MonthSummary summary;
  for (const store::DayTotal& row : store::day_totals(db, scope, days_of(month))) {
    const auto add = [&](Tally& tally, Decimal total) {
      tally.documents += row.documents;
      tally.total += total;
    };
    const bool is_pending = lifecycle::is_pending(row.status);
    if (is_pending || row.status == lifecycle::Status::kRejected) summary.unsealed += row.live_documents;
    add(summary.by_status[std::string(lifecycle::kStatusName(row.status))], row.total);
    if (!is_pending && row.status != lifecycle::Status::kAccepted) continue;
    add(summary.by_type[row.type], row.total);
    add(summary.by_day[row.day], as_sales(row.type, row.total));
  }
  return summary;
}

}  // namespace sudte::engine
