#include "store/tables/accounts.hpp"
#include "store/tables/scope_facts.hpp"

#include "fixture.hpp"
#include "store/tables/api_keys.hpp"
#include "store/tables/sequences.hpp"

namespace sudte::store {
namespace {

Account open_account(Connection& db) {
  Account account{
      "acc_1"_account, "06140101901015"_nit, Json::object({{"name", "Ñandú"}}), 2, std::string(kBinary), 7, kNow};
  save_account(db, account);
  save_scope(db, {next_scope_id(db), account.id, Environment::kTest, "sealed"});
  return account;
}

TEST_P(StoreTest, FindsAnAccountByIdOrNit) {
  Account account = open_account(db);
  const Account found = find_account(db, account.nit).value();
  EXPECT_EQ(std::tie(found.id, found.profile, found.numbering, found.logo, found.created_at),
            std::tie(account.id, account.profile, account.numbering, account.logo, account.created_at));
  EXPECT_FALSE(find_account(db, "acc_2"));

  account.version = 8;
  account.logo = "";
  save_account(db, account);
  EXPECT_EQ(find_account(db, "acc_1")->logo, "");
  EXPECT_EQ(account_version(db, kOurs), 8);
  EXPECT_THAT(ids(all_accounts(db)), ElementsAre("acc_1"));
}

TEST_P(StoreTest, ANitHasOneAccountAndAnEnvironmentOneScope) {
  Account twin = open_account(db);
  EXPECT_THROW(save_scope(db, {kTheirs, twin.id, Environment::kTest, "sealed"}), Unavailable);
  twin.id = "acc_2"_account;
  EXPECT_THROW(save_account(db, twin), Unavailable);
}

TEST_P(StoreTest, KeepsScopesAndEveryKeyTheySignedWith) {
  open_account(db);
  ASSERT_EQ(next_scope_id(db), kTheirs);
  save_scope(db, {kTheirs, "acc_1"_account, Environment::kProduction, "old"});
  save_scope(db, {kTheirs, "acc_1"_account, Environment::kProduction, std::string(kBinary)});
  EXPECT_EQ(find_scope(db, kTheirs)->credentials, kBinary);
  EXPECT_EQ(scopes_of(db, "acc_1"_account).at(1).environment, Environment::kProduction);

  for (const std::string_view key : {kBinary, std::string_view("second"), kBinary}) remember_public_key(db, kOurs, key);
  EXPECT_THAT(public_keys(db, kOurs), UnorderedElementsAre(kBinary, "second"));
  EXPECT_THAT(public_keys(db, kTheirs), IsEmpty());
}

TEST_P(StoreTest, AnApiKeyGrantsUntilItIsRevoked) {
  open_account(db);
  insert_api_key(db, {"key_1"_key, kOurs, "sudte_test_…ab", "caja", Role::kTill, false, {"M001", "P002"}, kNow},
                 kBinary);
  const Grant grant = find_grant(db, kBinary).value();
  EXPECT_EQ(
      std::tuple(grant.key.id, grant.key.scope, grant.key.role, grant.key.place.point_of_sale, grant.account_version),
      std::tuple("key_1", kOurs, Role::kTill, "P002", 7));

  EXPECT_FALSE(find_api_key(db, "key_2", "other"));
  EXPECT_EQ(find_api_key(db, "", kBinary).value().id, "key_1");
  revoke_api_key(db, "key_1"_key, kNow + 1s);
  revoke_api_key(db, "key_1"_key, kNow + 2s);
  EXPECT_FALSE(find_grant(db, kBinary));
  const ApiKey listed = api_keys_of(db, kOurs).at(0);
  EXPECT_EQ(listed.label, "caja");
  EXPECT_EQ(listed.revoked_at, kNow + 1s);
}

TEST_P(StoreTest, SequencesAreApartByScopeYearAndSeries) {
  save_sequence(db, kOurs, {2026, "M001", 999'999'999'999'999});
  save_sequence(db, kOurs, {2025, "M001", 3});
  EXPECT_EQ(find_sequence(db, kOurs, 2026, "M001").last_number, 999'999'999'999'999);
  EXPECT_EQ(find_sequence(db, kOurs, 2027, "M001").last_number, 0);
  EXPECT_EQ(find_sequence(db, kOurs, 2026, "M002").last_number, 0);
  EXPECT_EQ(find_sequence(db, kTheirs, 2026, "M001").last_number, 0);
  EXPECT_EQ(sequences_of(db, kOurs).at(0).year, 2025);
}

TEST_P(StoreTest, RaisingASequenceRecordsTheJumpAndNeverLowersIt) {
  raise_sequence(db, kOurs, {2026, "M001", 10}, 500, kNow);
  raise_sequence(db, kOurs, find_sequence(db, kOurs, 2026, "M001"), 20, kNow);
  EXPECT_EQ(find_sequence(db, kOurs, 2026, "M001").last_number, 500);
  EXPECT_THAT(db.all("SELECT first_number, last_number FROM sequence_jumps", {},
                     [](Row& row) { return std::array{row.integer(), row.integer()}; }),
              ElementsAre(ElementsAre(11, 500)));
}

TEST_P(StoreTest, ARestoreLeavesEverySequenceUnconfirmed) {
  open_account(db);
  raise_sequence(db, kOurs, {2026, "M001"}, 5, kNow);
  EXPECT_TRUE(find_sequence(db, kOurs, 2026, "M001").confirmed);
  EXPECT_FALSE(facts_of(db, kOurs).numbering_rules.restored_year);

  mark_restored(db, kNow);
  EXPECT_EQ(facts_of(db, kOurs).numbering_rules.restored_at, kNow);
  EXPECT_FALSE(find_sequence(db, kOurs, 2026, "M001").confirmed);
  EXPECT_EQ(facts_of(db, kOurs).numbering_rules.restored_year, 2026);
  EXPECT_EQ(facts_of(db, kOurs).numbering_rules.numbering, 2);
}

}  // namespace
}  // namespace sudte::store
