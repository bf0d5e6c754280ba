#include "store/tables/jobs.hpp"

#include "fixture.hpp"
#include "store/tables/backlog.hpp"
#include "store/tables/nodes.hpp"
#include "store/tables/serials.hpp"

namespace sudte::store {
namespace {

Job job(const std::string& subject, JobKind kind = JobKind::kDocument) {
  return {subject, kOurs, lane_name(kind, kOurs), 2, "detail"};
}

std::vector<std::string> claim(Connection& db, Instant now, int64_t limit = 10, JobKind kind = JobKind::kDocument) {
  std::vector<std::string> subjects;
  for (const Job& claimed : claim_jobs(db, lane_name(kind, kOurs), limit, "me", now, now + 30s)) {
    subjects.push_back(claimed.subject);
  }
  return subjects;
}

TEST_P(StoreTest, JobsAreClaimedInOrderAndOnceALease) {
  save_job(db, job("second"), kNow, kNow - 1min);
  save_job(db, job("first"), kNow - 1s, kNow - 1min);
  save_job(db, job("later"), kNow + 1h, kNow - 1min);
  save_job(db, job("asleep"), std::nullopt, kNow - 1min);
  EXPECT_THAT(claim(db, kNow, 1), ElementsAre("first"));
  EXPECT_THAT(claim(db, kNow), ElementsAre("second"));
  EXPECT_THAT(claim(db, kNow + 29s), IsEmpty());
  EXPECT_TRUE(is_leased_to_another(db, "first", "you", kNow));
  EXPECT_FALSE(is_leased_to_another(db, "first", "me", kNow));
  EXPECT_FALSE(is_leased_to_another(db, "first", "you", kNow + 30s));
  EXPECT_FALSE(is_leased_to_another(db, "later", "you", kNow));

  EXPECT_EQ(find_job(db, "first")->attempts, 2);
  delete_job(db, "first");
  EXPECT_FALSE(find_job(db, "first"));
  EXPECT_THAT(claim(db, kNow + 30s), ElementsAre("second"));
}

TEST_P(StoreTest, WakingNeverBreaksALease) {
  save_job(db, job("leased"), kNow + 30s, kNow - 1min, "you");
  save_job(db, job("asleep"), std::nullopt, kNow - 1min);
  save_job(db, job("note"), kNow + 1h, kNow - 1min);
  insert_link(db, sale("note"), "original"_doc, true);
  insert_link(db, sale("leased"), "original"_doc, true);
  for (const char* subject : {"leased", "asleep", "new"}) wake_job(db, job(subject), kNow);
  EXPECT_TRUE(wake_dependents(db, "original"_doc, kNow));
  EXPECT_FALSE(wake_dependents(db, "note"_doc, kNow));
  EXPECT_THAT(claim(db, kNow), UnorderedElementsAre("asleep", "new", "note"));
}

TEST_P(StoreTest, TellsWhenEachLaneHasWorkAndHowMuch) {
  EXPECT_THAT(lane_heads(db), IsEmpty());
  save_job(db, job("a"), kNow + 2s, kNow - 1min);
  save_job(db, job("b"), kNow + 1s, kNow - 1min);
  save_job(db, job("c", JobKind::kMail), kNow, kNow - 1min);
  save_job(db, job("d", JobKind::kBacklog), std::nullopt, kNow - 1min);
  using testing::FieldsAre;
  EXPECT_THAT(lane_heads(db), UnorderedElementsAre(FieldsAre("document/1", kNow + 1s), FieldsAre("mail/1", kNow)));
  EXPECT_THAT(lane_depths(db), UnorderedElementsAre(FieldsAre("document/1", kOurs, 2), FieldsAre("mail/1", kOurs, 1),
                                                    FieldsAre("backlog/1", kOurs, 1)));
  EXPECT_EQ(kind_of_lane(lane_name(JobKind::kWebhook, "wh_1")), JobKind::kWebhook);
}

TEST_P(StoreTest, ARestartHurriesMhButNotWebhooks) {
  save_job(db, job("leased"), kNow + 30s, kNow - 1min, "previous");
  save_job(db, job("waiting"), kNow + 60s, kNow - 1min);
  save_job(db, job("asleep"), std::nullopt, kNow - 1min);
  save_job(db, job("cut short", JobKind::kWebhook), kNow + 30s, kNow - 1min, "previous");
  save_job(db, job("backing off", JobKind::kWebhook), kNow + 1h, kNow - 1min);
  restart_jobs(db, kNow);
  EXPECT_THAT(claim(db, kNow), UnorderedElementsAre("leased", "waiting"));
  EXPECT_THAT(claim(db, kNow, 10, JobKind::kWebhook), ElementsAre("cut short"));
}

TEST_P(StoreTest, ADeadNodesJobsAreFreed) {
  for (const char* node : {"dead", "alive"}) {
    keep_alive(db, node, kNow);
    save_job(db, job(node), kNow + 1h, kNow - 1min, node);
  }
  keep_alive(db, "alive", kNow + 5s);
  EXPECT_TRUE(is_alive(db, "alive", kNow));
  EXPECT_FALSE(is_alive(db, "dead", kNow));
  EXPECT_EQ(remove_dead_nodes(db, kNow), 1);
  EXPECT_EQ(remove_dead_nodes(db, kNow), 0);
  EXPECT_THAT(claim(db, kNow), ElementsAre("dead"));
  release_jobs(db, "alive", kNow);
  EXPECT_THAT(claim(db, kNow), ElementsAre("alive"));
}

TEST_P(StoreTest, AWaitKeepsItsLengthWhenTheClockIsSetBack) {
  save_job(db, job("before"), kNow + 5s, kNow - 1s);
  EXPECT_FALSE(has_waits_from_after(db, kNow));
  save_job(db, job("after"), kNow + 1h + 10s, kNow + 1h);
  EXPECT_TRUE(has_waits_from_after(db, kNow));
  restart_waits_from_after(db, kNow);
  EXPECT_FALSE(has_waits_from_after(db, kNow));
  EXPECT_THAT(claim(db, kNow + 9s), ElementsAre("before"));
  EXPECT_THAT(claim(db, kNow + 10s), ElementsAre("after"));
}

TEST_P(StoreTest, AScopeHasOneOpenContingency) {
  Contingency first{"con_1"_period, kOurs, {3, "Sin energía", true, kNow}};
  const Contingency second{"con_2"_period, kOurs, {.started_at = kNow + 2h}};
  save_contingency(db, first);
  EXPECT_THROW(save_contingency(db, second), Unavailable);
  EXPECT_EQ(open_contingency(db, kOurs)->period.reason, "Sin energía");
  EXPECT_FALSE(open_contingency(db, kTheirs));

  first.period.ended_at = kNow + 1h;
  first.attention = lifecycle::Attention::kEventDeadline;
  save_contingency(db, first);
  save_contingency(db, second);
  EXPECT_EQ(find_contingency(db, kOurs, "con_1"_period)->period.ended_at, kNow + 1h);
  EXPECT_EQ(find_contingency(db, kOurs, "con_1"_period)->attention, first.attention);
  EXPECT_FALSE(find_contingency(db, kTheirs, "con_1"_period));
  EXPECT_THAT(ids(list_contingencies(db, kOurs, {}).rows), ElementsAre("con_2", "con_1"));
  EXPECT_THAT(
      ids(list_contingencies(db, kOurs, {.before = *serial_of(db, Listed::kContingencies, kOurs, "con_2")}).rows),
      ElementsAre("con_1"));
}

TEST_P(StoreTest, AnEstablishmentsOwnContingencyComesBeforeThatOfAll) {
  save_contingency(db, {"of-branch"_period, kOurs, {.started_at = kNow, .establishment = "S001"}});
  EXPECT_FALSE(open_contingency(db, kOurs, "M001"));
  save_contingency(db, {"of-all"_period, kOurs, {.started_at = kNow}});
  EXPECT_EQ(open_contingency(db, kOurs, "M001")->id, "of-all");
  EXPECT_EQ(open_contingency(db, kOurs, "S001")->id, "of-branch");
  EXPECT_EQ(open_contingency(db, kOurs)->id, "of-all");
}

// Three contingency documents of M001 and one of S001, one that only waits, and one that is sealed.
class BacklogTest : public StoreTest {
 protected:
  BacklogTest() {
    for (const std::string id : {"a", "b", "c", "branch", "waiting", "sealed"}) {
      Document document = sale(id);
      document.contingency_id = "con_1"_period;
      if (id == "branch") document.establishment = "S001";
      if (id != "waiting") document.state.status = id == "sealed" ? Status::kAccepted : Status::kContingency;
      save_job(db, job(add(document).id.text()), std::nullopt, kNow - 1min);
    }
    std::vector<DocumentId> listed;
    for (const Unlisted& document : unlisted_documents(db, "con_1"_period, "M001", 0, 2)) listed.push_back(document.id);
    save_signed_event(db, event, {"payload", std::string(kBinary)}, listed);
  }

  ContingencyEvent event{"EVENT"_code, "con_1"_period, "M001", 2, kNow};
};

INSTANTIATE_TEST_SUITE_P(On, BacklogTest, testing::Values(Dialect::kSqlite, Dialect::kPostgres),
                         testing::PrintToStringParamName());

TEST_P(BacklogTest, AnEventListsDocumentsUntilTheyAreUnlisted) {
  using testing::FieldsAre;
  EXPECT_THAT(backlog_groups(db, "con_1"_period),
              ElementsAre(FieldsAre("M001", "", 1), FieldsAre("M001", "EVENT", 2), FieldsAre("S001", "", 1)));
  EXPECT_EQ(documents_issued_in(db, "con_1"_period), 6);
  EXPECT_EQ(event_listing(db, "a"_doc)->id, "EVENT");
  unlist_document(db, "a"_doc);
  EXPECT_FALSE(event_listing(db, "a"_doc));
  EXPECT_TRUE(event_listing(db, "b"_doc));
  unlist_documents(db, event);
  EXPECT_THAT(ids(unlisted_documents(db, "con_1"_period, "M001", 0, 10)), ElementsAre("a", "b", "c"));
  EXPECT_FALSE(best_trial_document(db, event));
}

TEST_P(BacklogTest, ACorrectedEventKeepsWhatWasRejected) {
  event.revision = 2;
  save_signed_event(db, event, {"corrected", "signature"}, {"c"_doc});
  EXPECT_EQ(signed_contingency_event(db, "EVENT"_code).payload, "corrected");
  EXPECT_EQ(events_of(db, "con_1"_period).size(), 1);
  EXPECT_EQ(db.one("SELECT signature FROM rejected_contingency_events WHERE revision = 1", {}, &Row::blob), kBinary);
}

TEST_P(BacklogTest, AnEventKeepsItsBytesAndItsVerdict) {
  EXPECT_EQ(find_contingency_event(db, "EVENT"_code)->status, lifecycle::EventStatus::kSending);
  event.status = lifecycle::EventStatus::kAccepted;
  event.trial_document = "a"_doc;
  event.seal = "SEAL";
  event.mh = {"001", "RECIBIDO", {"nota"}};
  update_contingency_event(db, event);
  const ContingencyEvent found = events_of(db, "con_1"_period).at(0);
  EXPECT_TRUE(std::tie(found.status, found.trial_document, found.seal, found.mh, found.documents) ==
              std::tie(event.status, event.trial_document, event.seal, event.mh, event.documents));
  EXPECT_THAT(signed_contingency_event(db, "EVENT"_code), testing::FieldsAre("payload", kBinary));
}

TEST_P(BacklogTest, TheWitnessWaitsForNoOtherDocument) {
  EXPECT_EQ(best_trial_document(db, event)->id, "a");
  insert_link(db, sale("a"), "original"_doc, true);
  EXPECT_EQ(best_trial_document(db, event)->id, "b");
}

TEST_P(BacklogTest, EachWakingReachesItsOwnDocuments) {
  wake_undeferred(db, "con_1"_period, kNow);
  EXPECT_THAT(claim(db, kNow), ElementsAre("waiting"));
  wake_listed(db, event, kNow);
  EXPECT_THAT(claim(db, kNow), UnorderedElementsAre("a", "b"));
  wake_backlog(db, "con_1"_period, kNow);
  EXPECT_THAT(claim(db, kNow), UnorderedElementsAre("c", "branch"));
}

}  // namespace
}  // namespace sudte::store
