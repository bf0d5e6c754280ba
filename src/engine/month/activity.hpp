#pragma once

#include <map>
#include <string>

#include "books/calendar.hpp"
#include "books/totals.hpp"
#include "engine/services.hpp"
#include "store/tables/document_lists.hpp"

namespace sudte::engine {

store::Days days_of(books::Month month);

// What the index of documents tells of a month, with no payload read. Its totals are amounts payable, and no tax
// figures.
struct MonthActivity {
  int64_t unsealed = 0;  // Pending, or rejected and still open to correction.
  int64_t documents = 0;
  int64_t signed_files = 0;  // Sealed documents, and invalidations.
  std::map<std::string, books::Count> by_status;
  // Of the documents that stand, or are pending. A day's total is of its sales, less credits.
  std::map<std::string, books::Count> by_day;
};

Task<MonthActivity> activity_of(const Services& services, store::ScopeId scope, books::Month month);

}  // namespace sudte::engine
