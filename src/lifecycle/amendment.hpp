#pragma once

#include <string>

#include "base/result.hpp"
#include "lifecycle/state.hpp"

// What a caller may do to a document after its verdict: correct it, replace it, or give it up.
namespace sudte::lifecycle {

enum class Objection { kWrongStatus, kWindowClosed };

// Whether a correction may be attempted. MH must then say that it holds nothing, before corrected().
[[nodiscard]] Result<void, Objection> may_correct(const State& state, Instant now);
// Other software used the control number, so this correction takes a new one.
bool needs_new_number(const State& state);
State corrected(State state, Instant now);

bool may_be_replaced(const State& state);
// A rejected document is discarded, which needs MH's word that it holds nothing. An accepted one stays accepted.
State replaced(State state, DocumentId successor, Instant now);
// Likewise, and sudte itself will invalidate it.
State reissued(State state, DocumentId successor, Instant now);

bool may_be_discarded(const State& state);

// A person has dealt with what `attention` asked of a document that has its verdict, and has seen that verdict.
State acknowledged(State state);

// As a restore must read it: after the backup it may have been sent, corrected, or followed by other documents of its
// sale, whose codes go on from `next_code`. Nothing if it was finished.
std::optional<State> restored(State state, GenerationCode next_code);

// Rejected, past its window, and still holding its external_id.
bool has_lapsed(const State& state, Instant now);

}  // namespace sudte::lifecycle
