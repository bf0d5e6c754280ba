#pragma once

#include <chrono>
#include <map>
#include <string>

#include "store/tables/document_lists.hpp"

namespace sudte::engine {

store::Days days_of(std::chrono::year_month month);

struct Tally {
  int64_t documents = 0;
  Decimal total;
};

struct MonthSummary {
  int64_t unsealed = 0;  // Pending, or rejected and still open to correction.
  std::map<std::string, Tally> by_status;
  // These two are of the documents that stand, or are pending. A day's total is of its sales, less credits.
  std::map<std::string, Tally> by_type;
  std::map<std::string, Tally> by_day;
};

MonthSummary summarize_month(store::Connection& db, store::ScopeId scope, std::chrono::year_month month);

}  // namespace sudte::engine
