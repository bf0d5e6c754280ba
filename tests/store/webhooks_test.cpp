#include "store/tables/webhooks.hpp"

#include "fixture.hpp"
#include "store/tables/events.hpp"
#include "store/tables/serials.hpp"

namespace sudte::store {
namespace {

TEST_P(StoreTest, EventsAreListedByScopeTypeAndPlace) {
  EXPECT_FALSE(latest_verdict_at(db, kOurs));
  insert_event(db, kOurs, {"evt_1"_event, "document.accepted", "a"_doc, kNow, R"({"n":1})"});
  insert_event(db, kTheirs, {"evt_2"_event, "document.accepted", "b"_doc, kNow + 1s, "{}"});
  insert_event(db, kOurs, {"evt_3"_event, "document.attention", "a"_doc, kNow + 2s, "{}"});

  EXPECT_EQ(find_event(db, kOurs, "evt_1"_event)->body, R"({"n":1})");
  EXPECT_FALSE(find_event(db, kOurs, "evt_2"_event));
  EXPECT_THAT(ids(list_events(db, kOurs, {}, {}).rows), ElementsAre("evt_3", "evt_1"));
  EXPECT_THAT(ids(list_events(db, kOurs, {.type = "document.accepted"}, {}).rows), ElementsAre("evt_1"));
  EXPECT_THAT(ids(list_events(db, kOurs, {.after = *serial_of(db, Listed::kEvents, kOurs, "evt_1")}, {}).rows),
              ElementsAre("evt_3"));
  EXPECT_EQ(latest_verdict_at(db, kOurs), kNow);
}

TEST_P(StoreTest, AWebhookGetsTheTypesThatItNames) {
  save_webhook(db, kOurs, {.id = "all"_webhook, .url = "https://example.com/"});
  save_webhook(db, kOurs, {.id = "some"_webhook, .types = {"document.accepted", "document.invalidation_rejected"}});
  save_webhook(db, kTheirs, {.id = "theirs"_webhook});
  EXPECT_THAT(subscribers(db, kOurs, "document.accepted"), UnorderedElementsAre("all", "some"));
  EXPECT_THAT(subscribers(db, kOurs, "document.rejected"), ElementsAre("all"));
  EXPECT_THAT(find_webhook(db, kOurs, "all"_webhook)->types, IsEmpty());
  EXPECT_THAT(ids(list_webhooks(db, kOurs, {}).rows), ElementsAre("some", "all"));
  EXPECT_FALSE(serial_of(db, Listed::kWebhooks, kOurs, "theirs"));
  save_webhook(db, kOurs, {.id = "all"_webhook, .disabled_at = kNow});
  EXPECT_THAT(subscribers(db, kOurs, "document.accepted"), ElementsAre("some"));
}

TEST_P(StoreTest, AWebhookKeepsItsPreviousSecret) {
  save_webhook(db, kOurs, {.id = "wh"_webhook, .types = {"a", "b"}, .secret = "old", .created_at = kNow});
  save_webhook(db, kOurs,
               {"wh"_webhook, "", {"a", "b"}, std::string(kBinary), "old", kNow + 1s, kNow, kNow + 2s, kNow + 3s});
  EXPECT_THAT(
      find_webhook(db, kOurs, "wh"_webhook).value(),
      testing::FieldsAre("wh", "", ElementsAre("a", "b"), kBinary, "old", kNow + 1s, kNow, kNow + 2s, kNow + 3s));
}

TEST_P(StoreTest, AttemptsGoWithAgeOrWithTheirWebhook) {
  save_webhook(db, kOurs, {.id = "wh"_webhook});
  for (int attempt = 1; attempt <= 3; ++attempt) {
    insert_attempt(db, "wh"_webhook, {0, "evt_1"_event, attempt, kNow + 1h * attempt, 500, "falló", kNow + 9h});
  }
  EXPECT_THAT(attempts_of(db, "wh"_webhook, {}).rows.at(0),
              testing::FieldsAre(3, "evt_1", 3, kNow + 3h, 500, "falló", kNow + 9h));
  EXPECT_EQ(delete_old_attempts(db, kNow + 3h, 1), 1);
  EXPECT_EQ(delete_old_attempts(db, kNow + 3h, 10), 1);

  EXPECT_FALSE(delete_webhook(db, kTheirs, "wh"_webhook));
  EXPECT_EQ(attempts_of(db, "wh"_webhook, {}).rows.size(), 1);
  EXPECT_TRUE(delete_webhook(db, kOurs, "wh"_webhook));
  EXPECT_THAT(attempts_of(db, "wh"_webhook, {}).rows, IsEmpty());
}

}  // namespace
}  // namespace sudte::store
