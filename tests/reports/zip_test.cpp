#include "reports/zip.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "reports/scratch.hpp"

namespace sudte::reports {
namespace {

class Zip : public testing::Test {
 protected:
  void add(const std::string& name, std::string_view content) { bytes_ += zip_.add(name, content, modified_).value(); }

  // Writes a.zip, and gives the size of the largest piece of its end.
  size_t finish() {
    size_t largest = 0;
    while (const auto piece = zip_.finish_piece().value()) {
      largest = std::max(largest, piece->size());
      bytes_ += *piece;
    }
    scratch_.append("a.zip", bytes_);
    return largest;
  }

  std::string run(std::string_view command) const { return scratch_.run(command); }

 private:
  Instant modified_ = *parse_rfc3339("2031-03-11T02:15:30Z");
  ZipStream zip_;
  std::string bytes_;
  Scratch scratch_;
};

TEST_F(Zip, GivesBackEachFileWithItsTime) {
  const std::string noise = SeededRandom(1).bytes(100'000);
  add("2031-03/a.json", R"({"nombre":"Ñandú"})");
  add("empty", "");
  add("noise", noise);
  finish();
  EXPECT_EQ(run("unzip -q a.zip && cat 2031-03/a.json empty"), R"({"nombre":"Ñandú"})");
  EXPECT_TRUE(run("cat noise") == noise);
  EXPECT_THAT(run("TZ=CST6 unzip -ZT a.zip noise"), testing::HasSubstr("20310310.201530"));
}

TEST_F(Zip, AnEmptyMonthIsAValidArchive) {
  finish();
  EXPECT_EQ(run("python3 -c 'import zipfile; print(zipfile.ZipFile(\"a.zip\").namelist())'"), "[]\n");
}

TEST_F(Zip, HoldsMoreFilesThanSixteenBitsCountAndEndsInSmallPieces) {
  for (int number = 1; number <= 66'000; ++number) add(std::to_string(number), concat("n", std::to_string(number)));
  EXPECT_LE(finish(), 64 * 1024);
  EXPECT_EQ(run("unzip -tqq a.zip && unzip -Z1 a.zip | wc -l && unzip -p a.zip 66000"), "66000\nn66000");
}

}  // namespace
}  // namespace sudte::reports
