#include "store/sql/schema.hpp"

#include <future>
#include <latch>

#include "fixture.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

TEST_P(StoreTest, NodesThatStartTogetherAllFindTheSchema) {
  constexpr int kNodes = 4;
  for (int round = 0; round < (GetParam() == Dialect::kSqlite ? 20 : 2); ++round) {
    const Scratch empty(GetParam());
    std::latch together(kNodes);
    std::array<std::future<std::string>, kNodes> nodes;
    for (auto& node : nodes) {
      node = std::async(std::launch::async, [&] {
        together.arrive_and_wait();
        const auto opened = connect(empty.location());
        return opened ? read_setting(**opened, "schema_version").value() : opened.error().message;
      });
    }
    for (auto& node : nodes) EXPECT_EQ(node.get(), std::to_string(schema_version()));
  }
}

TEST_P(StoreTest, ANewerFormatIsRefusedAndLeftAlone) {
  const std::string newer = std::to_string(schema_version() + 1);
  write_setting(db, "schema_version", newer);
  EXPECT_THAT(connect(scratch.location()).error().message, HasSubstr("install a newer sudte"));
  EXPECT_EQ(read_setting(db, "schema_version"), newer);
}

TEST(Opening, NamesTheCause) {
  const test::TemporaryFolder folder;
  EXPECT_THAT(connect({folder.path() / "missing"}).error().message, HasSubstr("unable to open"));
  folder.write("sudte.db", std::string(4096, 'x'));
  EXPECT_THAT(connect({folder.path()}).error().message, HasSubstr("not a database"));
  EXPECT_THAT(connect({.postgres_url = "postgresql:///sudte?host=" + folder.path().string()}).error().message,
              HasSubstr("No such file"));
}

TEST(Packing, GivesBackAnyBytesAndNoticesDamage) {
  for (const std::string_view text : {std::string_view(), kBinary}) EXPECT_EQ(unpack(pack(text)), text);
  const std::string packed = pack(R"({"identificacion":{"version":2}})");
  for (size_t size = 0; size < packed.size(); ++size) EXPECT_THROW(unpack(packed.substr(0, size)), Unavailable) << size;
  EXPECT_THROW(parse_stored("{"), Unavailable);
}

}  // namespace
}  // namespace sudte::store
