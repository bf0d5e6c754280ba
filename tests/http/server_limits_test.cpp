// No client can take the connections or the memory that others need.
#include <gmock/gmock.h>

#include "server_fixture.hpp"

namespace sudte::http {
namespace {

using testing::EndsWith;
using testing::StartsWith;

constexpr size_t kUpload = 100'000;
constexpr Duration kNever = std::chrono::hours(1);

std::string body_of(size_t bytes) { return std::string(bytes - 3, 'a') + "end"; }

std::string head_of(std::string_view path, size_t length) {
  return concat("POST ", path, " HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: ", std::to_string(length),
                "\r\n\r\n");
}

class ServerLimitsTest : public ServerTest {
 protected:
  Peer connect_and_be_screened(std::string_view bytes) {
    const size_t before = service.screened;
    Peer peer = connect(bytes);
    run_until([&] { return service.screened > before; });
    return peer;
  }

  Peer connect_and_be_held(std::string_view body) {
    const size_t before = service.requests.size();
    Peer peer = connect(post_text("/wait", body));
    run_until([&] { return service.requests.size() > before; });
    return peer;
  }

  void expect_served(std::string_view request) {
    EXPECT_THAT(receive(connect(request), "end"), StartsWith("HTTP/1.1 200"));
  }
};

TEST_F(ServerLimitsTest, ABodyThatIsNotWantedIsNeitherInvitedNorAwaited) {
  start();
  EXPECT_THAT(receive(connect(head_of("/forbidden", kUpload))), StartsWith("HTTP/1.1 403"));
  EXPECT_TRUE(service.requests.empty());
  EXPECT_THAT(receive(connect(head_of("/bodiless", kUpload) + "a")),
              EndsWith("Length: 0\r\nConnection: close\r\n\r\n"));
}

TEST_F(ServerLimitsTest, ARefusedRequestThatCameWholeKeepsItsConnection) {
  start();
  EXPECT_THAT(receive(connect(post_text("/forbidden", "a") + post_text("/", "end")), "end"),
              testing::AllOf(StartsWith("HTTP/1.1 403"), EndsWith("end")));
}

TEST_F(ServerLimitsTest, TheLongestWaitingConnectionMakesRoom) {
  start({.connections = 3});
  const Peer busy = connect_and_be_held("end");
  const Peer stalled = connect_and_be_screened("POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\na");
  const Peer idle = connect();
  expect_served(post_text("/", "end"));
  EXPECT_EQ(receive(stalled), "");
  send(idle, post_text("/", "end"));
  EXPECT_THAT(receive(idle, "end"), StartsWith("HTTP/1.1 200"));
  service.gate.notify();
  EXPECT_THAT(receive(busy, "end"), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServerLimitsTest, AConnectionIsTurnedAwayOnlyWhileAllAreBeingServed) {
  start({.connections = 1});
  const Peer busy = connect_and_be_held("end");
  EXPECT_THAT(receive(connect(post_text("/", "end"))), StartsWith("HTTP/1.1 503"));
  service.gate.notify();
  receive(busy, "end");
  expect_served(post_text("/", "end"));
}

TEST_F(ServerLimitsTest, TheOldestOfTooManyPartialRequestsGivesWay) {
  start({.partial_request_bytes = 30'000, .header_timeout = kNever});
  const std::string partial = "GET / HTTP/1.1\r\nName: " + std::string(10'000, 'a');
  const std::array peers{connect(partial), connect(partial), connect(partial)};
  EXPECT_THAT(receive(peers[0]), StartsWith("HTTP/1.1 503"));
  expect_served(post_text("/", body_of(60'000)));
}

TEST_F(ServerLimitsTest, AnUploadIsInvitedOnlyOnceThereIsRoomAndSmallOnesPass) {
  start({.upload_bytes = kUpload, .body_pause = kNever});
  const Peer first = connect(head_of("/", kUpload));
  receive(first, "Continue\r\n\r\n");
  const Peer second = connect_and_be_screened(head_of("/", kUpload));
  expect_served(post_text("/", body_of(60'000)));
  expect_served("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nend\r\n0\r\n\r\n");
  char byte = 0;
  EXPECT_EQ(recv(second->descriptor(), &byte, 1, MSG_DONTWAIT), -1);
  send(first, body_of(kUpload));
  EXPECT_EQ(receive(second, "\r\n\r\n"), "HTTP/1.1 100 Continue\r\n\r\n");
}

TEST_F(ServerLimitsTest, ALongChunkedBodyIsAnUploadToo) {
  start({.upload_bytes = kUpload, .queue_timeout = Duration(20), .body_pause = kNever});
  const std::string chunked =
      concat("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n40000\r\n", body_of(0x40000), "\r\n0\r\n\r\n");
  expect_served(chunked);
  const Peer first = connect_and_be_screened(head_of("/", kUpload));
  EXPECT_THAT(receive(connect(chunked)), StartsWith("HTTP/1.1 503"));
}

TEST_F(ServerLimitsTest, ABodyThatTricklesLosesItsPlace) {
  start({.upload_bytes = kUpload, .body_timeout = kNever, .body_pause = Duration(50)});
  const Peer slow = connect(head_of("/", kUpload));
  receive(slow, "Continue\r\n\r\n");
  const Peer next = connect_and_be_screened(head_of("/", kUpload));
  run_until([&] {
    char byte = 'a';
    ::send(slow->descriptor(), &byte, 1, MSG_DONTWAIT);
    return recv(slow->descriptor(), &byte, 1, MSG_DONTWAIT | MSG_PEEK) > 0;
  });
  EXPECT_THAT(receive(slow), StartsWith("HTTP/1.1 408"));
  EXPECT_THAT(receive(next), StartsWith("HTTP/1.1 100"));
}

TEST_F(ServerLimitsTest, LargeRequestsTakeTurnsAndOthersDoNotWaitForThem) {
  start({.large_request_bytes = 5'000'000});
  service.memory_per_byte = 3000;
  const Peer first = connect_and_be_held(body_of(1000));
  const Peer second = connect_and_be_screened(post_text("/", body_of(1000)));
  expect_served(post_text("/", "end"));
  expect_served(post_text("/", body_of(100)));
  EXPECT_EQ(service.requests.size(), 3U);
  service.gate.notify();
  EXPECT_THAT(receive(second, "end"), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServerLimitsTest, ALargeRequestLetsSmallOnesGoFirst) {
  start({.large_request_delay = kNever});
  service.memory_per_byte = 3000;
  expect_served(post_text("/", body_of(1000)));
  const Peer small = connect_and_be_held("end");
  const Peer large = connect_and_be_screened(post_text("/", body_of(1000)));
  expect_served(post_text("/", "end"));
  EXPECT_EQ(service.requests.size(), 3U);
}

TEST_F(ServerLimitsTest, SmallRequestsAreBoundedAndSoIsTheirQueue) {
  start({.small_request_bytes = 1, .queue_bytes = 1});
  const Peer first = connect_and_be_held("end");
  const Peer queued = connect_and_be_screened(post_text("/", "end"));
  EXPECT_THAT(receive(connect(post_text("/", "end")), "\r\n\r\n"), StartsWith("HTTP/1.1 503"));
  service.gate.notify();
  EXPECT_THAT(receive(queued, "end"), StartsWith("HTTP/1.1 200"));
}

TEST_F(ServerLimitsTest, OneCallerCannotTakeAllTheMemoryOfSmallRequests) {
  start({.small_request_bytes = 50'000, .medium_request_bytes = 1});
  std::vector<Peer> stuck;
  while (stuck.size() < 30) stuck.push_back(connect_and_be_screened(post_text("/wait?caller=1", "end")));
  EXPECT_LT(service.requests.size(), 10U);
  expect_served(post_text("/?caller=2", "end"));
}

TEST_F(ServerLimitsTest, RequestsWithNoBodyCannotHoldUpThoseWithOne) {
  start({.bodiless_request_bytes = 1, .queue_timeout = Duration(20)});
  const Peer first = connect_and_be_held("");
  EXPECT_THAT(receive(connect("GET / HTTP/1.0\r\n\r\n")), StartsWith("HTTP/1.1 503"));
  expect_served(post_text("/", "end"));
}

TEST_F(ServerLimitsTest, AResponseThatIsNotReadGivesWayToANewerOne) {
  constexpr size_t kPastAnySocketBuffer = size_t{32} << 20U;
  start({.body_bytes = kPastAnySocketBuffer, .unsent_response_bytes = kPastAnySocketBuffer, .write_timeout = kNever});
  const std::string request = post_text("/", body_of(kPastAnySocketBuffer));
  const Peer deaf = connect(request);
  run_until([&] { return service.finished == 1; });
  EXPECT_GT(receive(connect(request), "end").size(), kPastAnySocketBuffer);
  EXPECT_LT(receive(deaf).size(), kPastAnySocketBuffer);
}

}  // namespace
}  // namespace sudte::http
