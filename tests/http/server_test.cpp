#include "http/server.hpp"

#include <gmock/gmock.h>

#include "server_fixture.hpp"

namespace sudte::http {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(ServerTest, TakesARequestApartEvenOneByteAtATime) {
  start();
  const Peer peer = connect();
  for (const char c : std::string("PUT /caf%C3%A9?q=a+b%26&n HTTP/1.1\r\nKey:  a\tz \r\nContent-Length: 2\r\n\r\nok")) {
    send(peer, {&c, 1});
    run_until_done(loop, sleep_for(loop, Duration(0)));
  }
  EXPECT_THAT(receive(peer, "ok"), StartsWith("HTTP/1.1 200 OK\r\n"));
  const Request& request = service.requests.at(0);
  EXPECT_EQ(request.method, "PUT");
  EXPECT_EQ(request.path, "/café");
  EXPECT_EQ(request.query.find("q"), "a b&");
  EXPECT_EQ(request.headers.find("KEY"), "a\tz");
}

TEST_F(ServerTest, TakesAnEmptyChunkedBodyOneByteAtATime) {
  start();
  const Peer peer = connect("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n");
  for (const char c : std::string("0\r\n\r\n")) {
    run_until_done(loop, sleep_for(loop, Duration(1)));
    send(peer, {&c, 1});
  }
  EXPECT_THAT(receive(peer, "\r\n\r\n"), StartsWith("HTTP/1.1 200 OK\r\n"));
}

TEST_F(ServerTest, FramesEachKindOfExchange) {
  start();
  for (const auto& [request, response] : std::initializer_list<std::pair<std::string, std::string>>{
           {post_text("/", "a") + post_text("/", "b"),
            "Content-Length: 1\r\n\r\naHTTP/1.1 200 OK\r\nContent-Length: 1\r\n\r\nb"},
           {"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n2;x=y\r\nbc\r\n0\r\nTrailer: 1\r\n\r\n",
            "Content-Length: 3\r\n\r\nabc"},
           {"HEAD / HTTP/1.1\r\nContent-Length: 1\r\n\r\na", "Content-Length: 1\r\n\r\n"},
           {"GET / HTTP/1.0\r\n\r\n", "Content-Length: 0\r\nConnection: close\r\n\r\n"},
           {"GET /?Name=a%0D%0AOther:+b HTTP/1.1\r\n\r\n", "Name: a  Other: b\r\nContent-Length: 0\r\n\r\n"},
           {"GET /stream HTTP/1.1\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n3\r\nuno\r\n3\r\ndos\r\n0\r\n\r\n"},
           {"GET /stream/broken HTTP/1.1\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n3\r\nuno\r\n3\r\ndos\r\n"},
           {"GET /stream HTTP/1.0\r\n\r\n", "Connection: close\r\n\r\nunodos"},
       }) {
    const Peer peer = connect(request);
    shutdown(peer->descriptor(), SHUT_WR);
    EXPECT_EQ(receive(peer), "HTTP/1.1 200 OK\r\n" + response) << request;
  }
}

TEST_F(ServerTest, InvitesABodyThatFits) {
  start();
  const Peer peer = connect("POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n");
  EXPECT_EQ(receive(peer, "\r\n\r\n"), "HTTP/1.1 100 Continue\r\n\r\n");
  send(peer, "ok");
  EXPECT_THAT(receive(peer, "ok"), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServerTest, RefusesAndClosesWithoutCallingTheService) {
  start({.body_bytes = 10, .header_bytes = 200, .fields = 3});
  for (const auto& [request, status] : std::initializer_list<std::pair<std::string, std::string>>{
           {"hola\r\n\r\n", "400"},
           {"GET / HTTP/1.1\n\n", "400"},
           {"GET / HTTP/1.1\r\nName: a\r\n b\r\n\r\n", "400"},
           {concat("GET / HTTP/1.1\r\nName: a", std::string(1, '\0'), "b\r\n\r\n"), "400"},
           {"GET / HTTP/1.1\r\nName: a\rb\r\n\r\n", "400"},
           {"GET / HTTP/1.1\r\nA:\r\nB:\r\nC:\r\nD:\r\n\r\n", "431"},
           {"GET /?a&b&c&d HTTP/1.1\r\n\r\n", "431"},
           {"POST / HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\nab", "400"},
           {"POST / HTTP/1.1\r\nContent-Length: 5\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n", "400"},
           {"POST / HTTP/1.1\r\nTransfer-Encoding: gzip\r\n\r\n", "400"},
           {"GET / HTTP/1.1\r\nName: " + std::string(200, 'a'), "431"},
           {"POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 11\r\n\r\n", "413"},
           {"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n6\r\nabcdef\r\n5\r\n", "413"},
           {post_text("/", std::string(size_t{9} << 20U, 'a')), "413"},
       }) {
    EXPECT_THAT(receive(connect(request)), StartsWith("HTTP/1.1 " + status)) << request.substr(0, 80);
  }
  EXPECT_TRUE(service.requests.empty());
  EXPECT_THAT(receive(connect(post_text("/", "0123456789")), "789"), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServerTest, OutlivesAHandlerThatThrows) {
  start();
  const Peer peer = connect(post_text("/throw", "") + post_text("/", "next"));
  EXPECT_THAT(receive(peer, "next"), testing::AllOf(StartsWith("HTTP/1.1 500"), EndsWith("next")));
}

TEST_F(ServerTest, DropsSlowClients) {
  start({.header_timeout = Duration(20), .body_timeout = Duration(20)});
  EXPECT_THAT(receive(connect("GET / HT")), StartsWith("HTTP/1.1 408"));
  EXPECT_THAT(receive(connect("POST / HTTP/1.1\r\nContent-Length: 2\r\n\r\na")), StartsWith("HTTP/1.1 408"));
}

TEST_F(ServerTest, DropsIdleClientsButNotThoseThatWaitForIt) {
  start({.header_timeout = Duration(20), .idle_timeout = Duration(20)});
  const Peer waiting = connect(post_text("/wait", "late"));
  EXPECT_EQ(receive(connect()), "");
  service.gate.notify();
  EXPECT_THAT(receive(waiting), EndsWith("late"));
}

TEST_F(ServerTest, DropsAClientThatDoesNotRead) {
  constexpr size_t kPastAnySocketBuffer = size_t{32} << 20U;
  start({.body_bytes = kPastAnySocketBuffer, .write_timeout = Duration(20)});
  const Peer peer = connect(post_text("/", std::string(kPastAnySocketBuffer, 'a')));
  run_until([&] { return service.finished == 1 && server->connection_count() == 0; });
  EXPECT_LT(receive(peer).size(), kPastAnySocketBuffer);
}

TEST_F(ServerTest, DrainsIdleConnectionsAndFinishesTheRest) {
  start();
  const Peer idle = connect();
  const Peer busy = connect(post_text("/wait", "done"));
  connect(post_text("/wait", "its client leaves"));
  run_until([&] { return service.requests.size() == 2; });
  TaskGroup draining;
  draining.spawn(server->drain(std::chrono::hours(1)));
  EXPECT_EQ(receive(idle), "");
  EXPECT_EQ(draining.size(), 1U);
  service.gate.notify();
  EXPECT_THAT(receive(busy), EndsWith("Connection: close\r\n\r\ndone"));
  run_until([&] { return draining.size() == 0; });
  EXPECT_EQ(service.finished, 2U);
}

TEST_F(ServerTest, GivesUpDrainingAtItsDeadline) {
  start();
  const Peer stuck = connect(post_text("/wait", ""));
  run_until([&] { return service.requests.size() == 1; });
  run_until_done(loop, server->drain(Duration(1)));
  server.reset();
  EXPECT_EQ(receive(stuck), "");
}

TEST_F(ServerTest, SaysWhyItCannotListen) {
  start();
  EXPECT_EQ(Server::listen(loop, server->address(), service).error().message,
            "cannot listen on " + server->address() + ": address already in use");
  for (const char* address : {"8080", "127.0.0.1:", "127.0.0.1:70000"}) {
    EXPECT_THAT(Server::listen(loop, address, service).error().message, HasSubstr("HOST:PORT"));
  }
}

}  // namespace
}  // namespace sudte::http
