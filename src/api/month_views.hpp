#pragma once

#include "engine/month/month_report.hpp"

namespace sudte::api {

// Its status and its inputs, and once it is closed what it left to pay and to carry.
Json month_view(const store::MonthRecord& record);
Json activity_view(books::Month month, const engine::MonthActivity& activity);
Json summary_view(const engine::MonthReport& report);
Json vat_view(const engine::MonthReport& report);

}  // namespace sudte::api
