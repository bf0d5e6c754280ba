#include "engine/month/activity.hpp"

#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

Decimal as_sales(const TypeCode& type, Decimal total) {
  const fiscal::BookRole& role = fiscal::current(type).role;
  return role.may_be_in_sales_book() ? role.with_sign(total) : Decimal();
}

}  // namespace

store::Days days_of(books::Month month) { return {date_text(month / 1), date_text(month / std::chrono::last)}; }

Task<MonthActivity> activity_of(const Services& services, store::ScopeId scope, books::Month month) {
  const std::vector<store::DayTotal> rows =
      co_await services.store.scan([&](store::Connection& db) { return store::day_totals(db, scope, days_of(month)); });
  MonthActivity activity;
  for (const store::DayTotal& row : rows) {
    const auto add = [&](books::Count& totals, Decimal total) {
      totals.documents += row.documents;
      totals.total += total;
    };
    activity.documents += row.documents;
    const bool is_pending = lifecycle::is_pending(row.status);
    if (is_pending || row.status == lifecycle::Status::kRejected) activity.unsealed += row.live_documents;
    if (lifecycle::is_sealed(row.status))
      activity.signed_files += row.documents * (row.status == lifecycle::Status::kInvalidated ? 2 : 1);
    add(activity.by_status[std::string(lifecycle::kStatusName(row.status))], row.total);
    if (!is_pending && row.status != lifecycle::Status::kAccepted) continue;
    add(activity.by_day[row.day], as_sales(row.type, row.total));
  }
  co_return activity;
}

}  // namespace sudte::engine
