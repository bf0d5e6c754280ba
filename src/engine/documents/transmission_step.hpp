#pragma once

#include "engine/transaction.hpp"
#include "lifecycle/step.hpp"
#include "store/tables/revisions.hpp"

// One step of a document's lifecycle, committed before anything is done about it.
namespace sudte::engine {

// Shorter ones are bounded by the number of calls in flight, so no long one can keep them waiting.
inline constexpr size_t kLongPayloadBytes = size_t{16} << 10U;

// A call to MH that has ended.
struct FinishedCall {
  lifecycle::Action action{};
  lifecycle::Reply reply;
  Instant began;
  GenerationCode sealed_code;  // What a query about its sale found.
};

// An invalidation event that takes the place of the stored one.
struct NextEvent {
  GenerationCode generation_code;
  store::Signed content;
};

// What a transmitter brings to the step.
struct StepInput {
  const store::Document& document;  // As the transmitter last knew it.
  std::string lane;
  bool is_new = false;         // The step inserts it.
  bool has_new_lease = false;  // It needs no renewal for the next call.
  bool has_slot = true;
  bool is_manual_retry = false;
  Instant last_answer_at;                     // That this node has heard.
  std::optional<FinishedCall> finished_call;  // Nothing if the transmitter has just taken the document up.
  std::string first_signature;                // For a revision that format 1 left with none.
  std::string new_signature;                  // By a new certificate. It is stored only if it is about to be sent.
  std::optional<NextEvent> next_event;
  const VerdictAnswer* answer = nullptr;
};

struct CommittedStep {
  store::Document document;
  lifecycle::Action action{};
  std::optional<store::StoredAnswer> answer;  // If the step stored it.
};

// Nothing if the document has changed since the transmitter read it: then the transmitter may not act, and must read it
// again.
std::optional<CommittedStep> commit_step(Transaction& txn, const StepInput& input);

}  // namespace sudte::engine
