#include "hacienda/client.hpp"

#include <gmock/gmock.h>

#include <deque>

#include "base/json.hpp"
#include "http/curl_client.hpp"
#include "support/authority.hpp"
#include "support/identifiers.hpp"
#include "support/manual_clock.hpp"

namespace sudte::hacienda {
namespace {

using lifecycle::Outcome;
using lifecycle::Reply;
using testing::ElementsAre;
using namespace std::chrono_literals;

using Answer = Result<http::Response, http::NoResponse>;

// Gives numbered tokens and seals everything, except where it has been told what to answer.
class ScriptedMh final : public http::Client {
 public:
  explicit ScriptedMh(Executor& executor) : executor_(executor) {}

  Task<Answer> post(http::Post request) override {
    const bool login = request.url.ends_with("/seguridad/auth");
    (login ? logins : calls).push_back(std::move(request));
    const std::string usual = login ? concat(R"({"body":{"token":"Bearer )", std::to_string(logins.size()), R"("}})")
                                    : R"({"estado":"PROCESADO","codigoGeneracion":"CODE","selloRecibido":"SEAL"})";
    std::deque<Answer>& script = login ? login_answers : answers;
    if (script.empty()) script.emplace_back(http::Response{.body = usual});
    Answer answer = std::move(script.front());
    script.pop_front();
    co_await sleep_for(executor_, 0ms);
    co_return answer;
  }

  std::vector<std::string> tokens_used() const {
    std::vector<std::string> tokens;
    tokens.reserve(calls.size());
    for (const http::Post& call : calls) tokens.emplace_back(call.headers.find("Authorization").value());
    return tokens;
  }

  std::deque<Answer> login_answers;
  std::deque<Answer> answers;
  std::vector<http::Post> logins;
  std::vector<http::Post> calls;

 private:
  Executor& executor_;
};

class MhClient : public testing::Test {
 protected:
  Reply send() { return run_until_done(loop, client.send(credential, signed_message)); }

  std::vector<Outcome> send_at_once(int count) {
    std::vector<Outcome> outcomes;
    TaskGroup sends;
    for (int sent = 0; sent < count; ++sent) sends.spawn(send_into(outcomes));
    while (sends.size() > 0) run_until_done(loop, sleep_for(loop, 1ms));
    return outcomes;
  }

  Task<> send_into(std::vector<Outcome>& outcomes) {
    const Reply reply = co_await client.send(credential, signed_message);
    outcomes.push_back(reply.outcome);
  }

  const Answer unauthorized = http::Response{.status = 401};
  Credential credential{false, "06140101901015"_nit, "a&b=ñ+%"};
  const SignedMessage signed_message{"01"_type, 2, "CODE"_code, "a.b.c"};
  http::EventLoop loop{1};
  test::ManualClock clock;
  ScriptedMh mh{loop};
  Client client{loop, clock, mh, {.test_url = "http://127.0.0.1/test", .production_url = "http://127.0.0.1/live"}};
};

TEST_F(MhClient, SpeaksMhsProtocol) {
  EXPECT_EQ(send().seal, "SEAL");
  EXPECT_EQ(run_until_done(loop, client.query(credential, signed_message.type, signed_message.generation_code)).seal,
            "SEAL");
  EXPECT_EQ(run_until_done(loop, client.announce(credential, signed_message)).seal, "SEAL");
  credential.production = true;
  EXPECT_EQ(run_until_done(loop, client.invalidate(credential, signed_message)).seal, "SEAL");

  std::vector<std::string> seen;
  for (const http::Post& call : mh.calls) {
    seen.push_back(concat(call.url.substr(call.url.find("1/") + 1), " ", call.body));
    EXPECT_EQ(call.headers.find("Content-Type"), "application/json");
    EXPECT_EQ(call.timeout, 8s);
  }
  EXPECT_THAT(
      seen,
      ElementsAre(
          R"(/test/fesv/recepciondte {"ambiente":"00","idEnvio":1,"version":2,"tipoDte":"01","documento":"a.b.c",)"
          R"("codigoGeneracion":"CODE"})",
          R"(/test/fesv/recepcion/consultadte {"nitEmisor":"06140101901015","tdte":"01","codigoGeneracion":"CODE"})",
          R"(/test/fesv/contingencia {"nit":"06140101901015","documento":"a.b.c"})",
          R"(/live/fesv/anulardte {"ambiente":"01","idEnvio":2,"version":2,"documento":"a.b.c"})"));
  EXPECT_THAT(mh.tokens_used(), ElementsAre("Bearer 1", "Bearer 1", "Bearer 1", "Bearer 2"));
  EXPECT_EQ(mh.logins.at(0).body, "user=06140101901015&pwd=a%26b%3D%C3%B1%2B%25");
  EXPECT_EQ(mh.logins.at(0).headers.find("Content-Type"), "application/x-www-form-urlencoded");
}

TEST_F(MhClient, ManyCallsShareOneLoginAndOneRenewal) {
  mh.answers.assign(20, unauthorized);
  EXPECT_THAT(send_at_once(20), testing::Each(Outcome::kSealed));
  EXPECT_EQ(mh.logins.size(), 2);
  EXPECT_EQ(mh.calls.size(), 40);
}

TEST_F(MhClient, LogsInAgainBeforeTheTokenExpires) {
  send();
  clock.advance(23h - 1ms);
  send();
  clock.advance(1ms);
  send();
  EXPECT_THAT(mh.tokens_used(), ElementsAre("Bearer 1", "Bearer 1", "Bearer 2"));
}

TEST_F(MhClient, RepeatsACallOnceForAStaleToken) {
  mh.answers = {http::Response{.status = 400, .body = R"({"estado":"RECHAZADO","codigoMsg":"107"})"}, unauthorized};
  const Reply reply = send();
  EXPECT_EQ(reply.outcome, Outcome::kNotAuthorized);
  EXPECT_TRUE(reply.may_have_arrived) << "its bytes left, so they may not change";
  EXPECT_FALSE(reply.leaves_doubt());
  EXPECT_THAT(mh.tokens_used(), ElementsAre("Bearer 1", "Bearer 2"));
}

TEST_F(MhClient, A403GetsOneFreshLogin) {
  const Answer forbidden = http::Response{.status = 403};
  mh.answers = {forbidden};
  EXPECT_EQ(send().outcome, Outcome::kSealed);
  mh.answers = {forbidden, forbidden};
  EXPECT_EQ(send().outcome, Outcome::kSilence);
  EXPECT_THAT(mh.tokens_used(), ElementsAre("Bearer 1", "Bearer 2", "Bearer 2", "Bearer 3"));
}

TEST_F(MhClient, ACallThatLeftOnceHasLeftThoughItsRepetitionCannot) {
  mh.answers = {unauthorized, fail(http::NoResponse{"refused", false})};
  EXPECT_TRUE(send().may_have_arrived);
}

TEST_F(MhClient, TellsThisMachinesFaultFromMhs) {
  mh.answers = {fail(http::NoResponse{"too many open files", false, true}), fail(http::NoResponse{"refused", false})};
  EXPECT_TRUE(send().is_local_fault);
  EXPECT_FALSE(send().is_local_fault);
}

TEST_F(MhClient, AClockThatIsSetBackProlongsNoRefusal) {
  mh.login_answers = {unauthorized};
  EXPECT_EQ(send().outcome, Outcome::kLoginRefused);
  clock.advance(-1h);
  EXPECT_EQ(send().outcome, Outcome::kSealed);
}

TEST_F(MhClient, NeverRepeatsACallThatGotNoAnswer) {
  mh.answers = {fail(http::NoResponse{"timed out", true}), fail(http::NoResponse{"refused", false})};
  EXPECT_TRUE(send().leaves_doubt());
  EXPECT_FALSE(send().leaves_doubt());
  EXPECT_EQ(mh.calls.size(), 2);
}

TEST_F(MhClient, AFailedLoginSendsNothing) {
  mh.login_answers = {fail(http::NoResponse{"timed out", true})};
  const Reply reply = send();
  EXPECT_EQ(reply.outcome, Outcome::kSilence);
  EXPECT_FALSE(reply.may_have_arrived);
  EXPECT_TRUE(mh.calls.empty());
  EXPECT_EQ(send().outcome, Outcome::kSealed);
}

TEST_F(MhClient, PausesAfterAWrongPasswordButTriesANewOneAtOnce) {
  mh.login_answers.assign(2, unauthorized);
  EXPECT_THAT(send_at_once(20), testing::Each(Outcome::kLoginRefused));
  EXPECT_EQ(send().outcome, Outcome::kLoginRefused);
  EXPECT_EQ(mh.logins.size(), 1);
  clock.advance(1s);
  EXPECT_EQ(send().outcome, Outcome::kLoginRefused);
  EXPECT_EQ(mh.logins.size(), 2);
  credential.password = "the right one";
  EXPECT_EQ(send().outcome, Outcome::kSealed);
}

TEST_F(MhClient, SendsItsPasswordOnlyToAServerThatItTrusts) {
  const test::Authority authority;
  http::CurlClient curl(loop, {.ca_file = authority.file()});
  const auto send_to = [&](const std::string& certificate) {
    test::ChildProcess server({test::kPython, SUDTE_SOURCE_DIR "/tests/support/tls_server.py", certificate,
                               R"({"body":{"token":"t"},"estado":"PROCESADO","codigoGeneracion":"CODE",)"
                               R"("selloRecibido":"SEAL"})"});
    Client over_tls(loop, clock, curl, {.test_url = "https://127.0.0.1:" + server.read_line(), .timeout = 1min});
    return run_until_done(loop, over_tls.send(credential, signed_message));
  };
  EXPECT_EQ(send_to(authority.issue()).seal, "SEAL");
  for (const Reply& reply : {send_to(test::Authority().issue()), send_to(authority.issue("DNS:example.com"))}) {
    EXPECT_THAT(reply.message.text, testing::HasSubstr("certificate"));
    EXPECT_FALSE(reply.may_have_arrived);
  }
}

TEST(BaseUrl, IsHttpsOrLoopback) {
  EXPECT_EQ(base_url(" https://example.com/mh// ").value(), "https://example.com/mh");
  for (const char* url : {"http://127.0.0.1:9000", "http://localhost", "http://[::1]:1"})
    EXPECT_TRUE(base_url(url)) << url;
  for (const char* url :
       {"", "example.com", "ftp://example.com", "http://example.com", "http://127.0.0.1.example.com"}) {
    EXPECT_FALSE(base_url(url)) << url;
  }
}

}  // namespace
}  // namespace sudte::hacienda
