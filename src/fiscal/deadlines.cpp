#include "fiscal/deadlines.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace sudte::fiscal {
namespace {

Date tenth_weekday(std::chrono::year_month month) {
  // Any 14 days in a row hold 10 weekdays.
  std::chrono::sys_days day = month / 14;
  while (std::chrono::weekday(day).iso_encoding() > 5) day -= std::chrono::days(1);
  return day;
}

}  // namespace

Date months_after(Date day, int months) {
  const Date later = day + std::chrono::months(months);
  return later.ok() ? later : Date(later.year() / later.month() / std::chrono::last);
}

bool has_pharmacy_deadlines(const Figures& document) {
  constexpr auto kActivities = std::to_array<std::string_view>({"21001", "21008", "46482", "46484", "46491", "47721"});
  return document.type->role.annex == BookRole::Annex::kConsumers &&
         std::ranges::count(kActivities, document.issuer.activity_code) > 0;
}

Date last_day_to_adjust(const Figures& original, Instant sealed_at) {
  return months_after(local_date(sealed_at), has_pharmacy_deadlines(original) ? 24 : 3);
}

Date last_day_to_invalidate(const Figures& document, Instant sealed_at) {
  if (document.type->abilities.invalidated_on_any_day) return last_day_to_adjust(document, sealed_at);
  return last_day_to_file(local_date(sealed_at));
}

Date last_day_to_file(Date day) { return tenth_weekday(day.year() / day.month() + std::chrono::months(1)); }

}  // namespace sudte::fiscal
