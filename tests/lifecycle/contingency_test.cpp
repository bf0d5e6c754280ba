#include "lifecycle/contingency.hpp"

#include "scenario.hpp"

namespace sudte::lifecycle {
namespace {

TEST(ContingencyEvent, IsInDoubtOnlyIfItMayHaveArrivedUnanswered) {
  EXPECT_EQ(event_status_after(reply_of(Outcome::kSealed)), EventStatus::kAccepted);
  EXPECT_EQ(event_status_after(reply_of(Outcome::kRefused)), EventStatus::kRejected);
  EXPECT_EQ(event_status_after(reply_of(Outcome::kSilence)), EventStatus::kDoubtful);
  EXPECT_EQ(event_status_after(reply_of(Outcome::kUndecided)), EventStatus::kDoubtful);
  EXPECT_EQ(event_status_after(reply_of(Outcome::kSilence, false)), EventStatus::kLost);
  EXPECT_EQ(event_status_after(reply_of(Outcome::kLoginRefused, false)), EventStatus::kLost);
}

TEST(ContingencyDeadlines, WarnBeforeTheyPass) {
  using enum Attention;
  struct Case {
    Period period;
    Backlog backlog;
    Duration warning_at;
    Attention before;
    Attention after;
  };
  const Period open{.started_at = kStart};
  const Period ended{.started_at = kStart - 1h, .ended_at = kStart};
  for (const Case& each : {
           Case{open, {.unannounced = true}, 48h, kNone, kLongOutage},
           Case{ended, {.unannounced = true}, 12h, kNone, kEventDeadline},
           Case{ended, {.unannounced = true, .event_rejected = true}, 12h, kEventRejected, kEventDeadline},
           Case{ended, {.earliest_announced = kStart + 1h}, 49h, kNone, kTransmissionDeadline},
           Case{ended, {}, 100h, kNone, kNone},
       }) {
    EXPECT_EQ(deadline_attention(each.period, each.backlog, kStart + each.warning_at - 1ms), each.before);
    EXPECT_EQ(deadline_attention(each.period, each.backlog, kStart + each.warning_at), each.after);
  }
}

TEST(Attentions, EachTellsAPersonWhatToDo) {
  for (const std::string_view name : kAttentionName.all) {
    EXPECT_EQ(instruction(*kAttentionName.parse(name)).ends_with('.'), !name.empty()) << name;
  }
}

}  // namespace
}  // namespace sudte::lifecycle
