#pragma once

#include <optional>

#include "books/calendar.hpp"
#include "engine/administration/target.hpp"
#include "engine/month/month_files.hpp"

namespace sudte::engine {

// An import passes over the folders of that name: they hold what is there to be kept, and not to be imported.
inline constexpr std::string_view kRecordsFolder = "sudte-records/";

// A zip of all that the account has, or of one month. It holds no secret. docs/accounts.md lists its folders.
Task<Refusable<MonthFile>> open_export(Engine& engine, const Target& target, std::optional<books::Month> month);

}  // namespace sudte::engine
