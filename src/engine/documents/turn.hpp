#pragma once

#include "engine/transaction.hpp"
#include "lifecycle/step.hpp"
#include "store/tables/revisions.hpp"

// One step of a document's lifecycle, committed before anything is done about it.
namespace sudte::engine {

// Shorter ones are bounded by the number of calls in flight, so no long one can keep them waiting.
inline constexpr size_t kLongPayloadBytes = size_t{16} << 10U;

// A call to MH that has ended.
struct Exchange {
  lifecycle::Action action{};
  lifecycle::Reply reply;
  Instant began;
  std::string sealed_code;  // What a query about its sale found.
};

// An invalidation event that takes the place of the stored one.
struct NextEvent {
  std::string generation_code;
  store::Signed content;
};

// What a driver brings to the step.
struct Turn {
  const store::Document& document;  // As the driver last knew it.
  std::string lane;
  bool is_new = false;         // The turn inserts it.
  bool has_new_lease = false;  // It needs no renewal for the next call.
  bool has_slot = true;
  bool hurried = false;
  Instant last_answer_at;            // That this node has heard.
  std::optional<Exchange> exchange;  // Nothing if the driver has just taken the document up.
  std::string first_signature;       // For a revision that format 1 left with none.
  std::string new_signature;         // By a new certificate. It is stored only if it is about to be sent.
  std::optional<NextEvent> next_event;
  const VerdictAnswer* answer = nullptr;
};

struct Decided {
  store::Document document;
  lifecycle::Action action{};
  std::optional<store::StoredAnswer> answer;  // If the turn stored it.
};

// Nothing if the document has changed since the driver read it: then the driver may not act, and must read it again.
std::optional<Decided> take_turn(Transaction& txn, const Turn& turn);

}  // namespace sudte::engine
