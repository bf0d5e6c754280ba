#include "signing/certificate.hpp"

#include <gmock/gmock.h>

#include <future>
#include <string>
#include <vector>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "signing/jws.hpp"
#include "support/child_process.hpp"
#include "support/manual_clock.hpp"
#include "support/temporary_folder.hpp"

namespace sudte::signing {
namespace {

constexpr std::string_view kPassword = "contraseña & <1>";
constexpr std::string_view kPayload = R"({"descripcion":"Café"})";

const std::string& sample_file() {
  static const std::string kFile = make_certificate("0614-010190-101-5", kPassword, test::at("2031-01-01T00:00:00Z"));
  return kFile;
}

std::shared_ptr<const Certificate> sample() { return Certificate::open(sample_file(), kPassword).value(); }

// The sample, with other content in the first `element` after `parent`.
std::string edited(std::string_view parent, std::string_view element, std::string_view content) {
  std::string file = sample_file();
  const size_t start = file.find(concat("<", element, ">"), file.find(parent)) + element.size() + 2;
  return file.replace(start, file.find(concat("</", element, ">"), start) - start, content);
}

std::string refusal_of(std::string_view file, std::string_view password = kPassword) {
  const auto certificate = Certificate::open(file, password);
  return certificate ? "" : certificate.error().message;
}

TEST(Certificate, GivesItsNitAsDigits) { EXPECT_EQ(sample()->nit(), "06140101901015"); }

TEST(Certificate, ReadsItsExpiryInEachSpelling) {
  for (const char* expiry :
       {"1924992000.000000000", "<epochSecond>1924992000</epochSecond><nano>0</nano>", "2031-01-01T00:00:00Z"}) {
    const auto certificate = Certificate::open(edited("validity", "notAfter", expiry), kPassword);
    EXPECT_EQ(certificate.value()->expires_at(), test::at("2031-01-01T00:00:00Z")) << expiry;
  }
}

TEST(Certificate, OpensAsWindowsSavesIt) {
  std::string with_mark = "\xEF\xBB\xBF";
  std::string utf16 = "\xFF\xFE";
  for (const char c : sample_file()) {
    with_mark += c == '\n' ? "\r\n" : std::string(1, c);
    utf16 += {c, '\0'};
  }
  for (const std::string& file : {with_mark, utf16}) {
    EXPECT_EQ(Certificate::open(file, kPassword).value()->sign(kPayload).value(), sample()->sign(kPayload).value());
  }
}

TEST(Certificate, NamesTheCauseInOneLine) {
  const std::string other_key = base64(Certificate::open(make_certificate("1", "x"), "x").value()->public_key());
  for (const auto& [refusal, cause] : std::initializer_list<std::pair<std::string, const char*>>{
           {refusal_of(sample_file(), "otra"), "wrong certificate password"},
           {refusal_of(edited("<privateKey>", "clave", hex(sha512("otra")))), "it is the public key's"},
           {refusal_of(""), "is empty"},
           {refusal_of("hola"), "is not XML"},
           {refusal_of("-----BEGIN CERTIFICATE-----\n"), "is PEM"},
           {refusal_of("\x30\x82\x01\x0A"), "is binary"},
           {refusal_of("<html/>"), "no CertificadoMH"},
           {refusal_of(sample_file().substr(0, 900)), "is damaged"},
           {refusal_of(edited("<privateKey>", "encodied", "")), "holds no private key"},
           {refusal_of(edited("<privateKey>", "encodied", "AAAA")), "private key is damaged"},
           {refusal_of(edited("<publicKey>", "encodied", "AAAA")), "public key is damaged"},
           {refusal_of(edited("<publicKey>", "encodied", other_key)), "does not match"},
       }) {
    EXPECT_THAT(refusal, testing::HasSubstr(cause));
    EXPECT_FALSE(has_control_character(refusal)) << refusal;
  }
}

TEST(Certificate, SignsAlikeFromManyThreads) {
  const auto certificate = sample();
  std::vector<std::future<std::string>> signatures(16);
  for (auto& signature : signatures) {
    signature = std::async(std::launch::async, [&] { return certificate->sign(kPayload).value(); });
  }
  for (auto& signature : signatures) EXPECT_EQ(signature.get(), certificate->sign(kPayload).value());
}

TEST(Jws, IsRs512ForTheOpensslCommand) {
  const std::string jws = compact_jws(kPayload, sample()->sign(kPayload).value());
  EXPECT_EQ(from_base64(split(jws, '.')[0]), R"({"alg":"RS512"})");
  const test::TemporaryFolder folder;
  folder.write("key", sample()->public_key());
  folder.write("input", jws.substr(0, jws.rfind('.')));
  folder.write("signature", from_base64(split(jws, '.')[2]).value());
  test::ChildProcess openssl({"openssl", "dgst", "-sha512", "-verify", folder.path() / "key", "-signature",
                              folder.path() / "signature", folder.path() / "input"});
  EXPECT_EQ(openssl.read_line(), "Verified OK");
}

TEST(Jws, VerifiesOnlyWhatWasSigned) {
  const Verifier verifier = Verifier::from_public_key(sample()->public_key()).value();
  Jws jws = split_jws(compact_jws(kPayload, sample()->sign(kPayload).value())).value();
  EXPECT_TRUE(verifier.verifies(jws.payload, jws.signature));
  EXPECT_FALSE(verifier.verifies(jws.payload + " ", jws.signature));
  EXPECT_FALSE(verifier.verifies(jws.payload, ""));
  jws.signature.back() ^= 1;
  EXPECT_FALSE(verifier.verifies(jws.payload, jws.signature));
}

TEST(Jws, SplitsOnlyItsOwnForm) {
  const std::string good = compact_jws("{}", "firma");
  for (const std::string& text : {good + "=", good + ".", signing_input("{}"), "e30" + good.substr(good.find('.'))}) {
    EXPECT_FALSE(split_jws(text)) << text;
  }
}

}  // namespace
}  // namespace sudte::signing
