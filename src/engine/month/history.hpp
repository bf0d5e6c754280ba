#pragma once

#include "books/vat_return.hpp"
#include "books/warnings.hpp"
#include "store/sql/connection.hpp"

// What the closed months before a month mean to it.
namespace sudte::engine {

books::History history_before(store::Connection& db, store::ScopeId scope, books::Month month);

// The rows of the documents that have changed a closed month of the last year since the latest closing before `month`.
// So each change is told in the month that the accountant works on next.
std::vector<books::Row> recent_changes_to_closed_months(store::Connection& db, store::ScopeId scope,
                                                        books::Month month);

}  // namespace sudte::engine
