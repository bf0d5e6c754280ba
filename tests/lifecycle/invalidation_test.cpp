#include "scenario.hpp"

namespace sudte::lifecycle {
namespace {

using enum Action;
using enum Outcome;
using enum Status;

Happening is_requested(const std::string& code) {
  return caller([=](const State& state, Instant now) {
    return invalidation_requested(state, {.generation_code = GenerationCode(code)}, now);
  });
}

class Invalidating : public Scenario {
 protected:
  Invalidating() {
    EXPECT_FALSE(may_invalidate(state));
    play({{wakes(), kSending, kSend},
          {send_gets(kSealed), kAccepted, kDone},
          {is_requested("FIRST"), kAccepted, kInvalidate}});
    told.clear();
  }
};

TEST_F(Invalidating, ASealInvalidates) {
  EXPECT_FALSE(may_invalidate(state));
  play({{event_gets(kSealed), kInvalidated, kDone}, {wakes(), kInvalidated, kDone}});
  EXPECT_EQ(state.invalidation->seal, "SEAL");
  EXPECT_FALSE(state.live);
  EXPECT_FALSE(may_invalidate(state));
  EXPECT_THAT(told, ElementsAre(Notice::kInvalidated));
}

TEST_F(Invalidating, ARefusalLeavesItAcceptedAndFreeToTryAgain) {
  play({{event_gets(kRefused), kAccepted, kDone, Attention::kInvalidationRejected},
        {is_requested("SECOND"), kAccepted, kInvalidate}});
  EXPECT_TRUE(state.live);
  EXPECT_EQ(state.invalidation->event, 2);
  EXPECT_THAT(told, ElementsAre(Notice::kInvalidationRejected, Notice::kAttention));
}

TEST_F(Invalidating, NoVerdictSendsTheSameEventAgain) {
  play({{event_gets(kSilence), kAccepted, kWait},
        {wakes(Hold::kCapacity), kAccepted, kWait},
        {wakes(), kAccepted, kInvalidate},
        {event_gets(kSignatureRefused), kAccepted, kWait, Attention::kCertificate},
        {wakes(), kAccepted, kInvalidate, Attention::kCertificate}});
  EXPECT_FALSE(needs_new_code(*state.invalidation));
  play({{event_gets(kSealed), kInvalidated, kDone}});
}

TEST_F(Invalidating, AfterALostReply004CallsForANewEventAnd015CreditsTheFirst) {
  play({{event_gets(kSilence), kAccepted, kWait},
        {wakes(), kAccepted, kInvalidate},
        {event_gets(kRepeatedValue), kAccepted, kWait}});
  ASSERT_TRUE(needs_new_code(*state.invalidation));
  state = with_next_event(state, "SECOND"_code);
  EXPECT_FALSE(needs_new_code(*state.invalidation));
  play({{wakes(), kAccepted, kInvalidate}, {event_gets(kAlreadyInvalidated), kInvalidated, kDone}});
  EXPECT_EQ(state.invalidation->event, 1);
  EXPECT_EQ(state.invalidation->generation_code, "FIRST");
}

TEST_F(Invalidating, ARefusalAfterACrashLeavesADoubtThatTheNextRequestSettles) {
  play({{wakes(), kAccepted, kInvalidate},
        {event_gets(kRefused), kAccepted, kDone, Attention::kInvalidationInDoubt},
        {is_requested("SECOND"), kAccepted, kInvalidate},
        {event_gets(kAlreadyInvalidated), kInvalidated, kDone}});
  EXPECT_EQ(state.invalidation->generation_code, "FIRST");
}

TEST_F(Invalidating, AReplacedDocumentThatStaysInForceNeedsAPerson) {
  state = replaced(state, "doc_2"_doc, context.now);
  EXPECT_EQ(state.attention, Attention::kNone);
  play({{event_gets(kRefused), kAccepted, kDone, Attention::kReplaced}});
}

}  // namespace
}  // namespace sudte::lifecycle
