#pragma once

#include "engine/month/computed_month.hpp"

namespace sudte::engine {

struct MonthReport {
  MonthOverview overview;
  books::Statement statement;  // As it was filed, if the month is closed.
  books::Totals totals;
  int64_t unsealed = 0;
  // For a closed month that has changed since: its boxes as they would be now. A warning then names the documents.
  std::optional<books::Boxes> amended;
};

enum class Changes { kIgnore, kLookFor };

Task<Refusable<MonthReport>> report_month(Engine& engine, const Tenant& tenant, books::Month month, Changes changes);

}  // namespace sudte::engine
