#include "base/bytes.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"

namespace sudte {
namespace {

TEST(Bytes, DigestsMatchThePublishedVectors) {
  EXPECT_EQ(hex(sha256("abc")), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_EQ(hex(sha512("abc")).substr(0, 32), "ddaf35a193617abacc417349ae204131");
  EXPECT_EQ(hex(hmac_sha256("Jefe", "what do ya want for nothing?")),
            "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843");
}

TEST(Bytes, Base64HasTwoAlphabets) {
  EXPECT_EQ(base64("\xFB\xFF"), "+/8=");
  EXPECT_EQ(base64url("\xFB\xFF"), "-_8");
  EXPECT_EQ(from_base64(" +/\r\n8=\n"), "\xFB\xFF");
  for (const char* text : {"A", "AA=A", "AA*A", "ñA"}) EXPECT_FALSE(from_base64(text)) << text;
}

TEST(Bytes, Base64ReadsBackEveryLength) {
  SeededRandom random(1);
  for (size_t size = 0; size < 200; ++size) {
    const std::string bytes = random.bytes(size);
    ASSERT_EQ(from_base64(base64(bytes)), bytes);
    ASSERT_EQ(from_base64(base64url(bytes)), bytes);
  }
}

TEST(Random, ASeedGivesTheSameNumbersEverywhere) { EXPECT_EQ(SeededRandom(0).next(), 0xE220A8397B1DCDAF); }

TEST(Random, UuidsAreUpperCaseVersion4) {
  SystemRandom random;
  EXPECT_THAT(new_uuid(random),
              testing::MatchesRegex("[0-9A-F]{8}-[0-9A-F]{4}-4[0-9A-F]{3}-[89AB][0-9A-F]{3}-[0-9A-F]{12}"));
  EXPECT_NE(new_uuid(random), new_uuid(random));
}

TEST(Random, IdsSortByTime) {
  SeededRandom random(1);
  for (Instant now; now < Instant(Duration(2000)); now += Duration(1)) {
    ASSERT_LT(new_id("doc", now, random), new_id("doc", now + Duration(1), random));
  }
}

}  // namespace
}  // namespace sudte
