#include "lifecycle/recovery.hpp"

#include "scenario.hpp"

namespace sudte::lifecycle {
namespace {

using Next = RecoveryStep::Action;

class Outage : public testing::Test {
 protected:
  Next next() const { return next_step(recovery).action; }

  void list_in_event(EventStatus status) {
    recovery.records = {{{.id = "EVENT"_code, .establishment = "M001", .created_at = kStart, .status = status}},
                        {{"M001", "EVENT"_code, 2}}};
  }

  void appoint(const State& trial_document) {
    recovery.records.events.back().trial_document = "doc_1"_doc;
    recovery.trial_documents["doc_1"_doc] = trial_document;
  }

  Recovery recovery{.period = {.started_at = kStart}, .records = {.groups = {{"M001", {}, 2}}}, .now = kStart + 1min};
};

TEST_F(Outage, NothingIsSignedUntilAQueryWorks) {
  EXPECT_EQ(next(), Next::kProbe);
  recovery.run.note_probe(reply_of(Outcome::kSilence));
  EXPECT_EQ(next(), Next::kTryLater);
}

TEST_F(Outage, ALongOneSometimesSendsThoughQueriesFail) {
  recovery.failed_runs = 14;
  EXPECT_EQ(next(), Next::kProbe);
  recovery.now = kStart + 15min;
  EXPECT_EQ(next(), Next::kAnnounce);
  recovery.period.ended_at = recovery.now;
  EXPECT_EQ(next(), Next::kAnnounce);
  ++recovery.failed_runs;
  EXPECT_EQ(next(), Next::kProbe);
}

TEST_F(Outage, AQueryThatWorksLeadsToOneEventAndOneSendAndEndsNothing) {
  recovery.run.note_probe(reply_of(Outcome::kAbsent));
  EXPECT_EQ(next(), Next::kAnnounce);
  list_in_event(EventStatus::kAccepted);
  recovery.records.groups.push_back({"M001", {}, 1});
  EXPECT_EQ(next(), Next::kChooseTrialDocument);
  appoint({.status = Status::kError, .failures = 14, .silent_sends = 14, .silent_since = kStart});
  EXPECT_EQ(next(), Next::kTryLater);
  ++recovery.trial_documents["doc_1"_doc].failures;
  EXPECT_EQ(next(), Next::kAnnounce) << "MH may ignore that one document alone";
}

TEST_F(Outage, OnlyTheWitnessIsSentWhileItLasts) {
  list_in_event(EventStatus::kAccepted);
  appoint({});
  const ContingencyEvent& event = recovery.records.events.back();
  EXPECT_EQ(permission_to_send("doc_1"_doc, true, recovery.period, event), SendPermission::kAsTrial);
  EXPECT_EQ(permission_to_send("doc_2"_doc, true, recovery.period, event), SendPermission::kNone);
  recovery.period.ended_at = recovery.now;
  EXPECT_EQ(permission_to_send("doc_2"_doc, true, recovery.period, event), SendPermission::kFull);
  EXPECT_EQ(permission_to_send("doc_3"_doc, true, recovery.period, std::nullopt), SendPermission::kNone);
}

TEST_F(Outage, AQueryEndsItOnlyIfNoSendIsLeftToTry) {
  recovery.records = {};
  recovery.run.note_probe(reply_of(Outcome::kAbsent));
  recovery.period.trial_document = "doc_0"_doc;
  recovery.trial_documents["doc_0"_doc] = {
      .status = Status::kError, .failures = 3, .silent_sends = 3, .silent_since = kStart};
  EXPECT_EQ(next(), Next::kTryLater);
  recovery.trial_documents["doc_0"_doc].status = Status::kDiscarded;
  EXPECT_EQ(next(), Next::kEndPeriod);
  recovery.has_undeferred = true;
  EXPECT_EQ(next(), Next::kChooseTrialDocument);
}

TEST_F(Outage, ADeclaredOneNeverEndsByItself) {
  recovery.period.declared = true;
  recovery.run.note_probe(reply_of(Outcome::kLoginRefused));
  EXPECT_EQ(next(), Next::kWatchDeadlines);
}

TEST_F(Outage, AnEventWhoseReplyWasLostIsTriedWithADocument) {
  recovery.period.ended_at = recovery.now;
  list_in_event(EventStatus::kSending);
  EXPECT_EQ(next(), Next::kDoubtEvent);
  list_in_event(EventStatus::kDoubtful);
  EXPECT_EQ(next(), Next::kChooseTrialDocument);
  appoint({});
  EXPECT_EQ(next(), Next::kTryLater);
  list_in_event(EventStatus::kAccepted);
  EXPECT_EQ(next(), Next::kWatchDeadlines);
  recovery.records.groups.clear();
  EXPECT_EQ(next(), Next::kFinish);
}

TEST(ContingencyEvent, IsCorrectedUnderItsOwnCodeFor24Hours) {
  const std::vector<ContingencyEvent> events{
      {.id = "A"_code, .establishment = "M001", .status = EventStatus::kRejected, .first_rejected_at = kStart}};
  EXPECT_EQ(event_to_correct(events, "M001", "", kStart + 23h), events.data());
  EXPECT_EQ(event_to_correct(events, "M001", "", kStart + 24h), nullptr);
  EXPECT_EQ(event_to_correct(events, "S001", "", kStart), nullptr);
  EXPECT_EQ(event_status_after(reply_of(Outcome::kRepeatedCode)), EventStatus::kLost);
}

TEST(ContingencyEvent, ASaleDatedOutsideThePeriodHasOneOfItsOwn) {
  const Period period{.started_at = kStart, .ended_at = kStart + 1h};
  const auto batch = [&](Instant issued_at, std::string_view till = "P001") {
    return batch_of(period, till, kStart + 10min, issued_at, kStart + 2h);
  };
  for (const Instant usual : {kStart - 1min, kStart + 30min, kStart + 61min}) EXPECT_EQ(batch(usual), "");
  const std::set<std::string> odd{"", batch(kStart - 1h), batch(kStart + 3h), batch(kStart + 48h),
                                  batch(kStart + 48h, "P002")};
  EXPECT_EQ(odd.size(), 5);
  EXPECT_NE(batch_of(period, "P001", kStart, kStart + 61min, kStart + 1h), "") << "the event would end in the future";
}

TEST(SharedFault, AnAnswerClearsWhatItDisproves) {
  Reply of_type = reply_of(Outcome::kNotAuthorized);
  of_type.is_about_type = true;
  EXPECT_EQ(fault_shown_by(of_type, "03"_type), "03");
  EXPECT_EQ(fault_shown_by(reply_of(Outcome::kSignatureRefused), "03"_type), "");
  EXPECT_FALSE(fault_shown_by(reply_of(Outcome::kRefused), "03"_type));

  EXPECT_TRUE(is_cleared_by({}, of_type, "03"_type));
  EXPECT_TRUE(is_cleared_by({.type = "03"_type}, reply_of(Outcome::kRefused), "03"_type));
  EXPECT_FALSE(is_cleared_by({.type = "03"_type}, reply_of(Outcome::kSealed), "01"_type));
  EXPECT_FALSE(is_cleared_by({.type = "03"_type}, of_type, "03"_type));
  EXPECT_FALSE(is_cleared_by({}, reply_of(Outcome::kSilence), "01"_type));
}

TEST(SharedFault, OnlyATestThatFailsLengthensTheWait) {
  const Reply reply = reply_of(Outcome::kSignatureRefused);
  SharedFault fault = met_again(met_again({}, "doc_1"_doc, reply, kStart, 60s), "doc_2"_doc, reply, kStart, 60s);
  EXPECT_EQ(fault.next_test_at, kStart + 1s);
  fault.tester = "doc_1"_doc;
  EXPECT_EQ(met_again(fault, "doc_1"_doc, reply, kStart, 60s).next_test_at, kStart + 2s);
}

}  // namespace
}  // namespace sudte::lifecycle
