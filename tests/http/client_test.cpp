#include <gmock/gmock.h>
#include <sys/resource.h>

#include "base/text.hpp"
#include "http/curl_client.hpp"
#include "sample_service.hpp"
#include "support/authority.hpp"
#include "support/loopback.hpp"

namespace sudte::http {
namespace {

using testing::HasSubstr;

Post post_to(std::string url, std::string body = "venta") {
  return {.url = std::move(url), .body = std::move(body), .timeout = std::chrono::minutes(1)};
}

class ClientTest : public testing::Test {
 protected:
  std::string url(std::string_view path) const { return concat("http://", server->address(), path); }
  Result<Response, NoResponse> post(Post request) { return run_until_done(loop, client.post(std::move(request))); }
  void run_a_little() { run_until_done(loop, sleep_for(loop, Duration(1))); }

  Task<> expect_echo(std::string body) {
    Post request = post_to(url("/wait"), body);
    const auto response = co_await client.post(std::move(request));
    EXPECT_EQ(response.value().body, body);
  }

  EventLoop loop{1};
  SampleService service{loop};
  std::unique_ptr<Server> server = Server::listen(loop, "127.0.0.1:0", service).value();
  CurlClient client{loop};
};

TEST_F(ClientTest, CarriesHeadersAndLongBodiesOnOneConnection) {
  Post request = post_to(url("/?Retry-After=5"), std::string(3'000'000, '\0'));
  request.headers.add("Name", "a\r\nOther: b");
  const Response response = post(request).value();
  EXPECT_EQ(response.status, 200);
  EXPECT_EQ(response.headers.find("retry-after"), "5");
  EXPECT_TRUE(response.body == request.body);
  EXPECT_EQ(service.requests[0].headers.find("Name"), "a  Other: b");
  EXPECT_EQ(post(post_to(url("/stream"))).value().body, "unodos");
  EXPECT_EQ(server->connection_count(), 1U);
}

TEST_F(ClientTest, NeverSendsAgainWhenAWarmConnectionDies) {
  ASSERT_TRUE(post(post_to(url("/"))));
  EXPECT_TRUE(post(post_to(url("/cut"))).error().may_have_left);
  EXPECT_EQ(post(post_to(url("/"))).value().body, "venta");
  EXPECT_EQ(service.requests.size(), 3U);
}

TEST_F(ClientTest, ReplacesAConnectionThatClosedWhileIdle) {
  ASSERT_TRUE(post(post_to(url("/"))));
  const std::string address = server->address();
  server.reset();
  server = Server::listen(loop, address, service).value();
  EXPECT_EQ(post(post_to(url("/"))).value().body, "venta");
}

TEST_F(ClientTest, KnowsWhenNothingLeft) {
  const test::LoopbackSocket closed;
  for (const std::string& target : {"http://" + closed.address(), "ftp://" + closed.address(), std::string("hola")}) {
    EXPECT_FALSE(post(post_to(target)).error().may_have_left) << target;
  }
}

TEST_F(ClientTest, KnowsAFaultOfItsOwnMachineFromThePeers) {
  const test::LoopbackSocket closed;
  EXPECT_FALSE(post(post_to("http://" + closed.address())).error().is_local);

  rlimit usual{};
  getrlimit(RLIMIT_NOFILE, &usual);
  const rlimit none{.rlim_cur = 3, .rlim_max = usual.rlim_max};
  setrlimit(RLIMIT_NOFILE, &none);
  const auto starved = post(post_to(url("/")));
  setrlimit(RLIMIT_NOFILE, &usual);
  EXPECT_TRUE(starved.error().is_local);
  EXPECT_FALSE(starved.error().may_have_left);

  EXPECT_FALSE(post(post_to("http://" + closed.address())).error().is_local);
  EXPECT_FALSE(post(post_to(url("/cut"))).error().is_local);
}

TEST_F(ClientTest, GivesUpOnSilence) {
  Post request = post_to(url("/wait"));
  request.timeout = Duration(200);
  const NoResponse silence = post(request).error();
  EXPECT_THAT(silence.cause, testing::ContainsRegex("timed out|[Tt]imeout"));
  EXPECT_TRUE(silence.may_have_left || service.requests.empty());
}

TEST_F(ClientTest, FollowsNoRedirect) {
  EXPECT_EQ(post(post_to(url("/moved?Location=/"))).value().status, 307);
  EXPECT_EQ(service.requests.size(), 1U);
}

TEST_F(ClientTest, TakesNoResponseThatIsCutOrTooLarge) {
  EXPECT_TRUE(post(post_to(url("/stream/broken"))).error().may_have_left);
  EXPECT_EQ(post(post_to(url("/"), std::string(5'000'000, 'a'))).error().cause, "the response is too large");
}

TEST_F(ClientTest, PublicOnlyReachesLoopbackByNoNameAndNoWarmConnection) {
  ASSERT_TRUE(post(post_to(url("/"))));
  for (const char* host : {"127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"}) {
    Post request = post_to(concat("http://", host, ":", std::to_string(server->port())));
    request.public_only = true;
    const NoResponse refused = post(request).error();
    EXPECT_THAT(refused.cause, HasSubstr("not public")) << host;
    EXPECT_FALSE(refused.may_have_left);
  }
  EXPECT_EQ(server->connection_count(), 1U);
  EXPECT_EQ(service.requests.size(), 1U);
}

TEST_F(ClientTest, HoldsManyCallsAtOnce) {
  constexpr size_t kCalls = 300;
  TaskGroup calls;
  for (size_t call = 0; call < kCalls; ++call) calls.spawn(expect_echo(std::to_string(call)));
  while (service.requests.size() < kCalls) run_a_little();
  service.gate.notify();
  while (calls.size() > 0) run_a_little();
  EXPECT_EQ(service.finished, kCalls);
}

TEST_F(ClientTest, CarriesOnAfterACallIsAbandoned) {
  {
    TaskGroup calls;
    calls.spawn(expect_echo("abandoned"));
    while (service.requests.empty()) run_a_little();
  }
  service.gate.notify();
  EXPECT_EQ(post(post_to(url("/"))).value().body, "venta");
}

class TlsTest : public testing::Test {
 protected:
  std::string serve(const std::string& certificate) {
    server.emplace(
        std::vector<std::string>{test::kPython, SUDTE_SOURCE_DIR "/tests/support/tls_server.py", certificate});
    return "https://127.0.0.1:" + server->read_line();
  }

  void expect_refused(CurlClient& caller, const std::string& certificate) {
    const NoResponse refused = run_until_done(loop, caller.post(post_to(serve(certificate)))).error();
    EXPECT_THAT(refused.cause, HasSubstr("certificate"));
    EXPECT_FALSE(refused.may_have_left);
  }

  test::Authority authority;
  std::optional<test::ChildProcess> server;
  EventLoop loop{1};
  CurlClient client{loop, {.ca_file = authority.file()}};
};

TEST_F(TlsTest, KeepsATrustedConnectionWarm) {
  const Post request = post_to(serve(authority.issue()));
  const std::string own_port = run_until_done(loop, client.post(request)).value().body;
  EXPECT_TRUE(all_digits(own_port));
  EXPECT_EQ(run_until_done(loop, client.post(request)).value().body, own_port);
}

TEST_F(TlsTest, RefusesACertificateForAnotherName) { expect_refused(client, authority.issue("DNS:example.com")); }

TEST_F(TlsTest, RefusesAnotherAuthority) { expect_refused(client, test::Authority().issue()); }

TEST_F(TlsTest, ChecksCertificatesByDefault) {
  CurlClient with_system_bundle(loop);
  expect_refused(with_system_bundle, authority.issue());
}

}  // namespace
}  // namespace sudte::http
