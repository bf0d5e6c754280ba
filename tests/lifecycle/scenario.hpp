#pragma once

#include <gmock/gmock.h>

#include <functional>
#include <vector>

#include "lifecycle/amendment.hpp"
#include "lifecycle/invalidation.hpp"
#include "lifecycle/notice.hpp"
#include "lifecycle/outage.hpp"
#include "lifecycle/transmission.hpp"
#include "support/identifiers.hpp"

// A scenario is a table: what happens, and then the status, the action and the attention that must follow.
namespace sudte::lifecycle {

using namespace std::chrono_literals;
using testing::ElementsAre;

inline constexpr Instant kStart = std::chrono::sys_days(2026y / 12 / 25);

using Happening = std::function<Step(const State&, StepContext&)>;

struct Line {
  Happening happening;
  Status status;
  Action action;
  Attention attention = Attention::kNone;
};

inline Reply reply_of(Outcome outcome, bool may_have_arrived = true) {
  return {outcome,
          {.text = std::string(kOutcomeName(outcome))},
          outcome == Outcome::kSealed ? "SEAL" : "",
          may_have_arrived};
}

inline Happening wakes(Hold hold = Hold::kNone, Duration later = 1s) {
  return [=](const State& state, StepContext& context) {
    context.now += later;
    context.hold = hold;
    return on_wake(state, context);
  };
}

inline Happening wakes_after(Duration later) { return wakes(Hold::kNone, later); }

inline Happening answered(Step (*transition)(State, const Reply&, const StepContext&), const Reply& reply) {
  return [=](const State& state, StepContext& context) {
    context.call_began = context.now;
    return transition(state, reply, context);
  };
}

inline Happening send_gets(Outcome outcome) { return answered(on_send, reply_of(outcome)); }
inline Happening send_cannot_leave(Outcome outcome) { return answered(on_send, reply_of(outcome, false)); }
inline Happening query_gets(Outcome outcome) { return answered(on_query, reply_of(outcome)); }
inline Happening sale_query_gets(Outcome outcome) { return answered(on_sale_query, reply_of(outcome)); }
inline Happening event_gets(Outcome outcome) { return answered(on_invalidation, reply_of(outcome)); }

// A caller's change, after which a transmitter takes the document up.
inline Happening caller(const std::function<State(const State&, Instant)>& change) {
  return [=](const State& state, StepContext& context) { return on_wake(change(state, context.now), context); };
}

inline Happening is_corrected() { return caller(corrected); }
inline Happening is_discarded() { return caller(discarded); }
inline Happening is_replaced() {
  return caller([](const State& state, Instant now) { return replaced(state, "doc_2"_doc, now); });
}

class Scenario : public testing::Test {
 protected:
  void play(const std::vector<Line>& lines) {
    for (const Line& line : lines) {
      SCOPED_TRACE(testing::Message() << "line " << ++played);
      Step step = line.happening(state, context);
      ASSERT_EQ(kStatusName(step.state.status), kStatusName(line.status));
      ASSERT_EQ(step.action, line.action);
      ASSERT_EQ(kAttentionName(step.state.attention), kAttentionName(line.attention));
      for (const Notice notice : notices(state, step.state)) told.push_back(notice);
      state = std::move(step.state);
      wake_at = step.wake_at;
    }
  }

  void start(bool deferred = false) {
    state = issued(deferred, context.now);
    told.clear();
  }

  StepContext context{.now = kStart, .retry_max = 60s};
  State state = issued(false, kStart);
  std::optional<Instant> wake_at;
  std::vector<Notice> told;
  int played = 0;
};

}  // namespace sudte::lifecycle
