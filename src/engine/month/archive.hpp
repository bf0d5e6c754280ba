#pragma once

#include "engine/month/month_files.hpp"

namespace sudte::engine {

// A zip of the JSON file of each of the month's sealed documents, and of each invalidation. It is written as it is
// sent.
Task<Refusable<MonthFile>> open_archive(Engine& engine, const Tenant& tenant, books::Month month);

}  // namespace sudte::engine
