#pragma once

#include "api/route.hpp"
#include "engine/month/month_files.hpp"
#include "engine/month/month_report.hpp"

namespace sudte::api {

// Its status and its inputs, and once it is closed what it left to pay and to carry.
Json month_view(const store::MonthRecord& record);
Json activity_view(books::Month month, const engine::MonthActivity& activity);
Json summary_view(const engine::MonthReport& report);
Json vat_view(const engine::MonthReport& report);

// With the header Sudte-Unsealed-Documents.
http::Response with_unsealed(http::Response response, int64_t unsealed);
Answer month_download(engine::Refusable<engine::MonthFile> file, std::string_view type, std::string_view name);

}  // namespace sudte::api
