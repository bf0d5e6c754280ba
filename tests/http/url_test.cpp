#include "http/url.hpp"

#include <gtest/gtest.h>

namespace sudte::http {
namespace {

TEST(Url, GivesItsPartsInOneSpelling) {
  const Url url = parse_url("HTTPS://user@%45xample.COM:8443/path?q").value();
  EXPECT_EQ(url.scheme, "https");
  EXPECT_EQ(url.host, "example.com");
  EXPECT_EQ(url.port, 8443);
  EXPECT_TRUE(url.has_credentials);
  EXPECT_EQ(parse_url("http://[::1]/").value().host, "::1");
}

TEST(Url, ANameMayBeginLikeAnAddress) {
  EXPECT_EQ(parse_url("http://127.0.0.1.example.com/").value().host, "127.0.0.1.example.com");
  EXPECT_EQ(parse_url("http://127.0.0.1:80@example.com/").value().host, "example.com");
}

TEST(Url, NeedsASchemeAHostAndARealPort) {
  for (const char* text : {"", "example.com", "/path", "https://", "https://a b", "https://example.com:65536"}) {
    EXPECT_FALSE(parse_url(text)) << text;
  }
}

TEST(Form, CarriesAnyPassword) {
  const Fields fields{{{"user", "1"}, {"pwd", "a+b &c=%ñ"}}};
  EXPECT_EQ(form_encode(fields), "user=1&pwd=a%2Bb%20%26c%3D%25%C3%B1");
  EXPECT_EQ(form_decode(form_encode(fields)).all, fields.all);
}

TEST(Form, KeepsAStrayPercentSign) { EXPECT_EQ(form_decode("&q=13%+de%2&").find("q"), "13% de%2"); }

}  // namespace
}  // namespace sudte::http
