#pragma once

#include <string>

#include "engine/refusal.hpp"
#include "fiscal/issuer.hpp"
#include "store/tables/sequences.hpp"

// Control numbers. Call each function within a write to its scope.
namespace sudte::engine {

inline constexpr int64_t kLargestNumber = 999'999'999'999'999;

// The document's sequence, moved on to the number that it would take. Nothing is stored.
[[nodiscard]] Refusable<store::Sequence> next_number(store::Connection& db, const store::Document& document);

// After a restore, the types that take no number wait until the operator has set any sequence.
[[nodiscard]] Refusable<void> may_issue_unnumbered(store::Connection& db, const store::Document& document);

std::vector<std::string> numbered_types();

// How many of the issuer's sequences of that year a restore has stopped.
int64_t count_stopped_sequences(store::Connection& db, store::ScopeId scope, const fiscal::Issuer& issuer, int year);

// Makes `next` the next number of a sequence, and lifts the stop that a restore put on it. It never lowers one.
[[nodiscard]] Result<void> set_next_number(store::Connection& db, store::ScopeId scope, int year,
                                           std::string_view series, int64_t next, Instant now);

// After a restore: raises by `count` each sequence that may have given numbers since the backup, and lifts its stop.
void skip_numbers(store::Connection& db, store::ScopeId scope, const fiscal::Issuer& issuer, int64_t count,
                  Instant now);

// When the numbering changes, each new sequence starts above every number given, so that none is given again.
void carry_numbers_over(store::Connection& db, store::ScopeId scope, const fiscal::Issuer& before,
                        const fiscal::Issuer& after, Instant now);

// Raises the sequence to that number, unless it is past it. It stays stopped if a restore stopped it.
void note_number_used_elsewhere(store::Connection& db, store::ScopeId scope, int year, std::string_view series,
                                int64_t number, Instant now);

}  // namespace sudte::engine
