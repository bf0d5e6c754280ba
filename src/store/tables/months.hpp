#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "store/sql/connection.hpp"

// Months are written YYYY-MM.
namespace sudte::store {

// A closed month's files, as they were fixed.
struct Filing {
  std::string id;
  int64_t parts = 0;
  std::string digest;  // See next_digest().
  Json statement;
};

struct MonthRecord {
  std::string month;
  Json inputs;
  std::optional<Instant> closed_at;
  int64_t closings = 0;
  std::optional<Filing> filing;  // A closed month lacks it until all its rows are stored.
};

// An open one with no inputs, if nothing was stored.
MonthRecord month_record(Connection& db, ScopeId scope, std::string_view month);
// Also deletes the month's rows, but for those of its filing.
void save_month(Connection& db, ScopeId scope, const MonthRecord& record);
// Those that have been given figures, or closed, in order.
std::vector<std::string> recorded_months(Connection& db, ScopeId scope);
// Those that are closed and lack their filing, in order.
std::vector<std::string> unfiled_months(Connection& db, ScopeId scope);
// In order, from `first` to `last`.
std::vector<std::string> closed_months(Connection& db, ScopeId scope, std::string_view first = "",
                                       std::string_view last = "9999-12");

// Parts are numbered from 0.
void insert_filed_part(Connection& db, ScopeId scope, std::string_view month, std::string_view filing_id, int64_t part,
                       std::string_view rows);
// Throws Unavailable if it is gone, as when the month has just been reopened.
std::string filed_part(Connection& db, ScopeId scope, std::string_view month, std::string_view filing_id, int64_t part);
// A filing's digest begins empty, and takes in each part and then the statement.
std::string next_digest(std::string_view digest, std::string_view content);

// Within a write, it takes no query for a month after the last closed one, which is where sales are.
bool is_month_closed(Connection& db, ScopeId scope, std::string_view month);
// `from` itself, or the first month after it that is not closed.
std::string first_open_month(Connection& db, ScopeId scope, std::string_view from);

}  // namespace sudte::store
