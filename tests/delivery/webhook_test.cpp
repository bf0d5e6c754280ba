#include "delivery/webhook.hpp"

#include <gmock/gmock.h>

#include "base/bytes.hpp"
#include "support/manual_clock.hpp"

namespace sudte::delivery {
namespace {

http::Post sample_webhook(const std::vector<std::string>& secrets, bool allow_private = false) {
  return webhook_request("https://example.com/", secrets, "evt_1", test::at("2026-12-25T10:15:30.9-06:00"),
                         R"({"a":"ñ"})", allow_private);
}

// The signatures are from Python's hmac, over "evt_1.1798215330." and the body.
TEST(Webhook, IsSignedWithEachSecret) {
  const http::Post post = sample_webhook({"whsec_" + base64("nueva"), "whsec_" + base64("vieja")});
  EXPECT_EQ(post.headers.find("webhook-id"), "evt_1");
  EXPECT_EQ(post.headers.find("webhook-timestamp"), "1798215330");
  EXPECT_EQ(post.headers.find("webhook-signature"),
            "v1,pSi/5poYDZj3Li50xJB5QAkFRQB3cnIyRA1ZetHWZZ8= v1,dTaIzyLxcFNFsYfUbXbeL9Ut3Kv98jEy1Cs/y+11TV8=");
  EXPECT_EQ(post.body, R"({"a":"ñ"})");
}

TEST(Webhook, DialsPublicAddressesAloneUnlessAllowed) {
  SeededRandom random(1);
  const std::string secret = new_webhook_secret(random);
  EXPECT_THAT(secret, testing::MatchesRegex("whsec_[A-Za-z0-9+/]{43}="));
  EXPECT_TRUE(sample_webhook({secret}).public_only);
  EXPECT_FALSE(sample_webhook({secret}, true).public_only);
}

TEST(Webhook, APrivateOrPlainUrlNeedsTheFlag) {
  EXPECT_EQ(webhook_url_fault("https://example.com:8443/avisos?caja=1", false), std::nullopt);
  for (const char* url : {"http://example.com/", "https://localhost/", "https://127.0.0.1/", "https://0x7f000001/",
                          "https://%31%32%37.0.0.1/", "https://[::1]/", "https://192.168.1.10/", "https://caja/"}) {
    EXPECT_THAT(webhook_url_fault(url, false).value_or(""), testing::HasSubstr("--allow-private-webhooks")) << url;
    EXPECT_EQ(webhook_url_fault(url, true), std::nullopt) << url;
  }
}

TEST(Webhook, SomeUrlsNeverDo) {
  for (const char* url : {"", "example.com", "ftp://example.com/", "https://a:b@example.com/", "https://a/\r\nb"}) {
    EXPECT_NE(webhook_url_fault(url, true), std::nullopt) << url;
  }
  EXPECT_NE(webhook_url_fault("https://example.com/" + std::string(2048, 'a'), true), std::nullopt);
}

TEST(Webhook, RetriesFromFiveSecondsToAboutThreeDays) {
  using namespace std::chrono_literals;
  for (uint64_t seed = 0; seed < 200; ++seed) {
    SeededRandom random(seed);
    Duration total = next_delivery_delay(1, random).value();
    ASSERT_TRUE(total >= 4500ms && total <= 5500ms) << seed;
    for (int failed = 2; const auto delay = next_delivery_delay(failed, random); ++failed) total += *delay;
    ASSERT_TRUE(total > 64h && total < 80h) << seed;
  }
}

TEST(Webhook, RetryAfterIsSecondsOrADateAndAtMostADay) {
  using namespace std::chrono_literals;
  const Instant now = test::at("2026-12-25T10:15:30-06:00");
  for (const auto& [header, delay] : std::initializer_list<std::pair<const char*, Duration>>{
           {"120", 2min},
           {"Fri, 25 Dec 2026 17:15:30 GMT", 1h},
           {"Friday, 25-Dec-26 16:16:30 GMT", 1min},
           {"86401", 24h},
           {"9223372036854775807", 24h},
           {"99999999999999999999999", 24h},
           {"Fri, 31 Dec 9999 23:59:59 GMT", 24h},
           {"Thu, 24 Dec 2026 17:15:30 GMT", 0s},
           {"-5", 0s},
           {"pronto", 0s},
           {"", 0s},
       }) {
    EXPECT_EQ(requested_delay(header, now), delay) << header;
  }
}

}  // namespace
}  // namespace sudte::delivery
