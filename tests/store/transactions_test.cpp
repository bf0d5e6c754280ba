#include <sys/resource.h>

#include "fixture.hpp"
#include "node.hpp"
#include "store/sql/schema.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/sequences.hpp"

namespace sudte::store {
namespace {

// While it exists, no file of this process can grow past the size.
class FullDisk {
 public:
  explicit FullDisk(rlim_t size) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{size, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  rlimit usual_{};
  sighandler_t handler_ = std::signal(SIGXFSZ, SIG_IGN);
};

TEST_P(StoreTest, AFailingWriteIsUndoneWholeAndSparesItsGroup) {
  Node node(scratch.location());
  node.hold_writers();
  node.begin(draw_number);
  node.begin([](Connection& own) {
    inserting("half")(own);
    inserting("schema_version")(own);
  });
  node.begin(inserting("after"));

  EXPECT_THAT(node.finish(), ElementsAre(true, false, true));
  EXPECT_EQ(find_sequence(db, kOurs, 2026, "M001").last_number, 1);
  EXPECT_FALSE(read_setting(db, "half"));
  EXPECT_TRUE(read_setting(db, "after"));
}

TEST_P(StoreTest, ReadsSeeAFinishedWriteAndPassOnExceptions) {
  Node node(scratch.location());
  EXPECT_EQ(node.store().is_shared(), GetParam() == Dialect::kPostgres);
  ASSERT_TRUE(node.writes(inserting("name", "value")));
  const auto broken = [](Connection&) { throw std::out_of_range("on purpose"); };
  EXPECT_THROW(node.wait_for(node.store().lookup(broken)), std::out_of_range);
  EXPECT_THROW(node.wait_for(node.store().scan(broken)), std::out_of_range);
  const auto read = [](Connection& own) { return read_setting(own, "name"); };
  EXPECT_EQ(node.wait_for(node.store().lookup(read)), "value");
  EXPECT_EQ(node.wait_for(node.store().scan(read)), "value");
}

TEST_P(StoreTest, AServerAndACommandNeverDrawTheSameNumber) {
  Node node(scratch.location());
  std::jthread command([&] {
    for (int count = 0; count < 50; ++count) transact(db, kOurs, [&] { draw_number(db); });
  });
  for (int round = 0; round < 20; ++round) {
    for (int count = 0; count < 20; ++count) node.begin(draw_number);
    EXPECT_THAT(node.finish(), testing::Each(true));
  }
  command.join();
  EXPECT_EQ(find_sequence(db, kOurs, 2026, "M001").last_number, 450);
}

TEST_P(StoreTest, ASnapshotDoesNotSeeLaterWrites) {
  db.begin_snapshot();
  EXPECT_FALSE(read_setting(db, "later"));
  write_setting(*connect(scratch.location()).value(), "later", "");
  EXPECT_FALSE(read_setting(db, "later"));
  db.commit();
  EXPECT_TRUE(read_setting(db, "later"));
}

TEST(Sqlite, RefusesASecondServer) {
  const Scratch scratch(Dialect::kSqlite);
  http::EventLoop loop(1);
  auto first = open_store(scratch.location(), loop).value();
  EXPECT_THAT(open_store(scratch.location(), loop).error().message, HasSubstr("another sudte is serving"));
  first.reset();
  EXPECT_TRUE(open_store(scratch.location(), loop));
}

TEST(Sqlite, AFullDiskLosesNothingAndNeedsNoRestart) {
  const Scratch scratch(Dialect::kSqlite);
  Node node(scratch.location());
  int name = 0;
  int64_t acknowledged = 0;
  const auto sell = [&] {
    for (int count = 0; count < 5; ++count) {
      node.begin([payload = inserting(std::to_string(++name), std::string(20'000, 'x'))](Connection& db) {
        draw_number(db);
        payload(db);
      });
    }
    const int64_t written = std::ranges::count(node.finish(), true);
    acknowledged += written;
    return written;
  };
  const auto last_number = [](Connection& db) { return find_sequence(db, kOurs, 2026, "M001").last_number; };
  {
    const FullDisk full(1 << 20);
    while (sell() > 0) continue;
    EXPECT_GT(acknowledged, 0);
    EXPECT_EQ(node.wait_for(node.store().lookup(last_number)), acknowledged);
  }
  EXPECT_EQ(sell(), 5);

  const auto db = connect(scratch.location()).value();
  EXPECT_EQ(last_number(*db), acknowledged);
  EXPECT_EQ(db->number("SELECT COUNT(*) FROM settings WHERE name <> 'schema_version'", {}), acknowledged);
  EXPECT_EQ(db->one("PRAGMA integrity_check", {}, &Row::text), "ok");
}

TEST(Postgres, IsUnavailableWhileDownAndThenRecovers) {
  const Scratch scratch(Dialect::kPostgres);
  Node node(scratch.location());
  Node idle(scratch.location());
  const auto read = [](Connection& db) { return read_setting(db, "before"); };
  ASSERT_TRUE(node.writes(inserting("before", "kept")));
  ASSERT_TRUE(idle.writes(draw_number));

  postgres().crash();
  EXPECT_FALSE(node.writes(inserting("during")));
  EXPECT_THROW(node.wait_for(node.store().lookup(read)), Unavailable);
  postgres().start();

  EXPECT_TRUE(node.writes(inserting("during")));
  EXPECT_EQ(node.wait_for(node.store().lookup(read)), "kept");
  // A node that was idle meanwhile has dead connections, and its callers never notice.
  for (int count = 0; count < 12; ++count) EXPECT_TRUE(idle.writes(inserting(std::to_string(count))));
}

TEST(Postgres, NodesClaimDifferentJobsAtOnce) {
  const Scratch scratch(Dialect::kPostgres);
  const auto first = connect(scratch.location()).value();
  const auto second = connect(scratch.location()).value();
  save_job(*first, {"a", kOurs, "document/1"}, kNow - 1s, kNow);
  save_job(*first, {"b", kOurs, "document/1"}, kNow, kNow);
  first->begin_write(kNoScope);
  second->begin_write(kNoScope);
  EXPECT_EQ(claim_jobs(*first, "document/1", 1, "first", kNow, kNow + 30s).at(0).subject, "a");
  EXPECT_EQ(claim_jobs(*second, "document/1", 2, "second", kNow, kNow + 30s).at(0).subject, "b");
}

}  // namespace
}  // namespace sudte::store
