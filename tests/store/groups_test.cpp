// Writes that share a transaction.
#include <set>

#include "node.hpp"
#include "store/backends/postgres.hpp"
#include "store/backends/shared_check.hpp"
#include "store/sql/schema.hpp"

namespace sudte::store {
namespace {

using testing::Each;

// Stores the id of the transaction that it is committed in.
Store::Work noting_transaction(int number) {
  return [=](Connection& db) {
    db.execute("INSERT INTO settings (name, value) VALUES ($1, txid_current())", {"write " + std::to_string(number)});
  };
}

int64_t transactions_noted(Connection& db) {
  return db.number("SELECT COUNT(DISTINCT value) FROM settings WHERE name LIKE 'write %'", {});
}

TEST(Postgres, OneCommitCarriesManyScopes) {
  const Scratch scratch(Dialect::kPostgres);
  Node node(scratch.location());
  node.hold_writers();
  for (int number = 1; number <= 50; ++number) node.begin(noting_transaction(number), ScopeId{number});
  EXPECT_THAT(node.finish(), Each(true));
  EXPECT_EQ(transactions_noted(*connect(scratch.location()).value()), 1);
}

TEST(Postgres, ScopesThatAnotherNodeHoldsDelayNoOther) {
  constexpr int kHeld = 12;  // More than there are connections.
  const Scratch scratch(Dialect::kPostgres);
  Node node(scratch.location());
  const auto other = connect(scratch.location()).value();
  write_setting(*other, "row", "");
  other->begin_write(kNoScope);
  other->change("SET LOCAL idle_in_transaction_session_timeout = 0", {});
  for (int number = 1; number <= kHeld; ++number) other->lock(ScopeId{number});
  other->change("UPDATE settings SET value = 'theirs' WHERE name = 'row'", {});

  node.hold_writers();
  for (int number = 1; number <= kHeld + 1; ++number) node.begin(noting_transaction(number), ScopeId{number});
  node.begin([](Connection& db) { write_setting(db, "row", "ours"); }, ScopeId{kHeld + 2});
  node.release();
  while (!node.is_written(kHeld)) continue;
  for (size_t index = 0; index < kHeld; ++index) EXPECT_FALSE(node.is_written(index));
  other->commit();
  EXPECT_THAT(node.finish(), Each(true));
  EXPECT_EQ(read_setting(*other, "row"), "ours");
}

TEST(Postgres, AWriteWhoseTurnNeverComesIsUnavailable) {
  const Scratch scratch(Dialect::kPostgres);
  Node node(scratch.location());
  const auto other = connect(scratch.location()).value();
  other->begin_write(kOurs);
  other->change("SET LOCAL idle_in_transaction_session_timeout = 0", {});
  // Meanwhile, a scan outlasts the silence after which any other work gives up.
  const auto slow = [](Connection& db) {
    return db.number("SELECT 7 FROM pg_sleep($1)", {kLongestSilence.count() + 1});
  };
  node.begin(draw_number);
  EXPECT_EQ(node.wait_for(node.store().scan(slow)), 7);
  EXPECT_THAT(node.finish(), ElementsAre(false));
  other->commit();
  EXPECT_TRUE(node.writes(draw_number));
}

TEST(Postgres, NodesThatShareScopesNeverDrawTheSameNumber) {
  constexpr int kScopes = 10;
  const Scratch scratch(Dialect::kPostgres);
  const auto sell = [&](int step) {
    Node node(scratch.location());
    for (int round = 0; round < 15; ++round) {
      for (int count = 0; count < kScopes; ++count) {
        const ScopeId scope{1 + count * step % kScopes};
        node.begin(
            [scope](Connection& db) {
              Sequence sequence = find_sequence(db, scope, 2026, "M001");
              ++sequence.last_number;
              save_sequence(db, scope, sequence);
            },
            scope);
      }
      EXPECT_THAT(node.finish(), Each(true));
    }
  };
  std::jthread other(sell, kScopes - 1);
  sell(1);
  other.join();
  EXPECT_EQ(connect(scratch.location()).value()->number("SELECT SUM(last_number) FROM sequences", {}), 30 * kScopes);
}

TEST_P(StoreTest, AWrongAssumptionIsNeverSeen) {
  write_setting(db, "taken", "old");
  Node node(scratch.location());
  std::map<std::string, bool> answers;
  const auto claim = [&](const std::string& name) {
    node.begin([&answers, name](Connection& own) {
      answers[name] = own.finds_none("SELECT 1 FROM settings WHERE name = $1", {name});
      if (answers[name]) inserting(name, "new")(own);
    });
  };
  node.hold_writers();
  claim("free");
  claim("taken");
  node.begin([&](Connection& own) {
    answers["stale"] = own.changes_one("UPDATE settings SET value = '' WHERE name = 'taken' AND value = 'older'", {});
    if (answers["stale"]) throw std::logic_error("follows from a wrong answer");
  });
  EXPECT_THAT(node.finish(), Each(true));
  EXPECT_EQ(answers, (std::map<std::string, bool>{{"free", true}, {"taken", false}, {"stale", false}}));

  // Each alone, so that nothing but the commit can notice.
  claim("free");
  EXPECT_THAT(node.finish(), Each(true));
  EXPECT_FALSE(answers["free"]);
  EXPECT_TRUE(node.writes([](Connection& own) {
    if (own.changes_one("DELETE FROM settings WHERE name = 'absent'", {})) inserting("wrong")(own);
  }));
  EXPECT_FALSE(read_setting(db, "wrong"));
  EXPECT_FALSE(db.finds_none("SELECT 1 FROM settings", {}));
  EXPECT_EQ(read_setting(db, "taken"), "old");
}

TEST(Postgres, AWrongAssumptionCostsNoCommitAndNoConnection) {
  const Scratch scratch(Dialect::kPostgres);
  Node node(scratch.location());
  std::set<int64_t> sessions;
  node.hold_writers();
  node.begin([&](Connection& db) { sessions.insert(db.number("SELECT pg_backend_pid()", {})); });
  for (int number = 0; number < 200; ++number) {
    node.begin([number](Connection& db) {
      const std::string name = "write " + std::to_string(number == 120 ? 0 : number);
      if (db.finds_none("SELECT 1 FROM settings WHERE name = $1", {name}))
        noting_transaction(number % 120 == 0 ? 0 : number)(db);
    });
  }
  EXPECT_THAT(node.finish(), Each(true));
  EXPECT_EQ(transactions_noted(*connect(scratch.location()).value()), 1);
  EXPECT_EQ(sessions.size(), 1);
}

TEST(Postgres, AGroupOfRightAssumptionsTakesTwoRoundTrips) {
  const Scratch scratch(Dialect::kPostgres);
  const auto db = connect(scratch.location()).value();
  const int64_t before = db->round_trips();
  db->begin_group(std::array{kOurs, kTheirs}, Answers::kAssumed);
  for (int number = 0; number < 500; ++number) {
    const std::string name = std::to_string(number);
    EXPECT_TRUE(db->finds_none("SELECT 1 FROM settings WHERE name = $1", {name}));
    EXPECT_TRUE(db->changes_one("INSERT INTO settings (name, value) VALUES ($1, '')", {name}));
  }
  db->commit();
  EXPECT_EQ(db->round_trips() - before, 2);
  EXPECT_TRUE(read_setting(*db, "499"));
}

TEST(Postgres, ReadsEveryKindOfInteger) {
  const auto db = open_postgres(postgres().url());
  for (const int64_t number : std::array<int64_t, 6>{0, -1, 10'000, -123'450'000, 100'000'001, INT64_MAX}) {
    for (const char* type : {"bigint", "numeric", "text"}) {
      EXPECT_EQ(db->number(concat("SELECT $1::bigint::", type), {number}), number) << type;
    }
  }
  EXPECT_EQ(db->number("SELECT -5", {}), -5);
  EXPECT_EQ(db->number("SELECT 1 < 2", {}), 1);
  EXPECT_EQ(db->one("SELECT 12", {}, &Row::text), "12");
}

TEST_P(StoreTest, SideJobsAreCommittedWithTheirGroupAndOneThatFailsFailsAlone) {
  constexpr int kJobs = 20;
  constexpr int kFailing = 7;
  Node node(scratch.location());
  std::array<std::string, kJobs> results;
  node.hold_writers();
  for (int number = 0; number < kJobs; ++number) {
    node.begin([&result = results.at(number), number](Connection& own) {
      const auto compute = [&result, number] {
        if (number == kFailing) throw Unavailable("no memory");
        result = std::to_string(number);
      };
      own.before_commit({compute, [&own, &result] { write_setting(own, "write " + result, ""); }});
    });
  }
  std::vector<bool> expected(kJobs, true);
  expected[kFailing] = false;
  EXPECT_EQ(node.finish(), expected);
  EXPECT_EQ(db.number("SELECT COUNT(*) FROM settings WHERE name LIKE 'write %'", {}), kJobs - 1);
}

TEST_P(StoreTest, WorkThatGivesUpLeavesNothingAndSparesItsGroup) {
  const auto writing = [](const char* name, bool is_kept) {
    return [=](Connection& own) {
      own.all_or_nothing([&] {
        save_sequence(own, kOurs, {2026, "M001", find_sequence(own, kOurs, 2026, "M001").last_number + 1});
        own.before_commit({[] {}, [&own, name] { write_setting(own, name, ""); }});
        return is_kept;
      });
    };
  };
  Node node(scratch.location());
  node.hold_writers();
  node.begin(writing("write first", true));
  node.begin(writing("write refused", false));
  node.begin(writing("write last", true));
  EXPECT_THAT(node.finish(), Each(true));
  EXPECT_THAT(db.all("SELECT name FROM settings WHERE name LIKE 'write %'", {}, &Row::text),
              UnorderedElementsAre("write first", "write last"));
  EXPECT_EQ(find_sequence(db, kOurs, 2026, "M001").last_number, 2);
}

TEST_P(StoreTest, EachScopeOfAGroupGoesOnFromItsOwnNumber) {
  save_sequence(db, kTheirs, {2026, "M001", 40});
  Node node(scratch.location());
  node.hold_writers();
  for (const ScopeId scope : {kOurs, kTheirs, kOurs, kTheirs}) {
    node.begin(
        [scope](Connection& own) {
          save_sequence(own, scope, {2026, "M001", find_sequence(own, scope, 2026, "M001").last_number + 1});
        },
        scope);
  }
  EXPECT_THAT(node.finish(), Each(true));
  EXPECT_EQ(find_sequence(db, kOurs, 2026, "M001").last_number, 2);
  EXPECT_EQ(find_sequence(db, kTheirs, 2026, "M001").last_number, 42);
}

TEST_P(StoreTest, AFactIsRememberedForOneGroupAlone) {
  int loads = 0;
  std::vector<int> seen;
  const auto recall = [&](Connection& own) {
    seen.push_back(own.remembered<int>(kOurs, "fact", [&] { return ++loads; }));
  };
  Node node(scratch.location());
  node.hold_writers();
  node.begin(recall);
  node.begin([](Connection& own) { own.remembered<int>(kTheirs, "fact", [] { return 0; }) = 9; });
  node.begin(recall);
  node.begin([](Connection& own) { own.forget(kOurs, "fact"); });
  node.begin(recall);
  node.finish();
  node.writes(recall);
  transact(db, kOurs, [&] {
    recall(db);
    recall(db);
  });
  EXPECT_THAT(seen, ElementsAre(1, 1, 2, 3, 4, 5));
}

TEST(SharedCheck, ManyCallersShareOneRun) {
  http::EventLoop loop(1);
  int runs = 0;
  SharedCheck check(loop, [&] {
    ++runs;
    return sleep_for(loop, 1ms);
  });
  TaskGroup callers;
  for (int round = 1; round <= 2; ++round) {
    for (int count = 0; count < 100; ++count) callers.spawn(check.run());
    while (callers.size() > 0) run_until_done(loop, sleep_for(loop, 1ms));
    EXPECT_EQ(runs, round);
  }
}

}  // namespace
}  // namespace sudte::store
