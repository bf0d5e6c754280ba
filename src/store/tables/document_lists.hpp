#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "store/sql/page.hpp"
#include "store/tables/document.hpp"
#include "store/tables/place.hpp"

// Reads of many documents. Each walks an index, so a page costs the same however many documents there are.
namespace sudte::store {

// Days are YYYY-MM-DD, and inclusive.
struct Days {
  std::string from = "0000-01-01";
  std::string to = "9999-12-31";
};

struct DocumentFilter {
  std::string external_id;  // An empty one filters nothing, and likewise the rest.
  std::vector<lifecycle::Status> statuses;
  TypeCode type;
  std::optional<Days> days;
  bool needs_attention = false;  // Has `attention`, or is rejected and can still be corrected.
  std::optional<lifecycle::InvalidationStatus> invalidation;  // Of the last one.
  std::vector<std::string> words;                             // It has each, in a way that search/words.hpp lists.
  std::string establishment;
  std::string point_of_sale;
  GenerationCode generation_code;
  std::string control_number;  // Whole, or just its last digits: "123".
  std::string customer;        // The number of an identity document or an NRC, in any spelling.
};

// Newest first. But if a word is all digits, the documents with that control number come before the others.
Page<Document> list_documents(Connection& db, ScopeId scope, const DocumentFilter& filter, const PageRequest& page);

// A place in the order of days, and within each of creation.
struct DayCursor {
  std::string day;
  int64_t serial = 0;
};

// The next documents up to `last_day`, or none at the end. Moves the cursor past them.
std::vector<Document> documents_after(Connection& db, ScopeId scope, DayCursor& cursor, std::string_view last_day,
                                      int64_t limit);

struct DayTotal {
  std::string day;
  TypeCode type;
  lifecycle::Status status{};
  int64_t documents = 0;
  Decimal total;
  int64_t live_documents = 0;
};

std::vector<DayTotal> day_totals(Connection& db, ScopeId scope, const Days& days);

struct Pending {
  int64_t documents = 0;
  std::optional<Instant> oldest;
};

// Over all days.
Pending count_pending(Connection& db, ScopeId scope, const Place& place = {});
// Every status. It walks an index of all the scope's documents.
std::map<lifecycle::Status, int64_t> status_counts(Connection& db, ScopeId scope);

}  // namespace sudte::store
