#include "fixture.hpp"
#include "store/tables/idempotency_keys.hpp"

namespace sudte::store {
namespace {

KeyRecord key_for(const std::string& subject) { return {std::string(kBinary), subject, {"node", kNow}, kNow + 1h}; }

TEST_P(StoreTest, AKeyTakesOneAnswerAndOnlyFromItsOwnRequest) {
  insert_key(db, kOurs, "Clave ñ", key_for("a"));
  EXPECT_FALSE(find_key(db, kTheirs, "Clave ñ", kNow));
  EXPECT_FALSE(find_key(db, kOurs, "clave ñ", kNow));
  hold_key(db, kOurs, "Clave ñ", {"successor", kNow + 1s});
  const KeyRecord running = find_key(db, kOurs, "Clave ñ", kNow).value();
  EXPECT_EQ(std::tuple(running.fingerprint, running.subject, running.hold.owner, running.hold.until),
            std::tuple(kBinary, "a", "successor", kNow + 1s));
  EXPECT_FALSE(running.answer);

  EXPECT_FALSE(store_answer(db, kOurs, "Clave ñ", "another request", {200}));
  EXPECT_TRUE(store_answer(db, kOurs, "Clave ñ", kBinary, {202, "/v1/documents/a", true, std::string(kBinary)}));
  EXPECT_FALSE(store_answer(db, kOurs, "Clave ñ", kBinary, {201}));
  const StoredAnswer answer = find_key(db, kOurs, "Clave ñ", kNow)->answer.value();
  EXPECT_EQ(std::tuple(answer.status, answer.location, answer.encrypted, answer.body),
            std::tuple(202, "/v1/documents/a", true, kBinary));
}

TEST_P(StoreTest, AnExpiredKeyStartsAfresh) {
  insert_key(db, kOurs, "k", key_for("a"));
  ASSERT_TRUE(store_answer(db, kOurs, "k", kBinary, {201}));
  EXPECT_EQ(find_key(db, kOurs, "k", kNow + 1h - 1ms)->answer->body, "");
  EXPECT_FALSE(find_key(db, kOurs, "k", kNow + 1h));
  insert_key(db, kOurs, "k", key_for("b"));
  EXPECT_EQ(find_key(db, kOurs, "k", kNow)->subject, "b");
  EXPECT_FALSE(find_key(db, kOurs, "k", kNow)->answer);
}

TEST_P(StoreTest, AKeyOutlastsItsTermWhileItsDocumentIsPending) {
  const Document pending = add(sale("a"));
  for (const char* subject : {"a", "b", "c", "d"}) insert_key(db, kOurs, subject, key_for(subject));
  EXPECT_EQ(delete_expired_keys(db, kNow, 10), 0);
  EXPECT_EQ(delete_expired_keys(db, kNow + 2h, 2), 2);
  EXPECT_EQ(delete_expired_keys(db, kNow + 2h, 2), 1);
  EXPECT_TRUE(find_key(db, kOurs, "a", kNow + 2h));

  change(pending, [](Document& document) { document.state.status = Status::kAccepted; });
  EXPECT_FALSE(find_key(db, kOurs, "a", kNow + 2h));
  EXPECT_EQ(delete_expired_keys(db, kNow + 2h, 2), 1);
}

}  // namespace
}  // namespace sudte::store
