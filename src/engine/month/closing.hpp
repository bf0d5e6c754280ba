#pragma once

#include "books/calendar.hpp"
#include "engine/transaction.hpp"
#include "store/tables/months.hpp"

// A month's inputs, and closing and reopening it.
//
// Closing takes two steps. Its first commit stops the month's sales, so that its rows can be computed outside the write
// lock. The rows are then stored a part at a time, and a last commit makes them the month's files. After a crash in
// between, the month takes no sale and has no fixed files, until any request to close it finishes the work.
namespace sudte::engine {

// For a document that would bear that date.
[[nodiscard]] Refusable<void> require_open_month(store::Connection& db, store::ScopeId scope, Instant issued_at);

Task<store::MonthRecord> load_month_record(Engine& engine, const Tenant& tenant, books::Month month);

// What the key of each of these requests is bound to.
struct ChangedMonth {
  std::string id;
};

Task<Refusable<ChangedMonth>> change_month_inputs(Engine& engine, const KeyClaim& claim, books::Month month,
                                                  const Json& body);
// Refuses a month that has not ended, since closing it would stop today's sales. A closed one stays as it is.
Task<Refusable<ChangedMonth>> begin_closing(Engine& engine, const KeyClaim& claim, books::Month month);
// Does nothing unless the month is closed and has no fixed files yet.
Task<Refusable<void>> finish_closing(Engine& engine, const Tenant& tenant, books::Month month);
Task<Refusable<ChangedMonth>> reopen_month(Engine& engine, const KeyClaim& claim, books::Month month);

}  // namespace sudte::engine
