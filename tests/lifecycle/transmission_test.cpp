#include "scenario.hpp"

namespace sudte::lifecycle {
namespace {

using enum Action;
using enum Outcome;
using enum Status;

class Transmission : public Scenario {
 protected:
  void send() { play({{wakes(), kSending, kSend}}); }

  void lose_a_send() {
    send();
    play({{send_gets(kSilence), kError, kWait}});
  }

  void reject_after_a_lost_send() {
    lose_a_send();
    play({{wakes(), kError, kAsk}, {query_gets(kAbsent), kSending, kSend}, {send_gets(kRefused), kRejected, kWait}});
  }
};

TEST_F(Transmission, ASealEndsIt) {
  send();
  play({{send_gets(kSealed), kAccepted, kDone}, {wakes(), kAccepted, kDone}});
  EXPECT_EQ(state.seal, "SEAL");
  EXPECT_EQ(state.sealed_at, kStart + 1s);
  EXPECT_THAT(told, ElementsAre(Notice::kAccepted));
}

TEST_F(Transmission, AfterAnySendWithNoVerdictItAsksFirst) {
  using enum Attention;
  for (const auto& [outcome, attention] : {std::pair{kSilence, kNone},
                                           {kUndecided, kNone},
                                           {kAbsent, kNone},
                                           {kAlreadyInvalidated, kNone},
                                           {kUnannounced, kNone},
                                           {kOutsidePeriod, kNone},
                                           {kSignatureRefused, kCertificate},
                                           {kNotAuthorized, kAuthorization}}) {
    SCOPED_TRACE(kOutcomeName(outcome));
    start();
    send();
    play({{send_gets(outcome), kError, kWait, attention}});
    EXPECT_EQ(state.next_attempt_at, context.now + 1s);
    play({{wakes(), kError, kAsk, attention},
          {query_gets(kAbsent), kSending, kSend, attention},
          {send_gets(kSealed), kAccepted, kDone}});
  }
}

TEST_F(Transmission, AFailedQueryPermitsNoResend) {
  lose_a_send();
  play({{wakes(), kError, kAsk},
        {query_gets(kSilence), kError, kWait},
        {wakes(), kError, kAsk},
        {query_gets(kUndecided), kError, kWait},
        {wakes(), kError, kAsk},
        {query_gets(kSealed), kAccepted, kDone}});
}

TEST_F(Transmission, ACrashInMidSendIsALostReply) {
  send();
  play({{wakes(), kError, kAsk}, {query_gets(kSealed), kAccepted, kDone}});
}

TEST_F(Transmission, ASendThatNeverLeftNeedsNoQuery) {
  send();
  play({{send_cannot_leave(kSilence), kError, kWait},
        {wakes(), kSending, kSend},
        {send_cannot_leave(kLoginRefused), kError, kWait, Attention::kPassword},
        {wakes(), kSending, kSend, Attention::kPassword},
        {send_cannot_leave(kLoginRefused), kError, kWait, Attention::kPassword},
        {wakes(), kSending, kSend, Attention::kPassword},
        {send_gets(kSealed), kAccepted, kDone}});
  EXPECT_THAT(told, ElementsAre(Notice::kAttention, Notice::kAccepted));
}

TEST_F(Transmission, ACallersRetryAsksEvenIfNothingWasSent) {
  context.is_manual_retry = true;
  play({{wakes(), kSigned, kAsk}, {query_gets(kAbsent), kSending, kSend}});
}

TEST_F(Transmission, Code004IsNoVerdictUntilTheQueryAnswers) {
  for (const Outcome repeated : {kRepeatedCode, kRepeatedNumber, kRepeatedValue}) {
    start();
    send();
    play({{send_gets(repeated), kError, kAsk},
          {query_gets(kSilence), kError, kWait},
          {wakes(), kError, kAsk},
          {query_gets(kSealed), kAccepted, kDone, Attention::kSealedEarlier}});
  }
}

TEST_F(Transmission, Code004AfterALostSendIsOurOwnSeal) {
  lose_a_send();
  play({{wakes(), kError, kAsk},
        {query_gets(kAbsent), kSending, kSend},
        {send_gets(kRepeatedCode), kError, kAsk},
        {query_gets(kSealed), kAccepted, kDone}});
}

TEST_F(Transmission, Code004OnAFirstSendIsRememberedPastALaterLostSend) {
  send();
  play({{send_gets(kRepeatedCode), kError, kAsk},
        {query_gets(kAbsent), kError, kWait},
        {wakes(), kError, kAsk},
        {query_gets(kAbsent), kSending, kSend},
        {send_gets(kSilence), kError, kWait},
        {wakes(), kError, kAsk},
        {query_gets(kSealed), kAccepted, kDone, Attention::kAmbiguousSeal}});
}

TEST_F(Transmission, OnlyANumberUsedElsewhereIsCorrectedWithANewOne) {
  for (const Outcome repeated : {kRepeatedNumber, kRepeatedValue}) {
    start();
    send();
    play({{send_gets(repeated), kError, kAsk},
          {query_gets(kSilence), kError, kWait},
          {wakes(), kError, kAsk},
          {query_gets(kAbsent), kRejected, kWait}});
    EXPECT_EQ(state.mh->text, kOutcomeName(repeated));
    EXPECT_EQ(needs_new_number(state), repeated == kRepeatedNumber);
    play({{is_corrected(), kSending, kSend}, {send_gets(kRefused), kRejected, kWait}});
    EXPECT_FALSE(needs_new_number(state));
  }
}

TEST_F(Transmission, ACodeThatExistsAndIsNotFoundIsNeverRejected) {
  send();
  for (int round = 0; round < 2; ++round) {
    play({{send_gets(kRepeatedCode), kError, kAsk},
          {query_gets(kAbsent), kError, kWait},
          {wakes(), kError, kAsk},
          {query_gets(kAbsent), kSending, kSend}});
  }
  play({{send_gets(kRepeatedCode), kError, kAsk},
        {query_gets(kAbsent), kError, kWait, Attention::kUnconfirmedDuplicate}});
}

TEST_F(Transmission, SixHoursWithNoVerdictNeedAPerson) {
  lose_a_send();
  play({{wakes_after(6h), kError, kAsk}, {query_gets(kSilence), kError, kWait, Attention::kOverdue}});
}

TEST_F(Transmission, ThreeSilencesInARowExhaustThePolicy) {
  lose_a_send();
  const std::vector<Line> silent_query{{wakes(), kError, kAsk}, {query_gets(kSilence), kError, kWait}};
  play(silent_query);
  EXPECT_FALSE(exhausted_policy(state));
  play(silent_query);
  EXPECT_TRUE(exhausted_policy(state));

  context.last_answer_at = context.now;
  play(silent_query);
  EXPECT_EQ(state.silences, 1) << "MH answered about another document";
  play({{wakes(), kError, kAsk}, {query_gets(kLoginRefused), kError, kWait, Attention::kPassword}});
  EXPECT_EQ(state.silences, 0) << "a wrong password is no outage";
  play({{wakes(), kError, kAsk, Attention::kPassword}, {query_gets(kAbsent), kSending, kSend}});
}

TEST_F(Transmission, ThreeSilentSendsExhaustThePolicyThoughQueriesWork) {
  lose_a_send();
  const std::vector<Line> again{
      {wakes(), kError, kAsk}, {query_gets(kAbsent), kSending, kSend}, {send_gets(kSilence), kError, kWait}};
  play(again);
  EXPECT_FALSE(exhausted_policy(state));
  context.last_answer_at = context.now + 1h;  // From before the clock was set back.
  play(again);
  EXPECT_TRUE(exhausted_policy(state));
  EXPECT_EQ(outage_after(state, "doc_1"_doc).started_at, kStart + 1s);
  EXPECT_EQ(outage_after(state, "doc_1"_doc).cause, 1);
}

TEST_F(Transmission, AnOutageOfThisMachineIsNotMhs) {
  Reply reply = reply_of(kSilence, false);
  reply.is_local_fault = true;
  play({{wakes(), kSending, kSend}, {answered(on_send, reply), kError, kWait}});
  EXPECT_EQ(outage_after(state, "doc_1"_doc).cause, 2);
}

TEST_F(Transmission, OnlyADocumentThatNeverLeftBecomesAContingencyDocument) {
  EXPECT_TRUE(never_left(state));
  send();
  EXPECT_FALSE(never_left(state));
  play({{send_cannot_leave(kSilence), kError, kWait}});
  ASSERT_TRUE(never_left(state));
  EXPECT_EQ(deferred(state).status, kContingency);
  EXPECT_EQ(deferred(state).revision, 2);
  for (const Outcome outcome : {kSilence, kSignatureRefused}) {
    start();
    play({{wakes(), kSending, kSend}});
    state = on_send(state, reply_of(outcome), context).state;
    EXPECT_FALSE(never_left(state));
  }
}

TEST_F(Transmission, ASharedFaultHoldsItBackWithNoCall) {
  context.fault = {.outcome = kSignatureRefused, .message = {"802"}, .next_test_at = kStart + 5s};
  play({{wakes(Hold::kSharedFault), kError, kWaitOutFault, Attention::kCertificate}});
  EXPECT_EQ(state.mh->code, "802");
  EXPECT_EQ(state.next_attempt_at, kStart + 5s);
  play({{wakes(), kSending, kSend, Attention::kCertificate}, {send_gets(kSealed), kAccepted, kDone}});
}

TEST_F(Transmission, TheWindowRunsFromTheFirstRejection) {
  EXPECT_EQ(may_correct(state, context.now).error(), Objection::kWrongStatus);
  send();
  play({{send_gets(kRefused), kRejected, kWait}});
  const Instant end = context.now + 24h;
  EXPECT_EQ(wake_at, end);
  play({{wakes_after(23h), kRejected, kWait},
        {is_corrected(), kSending, kSend},
        {send_gets(kRefused), kRejected, kWait}});
  EXPECT_EQ(state.revision, 2);
  EXPECT_THAT(told, ElementsAre(Notice::kRejected, Notice::kRejected));
  EXPECT_TRUE(may_correct(state, end - 1ms));
  EXPECT_FALSE(has_lapsed(state, end - 1ms));
  EXPECT_EQ(may_correct(state, end).error(), Objection::kWindowClosed);
  EXPECT_TRUE(has_lapsed(state, end));
  play({{wakes_after(1h), kRejected, kDone}});
  EXPECT_FALSE(state.live);
}

TEST_F(Transmission, ARejectedDocumentKeepsAskingAboutALostSend) {
  reject_after_a_lost_send();
  play({{wakes(), kRejected, kAsk},
        {query_gets(kAbsent), kRejected, kWait},
        {wakes(), kRejected, kAsk},
        {query_gets(kSealed), kAccepted, kDone}});
  EXPECT_FALSE(state.correctable_until);
}

TEST_F(Transmission, ALostSendKeepsItLiveUntilMhAnswers) {
  reject_after_a_lost_send();
  play({{wakes_after(25h), kRejected, kAsk}, {query_gets(kSilence), kRejected, kWait}});
  EXPECT_TRUE(state.live);
  play({{wakes(), kRejected, kAsk}, {query_gets(kAbsent), kRejected, kWait}});
  EXPECT_FALSE(state.live);
  play({{wakes_after(kUnansweredSendWatch), kRejected, kAsk}, {query_gets(kAbsent), kRejected, kDone}});
}

TEST_F(Transmission, ALostSendThatBeatsTheCorrectionIsTheDocument) {
  reject_after_a_lost_send();
  play({{is_corrected(), kSigned, kAsk},
        {query_gets(kAbsent), kSending, kSend},
        {send_gets(kRepeatedCode), kError, kAsk},
        {query_gets(kSealed), kAccepted, kDone, Attention::kEarlierRevisionSealed}});
  EXPECT_EQ(state.revision, 1);
  EXPECT_EQ(acknowledged(state).attention, Attention::kNone);
}

TEST_F(Transmission, ASealThatEitherRevisionCouldOwnNeedsAPerson) {
  reject_after_a_lost_send();
  play({{is_corrected(), kSigned, kAsk},
        {query_gets(kAbsent), kSending, kSend},
        {send_gets(kSilence), kError, kWait},
        {wakes(), kError, kAsk},
        {query_gets(kSealed), kAccepted, kDone, Attention::kAmbiguousSeal}});
}

TEST_F(Transmission, TheQueryBeforeACorrectionCanFindASeal) {
  send();
  play({{send_gets(kRefused), kRejected, kWait}, {query_gets(kSealed), kAccepted, kDone, Attention::kAmbiguousSeal}});
  EXPECT_EQ(may_correct(state, context.now).error(), Objection::kWrongStatus);
}

TEST_F(Transmission, ADocumentIsReplacedOnce) {
  EXPECT_FALSE(may_be_replaced(state));
  for (const Line& line : {Line{send_gets(kRefused), kRejected, kWait}, Line{send_gets(kSealed), kAccepted, kDone}}) {
    start();
    send();
    play({line, line.status == kRejected ? Line{is_replaced(), kDiscarded, kDone}
                                         : Line{is_replaced(), kAccepted, kDone, Attention::kReplaced}});
    EXPECT_FALSE(state.live);
    EXPECT_FALSE(may_be_replaced(state));
  }
}

TEST_F(Transmission, ASealAfterTheDiscardIsLate) {
  reject_after_a_lost_send();
  told.clear();
  play({{is_replaced(), kDiscarded, kAsk}, {query_gets(kSealed), kAccepted, kDone}});
  EXPECT_TRUE(state.is_late());
  EXPECT_THAT(told, ElementsAre(Notice::kDiscarded, Notice::kAccepted, Notice::kSealedLate));
}

TEST_F(Transmission, ASendUnderWayAtADiscardIsAskedAboutFor30DaysLessAndLessOften) {
  send();
  play({{is_discarded(), kDiscarded, kAsk}});
  const Instant end = context.now + std::chrono::days(30);
  int queries = 0;
  for (Duration last_wait{}; context.now < end; ++queries) {
    play({{query_gets(kAbsent), kDiscarded, kWait}});
    const Duration wait = *wake_at - context.now;
    ASSERT_GE(wait, last_wait);
    last_wait = wait;
    play({{wakes_after(wait), kDiscarded, kAsk}});
  }
  EXPECT_LT(queries, 500);
  play({{query_gets(kSilence), kDiscarded, kWait},
        {wakes(), kDiscarded, kAsk},
        {query_gets(kAbsent), kDiscarded, kDone}});
}

TEST_F(Transmission, AQueryThatLeftWithinThe30DaysIsNotTheLast) {
  send();
  play({{is_discarded(), kDiscarded, kAsk}});
  context.call_began = context.now;
  context.now += std::chrono::days(31);
  EXPECT_EQ(on_query(state, reply_of(kAbsent), context).action, kWait);
}

TEST_F(Transmission, ARestoredDocumentIsNotSentIfALaterOneOfItsSaleIsSealed) {
  state = restored(state, "NEXT"_code).value();
  play({{wakes(), kSigned, kAsk},
        {query_gets(kAbsent), kSigned, kAskAboutSale},
        {sale_query_gets(kSilence), kError, kWait},
        {wakes(), kError, kAsk},
        {query_gets(kAbsent), kError, kAskAboutSale}});
  const State asking = state;
  play({{sale_query_gets(kAbsent), kSending, kSend}});
  state = asking;
  play({{sale_query_gets(kSealed), kDiscarded, kWait, Attention::kSaleSealedBeforeRestore}});
}

TEST_F(Transmission, AContingencyDocumentIssuedUnaskedIsSentAndThenChecked) {
  state.unchecked_code = "FIRST"_code;
  state = deferred(state);
  play({{wakes(), kSending, kSend},
        {send_gets(kSealed), kAccepted, kAskAboutSale},
        {sale_query_gets(kSilence), kAccepted, kWait},
        {wakes(), kAccepted, kAskAboutSale},
        {sale_query_gets(kSealed), kAccepted, kDone, Attention::kSaleSealedBeforeRestore}});
}

TEST_F(Transmission, ANoteWaitsForItsOriginal) {
  play({{wakes(Hold::kCapacity), kSigned, kWait},
        {wakes(Hold::kOriginalPending), kSigned, kWait},
        {wakes(Hold::kOriginalRejected), kSigned, kWait, Attention::kOriginalRejected},
        {wakes(Hold::kOriginalLost), kRejected, kWait, Attention::kOriginalLost}});
  EXPECT_TRUE(may_correct(state, context.now));
}

TEST_F(Transmission, OtherTypesWaitOutAContingencyAsSigned) {
  play({{wakes(Hold::kContingency), kSigned, kWait}});
  EXPECT_FALSE(wake_at);
  send();
}

TEST_F(Transmission, ADocumentSignedBeforeTheOutageStaysInError) {
  lose_a_send();
  play({{wakes(Hold::kContingency), kError, kAsk}, {query_gets(kAbsent), kError, kWait}});
  EXPECT_TRUE(wake_at);
  EXPECT_FALSE(state.deferred);
}

TEST_F(Transmission, Codes012And013SendAContingencyDocumentBackToWait) {
  for (const Outcome outcome : {kUnannounced, kOutsidePeriod}) {
    start(true);
    play({{wakes(Hold::kContingency), kContingency, kWait},
          {wakes(), kSending, kSend},
          {send_gets(outcome), kContingency, kWait},
          {wakes(Hold::kContingency), kContingency, kWait},
          {wakes(), kContingency, kAsk},
          {query_gets(kSilence), kContingency, kWait},
          {wakes(), kContingency, kAsk},
          {query_gets(kAbsent), kSending, kSend},
          {send_gets(kRefused), kRejected, kWait}});
    EXPECT_TRUE(corrected(state, context.now).deferred);
  }
}

TEST_F(Transmission, AContingencyDocumentCarriesItsPeriodsWarning) {
  start(true);
  context.deadline = Attention::kEventDeadline;
  play({{wakes(Hold::kContingency), kContingency, kWait, Attention::kEventDeadline}});
  context.deadline = Attention::kNone;
  play({{wakes(Hold::kContingency), kContingency, kWait}});
}

TEST(Backoff, DoublesFromOneSecondUpToTheCap) {
  for (const auto& [failures, wait] : {std::pair{1, 1s}, {2, 2s}, {6, 32s}, {7, 60s}, {1'000'000, 60s}}) {
    EXPECT_EQ(backoff(failures, 60s, 0), wait);
    EXPECT_THAT(backoff(failures, 60s, 987'654'321),
                testing::AllOf(testing::Ge(Duration(wait) * 3 / 4), testing::Lt(wait)));
  }
  EXPECT_EQ(backoff(5, 1ms, 7), 1ms);
}

}  // namespace
}  // namespace sudte::lifecycle
