#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cstdint>
#include <string>

#include "base/result.hpp"

namespace sudte::test {

// A TCP socket on 127.0.0.1 with a port of its own. Until it listens, whoever dials that port is refused.
class LoopbackSocket {
 public:
  LoopbackSocket() {
    sockaddr_in own = address_of(0);
    socklen_t size = sizeof own;
    invariant(bind(descriptor_, generic(own), size) == 0 && getsockname(descriptor_, generic(own), &size) == 0,
              "no free port");
    port_ = ntohs(own.sin_port);
  }
  LoopbackSocket(const LoopbackSocket&) = delete;
  LoopbackSocket& operator=(const LoopbackSocket&) = delete;
  ~LoopbackSocket() { close(descriptor_); }

  int descriptor() const { return descriptor_; }
  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }

  // Connections succeed, and nobody ever answers them.
  void listen_in_silence() const { listen(descriptor_, 16); }

  void connect_to(uint16_t port) const {
    sockaddr_in peer = address_of(port);
    invariant(connect(descriptor_, generic(peer), sizeof peer) == 0, "the server is not listening");
  }

 private:
  static sockaddr_in address_of(uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  }
  static sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

  int descriptor_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  uint16_t port_ = 0;
};

}  // namespace sudte::test
