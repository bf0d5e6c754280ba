#pragma once

#include "base/time.hpp"
#include "fiscal/figures.hpp"

// Until when a sealed document can be acted on. Each deadline ends with its day.
namespace sudte::fiscal {

// The same day of the month, or the month's last.
Date months_after(Date day, int months);

// A factura or an export of a seller of medicines, which has 2 years where others have 3 months.
bool has_pharmacy_deadlines(const Figures& document);

// For sending a note or a return.
Date last_day_to_adjust(const Figures& original, Instant sealed_at);

// MH gives no calendar of holidays, so none is counted, and the true day may be later.
Date last_day_to_invalidate(const Figures& document, Instant sealed_at);

// For the return of the month that has this day. No holiday is counted here either.
Date last_day_to_file(Date day);

}  // namespace sudte::fiscal
