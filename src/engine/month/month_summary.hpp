#pragma once

#include <chrono>
#include <map>
#include <string>

#include "engine/services.hpp"
#include "store/tables/document_lists.hpp"

namespace sudte::engine {

store::Days days_of(std::chrono::year_month month);

struct Totals {
  int64_t documents = 0;
  Decimal total;
};

struct MonthSummary {
  int64_t unsealed = 0;      // Pending, or rejected and still open to correction.
  int64_t signed_files = 0;  // Sealed documents, and invalidations.
  std::map<std::string, Totals> by_status;
  // These two are of the documents that stand, or are pending. A day's total is of its sales, less credits.
  std::map<std::string, Totals> by_type;
  std::map<std::string, Totals> by_day;
};

Task<MonthSummary> summarize_month(const Services& services, store::ScopeId scope, std::chrono::year_month month);

}  // namespace sudte::engine
