#pragma once

#include <gmock/gmock.h>

#include <array>
#include <functional>

#include "base/text.hpp"
#include "http/server.hpp"
#include "sample_service.hpp"
#include "support/loopback.hpp"

namespace sudte::http {

inline std::string post_text(std::string_view path, std::string_view body) {
  return concat("POST ", path, " HTTP/1.1\r\nContent-Length: ", std::to_string(body.size()), "\r\n\r\n", body);
}

// The client is a bare socket on the server's own thread: whenever it must wait, the server runs.
class ServerTest : public testing::Test {
 protected:
  using Peer = std::unique_ptr<test::LoopbackSocket>;

  void start(ServerLimits limits = {}) { server = Server::listen(loop, "127.0.0.1:0", service, limits).value(); }

  void run_until(const std::function<bool()>& done) {
    while (!done()) run_until_done(loop, sleep_for(loop, Duration(1)));
  }

  Peer connect(std::string_view first_bytes = "") {
    auto peer = std::make_unique<test::LoopbackSocket>();
    peer->connect_to(server->port());
    send(peer, first_bytes);
    return peer;
  }

  void send(const Peer& peer, std::string_view bytes) {
    run_until([&] {
      const ssize_t count = ::send(peer->descriptor(), bytes.data(), bytes.size(), MSG_DONTWAIT);
      bytes.remove_prefix(std::max(count, ssize_t{0}));
      return bytes.empty() || (count < 0 && errno != EAGAIN);
    });
  }

  // Up to `ending`, or with none until the server closes the connection.
  std::string receive(const Peer& peer, std::string_view ending = "") {
    std::string text;
    run_until([&] {
      std::array<char, 65536> space{};
      const ssize_t count = recv(peer->descriptor(), space.data(), space.size(), MSG_DONTWAIT);
      if (count <= 0) return count == 0 || errno != EAGAIN;
      return text.append(space.data(), count).ends_with(ending) && !ending.empty();
    });
    return text;
  }

  EventLoop loop{1};
  SampleService service{loop};
  std::unique_ptr<Server> server;
};

}  // namespace sudte::http
