#include "hacienda/replies.hpp"

#include <gmock/gmock.h>

#include "base/bytes.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "support/identifiers.hpp"

namespace sudte::hacienda {
namespace {

using lifecycle::kOutcomeName;
using lifecycle::Outcome;
using namespace std::chrono_literals;
using enum lifecycle::Outcome;
using enum Service;

constexpr std::string_view kCode = "AAAAAAAA-2222-4333-8444-555555555555";
constexpr std::string_view kSeal = "20260123456789ABCDEF0123456789ABCDEFWXYZ";

std::string acceptance(Json::Entries changes = {}) {
  Json json = Json::object({{"estado", "PROCESADO"},
                            {"codigoGeneracion", kCode},
                            {"selloRecibido", kSeal},
                            {"codigoMsg", "001"},
                            {"descripcionMsg", "RECIBIDO"},
                            {"observaciones", Json::Array()}});
  for (const Json::Entry& change : changes) json.set(change.name, change.value);
  return json.dump();
}

// Every other member is null, as any may be in a rejection.
std::string refusal(const Json& code, std::string_view text = "") {
  return acceptance({{"estado", "RECHAZADO"},
                     {"codigoGeneracion", nullptr},
                     {"selloRecibido", nullptr},
                     {"codigoMsg", code},
                     {"descripcionMsg", text},
                     {"observaciones", nullptr}});
}

TEST(Replies, ProveWhatTheProtocolSaysAndNoMore) {
  struct Case {
    Service service;
    int status;
    std::string body;
    Outcome outcome;
  };
  const std::string unknown = R"({"estado":null,"codigoGeneracion":null,"selloRecibido":null,"codigoMsg":"999"})";
  const std::vector<Case> cases{
      {kSend, 200, acceptance(), kSealed},
      {kSend, 200, acceptance({{"codigoMsg", "002"}}), kSealed},
      {kSend, 200, acceptance({{"codigoGeneracion", lower_case(kCode)}}), kSealed},
      {kSend, 200, acceptance({{"codigoGeneracion", "ANOTHER"}}), kUndecided},
      {kSend, 200, acceptance({{"selloRecibido", nullptr}}), kUndecided},
      {kSend, 200, acceptance({{"selloRecibido", " "}}), kUndecided},
      {kSend, 400, acceptance(), kUndecided},
      {kSend, 400, refusal("020", "[resumen.totalIva] CALCULO INCORRECTO"), kRefused},
      {kSend, 400, refusal("096"), kRefused},
      {kSend, 400, refusal("116"), kRefused},
      {kSend, 400, refusal("015", "[documentoRelacionado] DOCUMENTO SE ENCUENTRA INVALIDADO"), kRefused},
      {kSend, 400, refusal("004", "[identificacion.codigoGeneracion] YA EXISTE"), kRepeatedCode},
      {kSend, 400, refusal(4, "YA EXISTE"), kRepeatedCode},
      {kSend, 400, refusal("004", "[identificacion.numeroControl] YA EXISTE"), kRepeatedNumber},
      {kSend, 400, refusal("004", "[cuerpoDocumento.numeroDocumento] YA EXISTE"), kRepeatedValue},
      {kSend, 400, refusal("012"), kUnannounced},
      {kSend, 400, refusal("013"), kOutsidePeriod},
      {kSend, 400, refusal("094"), kNotAuthorized},
      {kSend, 400, refusal("095"), kNotAuthorized},
      {kSend, 400, refusal("802"), kSignatureRefused},
      {kSend, 400, refusal("022"), kUndecided},
      {kSend, 400, refusal("097"), kUndecided},
      {kSend, 400, refusal("099"), kUndecided},
      {kSend, 400, refusal("100"), kNotAuthorized},
      {kSend, 400, refusal("109"), kNotAuthorized},
      {kSend, 400, refusal("111"), kUndecided},
      {kSend, 400, refusal(nullptr), kUndecided},
      {kSend, 400, unknown, kUndecided},
      {kSend, 500, refusal("020"), kSilence},
      {kSend, 429, refusal("020"), kSilence},
      {kSend, 200, "<html>Mantenimiento</html>", kSilence},
      {kSend, 200, acceptance().substr(0, 90), kSilence},
      {kSend, 200, "[]", kSilence},
      {kQuery, 202, acceptance(), kSealed},
      {kQuery, 202, acceptance({{"codigoGeneracion", nullptr}}), kUndecided},
      {kQuery, 400, unknown, kAbsent},
      {kQuery, 503, unknown, kSilence},
      {kQuery, 400, refusal("020"), kAbsent},
      {kQuery, 400, refusal("004", "[identificacion.numeroControl] YA EXISTE"), kAbsent},
      {kQuery, 400, refusal("004", "[identificacion.codigoGeneracion] YA EXISTE"), kUndecided},
      {kQuery, 400, refusal("015"), kUndecided},
      {kQuery, 400, refusal("022"), kUndecided},
      {kQuery, 400, refusal("094"), kUndecided},
      {kQuery, 400, refusal("106"), kUndecided},
      {kQuery, 400, refusal(nullptr), kUndecided},
      {kQuery, 500, refusal("020"), kSilence},
      {kQuery, 404, "", kSilence},
      {kInvalidate, 200, acceptance({{"codigoGeneracion", "THE EVENT'S"}}), kSealed},
      {kInvalidate, 400, refusal("015", "[documento.codigoGeneracion] INVALIDADO"), kAlreadyInvalidated},
      {kInvalidate, 400, refusal("015", "[documento.codigoGeneracionR] INVALIDADO"), kRefused},
      {kAnnounce, 200, acceptance({{"estado", "RECIBIDO"}, {"codigoMsg", nullptr}}), kSealed},
      {kAnnounce, 200, refusal(nullptr), kRefused},
      {kAnnounce, 400, refusal(nullptr), kRefused},
      {kAnnounce, 200, refusal(nullptr, "[identificacion.codigoGeneracion] YA EXISTE"), kRepeatedCode},
  };
  for (const Case& each : cases) {
    const lifecycle::Reply reply = read_reply(each.service, each.status, each.body, GenerationCode(std::string(kCode)));
    EXPECT_EQ(kOutcomeName(reply.outcome), kOutcomeName(each.outcome)) << each.status << each.body;
    EXPECT_EQ(reply.seal, each.outcome == kSealed ? kSeal : "");
    EXPECT_EQ(reply.body, each.body);
  }
}

TEST(Replies, KeepMhsWordsLessTheEmptyOnes) {
  const std::string body =
      R"({"estado":"RECHAZADO","mensaje":"Validaciones no superadas","observaciones":["","Ñ"," "]})";
  EXPECT_EQ(read_reply(kAnnounce, 200, body, ""_code).message,
            (lifecycle::Message{"", "Validaciones no superadas", {"Ñ"}}));
}

Result<Token, lifecycle::Reply> login_with(const std::string& token) {
  return read_login(200, Json::object({{"status", "OK"}, {"body", Json::object({{"token", token}})}}).dump());
}

TEST(Login, GivesOneBearerPrefixAndNoOtherHeader) {
  EXPECT_EQ(login_with("Bearer abc")->header, "Bearer abc");
  EXPECT_EQ(login_with("abc")->header, "Bearer abc");
  EXPECT_FALSE(login_with("abc\r\nOther: header"));
}

TEST(Login, HonoursTheTokensLifeUpTo23Hours) {
  const auto life = [](std::string_view claims) { return login_with(concat("a.", base64url(claims), ".c"))->lifetime; };
  EXPECT_EQ(life(R"({"iat":1000,"exp":1100})"), 90s);
  EXPECT_EQ(life(R"({"iat":1000,"exp":173800})"), 23h);
  EXPECT_EQ(life("not JSON"), 23h);
}

TEST(Login, TellsAWrongPasswordFromAnOutage) {
  const std::string refused = R"({"status":"ERROR","error":"Unauthorized","message":"Usuario no valido"})";
  EXPECT_EQ(read_login(200, refused).error().message.text, "Hacienda rechazó el inicio de sesión: Usuario no valido");
  EXPECT_EQ(read_login(400, R"({"status":"ERROR","body":{"codigoMsg":"106"}})").error().message.code, "106");
  EXPECT_EQ(read_login(200, refused).error().outcome, kLoginRefused);
  EXPECT_EQ(read_login(401, "").error().outcome, kLoginRefused);
  EXPECT_EQ(read_login(503, refused).error().outcome, kSilence);
  EXPECT_EQ(read_login(200, "<html>").error().outcome, kSilence);
}

}  // namespace
}  // namespace sudte::hacienda
