#include "http/server.hpp"

#include <algorithm>
#include <boost/asio/ip/tcp.hpp>
#include <optional>

#include "base/executor.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "http/address.hpp"
#include "http/internal/connection.hpp"
#include "http/internal/reactor.hpp"

namespace sudte::http {
namespace {

using boost::asio::ip::tcp;

constexpr int kAcceptedAtOnce = 128;
constexpr Duration kAcceptPause{100};

// Where an address may be bound, best first.
Result<std::vector<tcp::endpoint>> endpoints_of(boost::asio::io_context& context, std::string_view address) {
  const size_t colon = address.rfind(':');
  const auto number = colon == std::string_view::npos ? std::nullopt : parse_integer(address.substr(colon + 1));
  if (!number || *number < 0 || *number > 65535) return failure("write it as HOST:PORT, with a port from 0 to 65535");
  const auto port = static_cast<uint16_t>(*number);
  std::string_view host = address.substr(0, colon);
  if (host.empty()) return std::vector<tcp::endpoint>{{tcp::v6(), port}, {tcp::v4(), port}};
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);

  boost::system::error_code error;
  const auto found = tcp::resolver(context).resolve(host, std::to_string(port), tcp::resolver::numeric_service, error);
  if (error) return failure(lower_case(error.message()));
  std::vector<tcp::endpoint> endpoints(found.begin(), found.end());
  // "localhost" may give ::1 first, where a client that dials 127.0.0.1 would find nobody.
  std::ranges::partition(endpoints, [](const tcp::endpoint& endpoint) { return endpoint.address().is_v4(); });
  return endpoints;
}

Result<tcp::acceptor> open_acceptor(boost::asio::io_context& context, std::string_view address) {
  const auto endpoints = endpoints_of(context, address);
  if (!endpoints) return fail(endpoints.error());
  boost::system::error_code error;
  for (const tcp::endpoint& endpoint : *endpoints) {
    try {
      return tcp::acceptor(context, endpoint, /*reuse_addr=*/true);
    } catch (const boost::system::system_error& refused) {
      error = refused.code();
    }
    if (error == boost::asio::error::address_in_use) break;
  }
  return failure(lower_case(error.message()));
}

std::string endpoint_text(const tcp::endpoint& endpoint) {
  const std::string host = endpoint.address().to_string();
  return concat(endpoint.address().is_v6() ? concat("[", host, "]") : host, ":", std::to_string(endpoint.port()));
}

Duration sweep_period(const ServerLimits& limits) {
  const Duration shortest = std::min(
      {limits.header_timeout, limits.body_timeout, limits.body_pause, limits.write_timeout, limits.idle_timeout});
  return std::clamp(shortest / 4, Duration(1), Duration(1000));
}

}  // namespace

class Server::Listener {
 public:
  Listener(EventLoop& loop, tcp::acceptor acceptor, Service& service, const ServerLimits& limits)
      : address(local_address(endpoint_text(acceptor.local_endpoint()))),
        port(acceptor.local_endpoint().port()),
        loop_(loop),
        acceptor_(std::move(acceptor)),
        site_(loop, service, limits),
        emptied_(loop) {
    acceptor_.non_blocking(true);
    accept_next();
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() {
    if (sweep_) loop_.cancel(*sweep_);
  }

  size_t connection_count() const { return site_.connections.size(); }

  Task<> drain(Duration at_most) {
    site_.draining = true;
    accepting_.reset();
    if (acceptor_.is_open()) acceptor_.close();
    for (Connection* connection : site_.connections) connection->close_if_idle();
    if (!site_.connections.empty()) co_await emptied_.wait_at_most(at_most);
  }

  const std::string address;
  const uint16_t port;

 private:
  void accept_next() {
    acceptor_.async_accept(
        [this, wanted = std::weak_ptr(accepting_)](boost::system::error_code error, tcp::socket socket) {
          if (wanted.expired()) return;
          if (error) {
            pause_accepting(error);
            return;
          }
          accept_failing_ = false;
          const size_t limit = site_.limits.connections;
          const bool has_room = site_.admitted < limit || site_.waits.close_longest();
          if (has_room || connection_count() < limit + refused_at_once(limit)) {
            tasks_.spawn(attend(std::move(socket), has_room));
          }
          accept_backlog();
          accept_next();
        });
  }

  // One for each turn of a busy loop would keep the last client waiting for many turns. It stops at the limit, so that
  // nobody is closed for being idle before their request was looked at.
  void accept_backlog() {
    for (int count = 0; count < kAcceptedAtOnce && site_.admitted < site_.limits.connections; ++count) {
      boost::system::error_code error;
      tcp::socket socket = acceptor_.accept(error);
      if (error) return;
      tasks_.spawn(attend(std::move(socket), /*has_room=*/true));
    }
  }

  // Out of descriptors, say. The client stays in the backlog, so trying again at once would spin.
  void pause_accepting(boost::system::error_code error) {
    if (!std::exchange(accept_failing_, true)) log::warning("cannot accept connections", {{"cause", error.message()}});
    loop_.after(kAcceptPause, [this, wanted = std::weak_ptr(accepting_)] {
      if (!wanted.expired()) accept_next();
    });
  }

  Task<> attend(tcp::socket socket, bool has_room) {
    Connection connection(site_, std::move(socket));
    schedule_sweep();
    if (has_room) {
      co_await connection.serve();
    } else {
      co_await connection.turn_away();
    }
    if (connection_count() == 1) emptied_.notify();
  }

  // One timer enforces the deadlines of all connections, for as long as there are any.
  void schedule_sweep() {
    if (sweep_ || site_.connections.empty()) return;
    sweep_ = loop_.after(sweep_period(site_.limits), [this] {
      const auto now = Socket::Time::clock::now();
      for (Connection* connection : site_.connections) connection->expire_if_due(now);
      sweep_.reset();
      schedule_sweep();
    });
  }

  EventLoop& loop_;
  tcp::acceptor acceptor_;
  std::shared_ptr<bool> accepting_ = std::make_shared<bool>();  // Callbacks that outlive it do nothing.
  bool accept_failing_ = false;
  std::optional<Executor::TimerId> sweep_;
  Site site_;
  Signal emptied_;
  TaskGroup tasks_;  // Last, since its connections use the rest.
};

Result<std::unique_ptr<Server>> Server::listen(EventLoop& loop, std::string_view address, Service& service,
                                               ServerLimits limits) {
  auto acceptor = open_acceptor(loop.reactor().context, trimmed(address));
  if (!acceptor) return failure(concat("cannot listen on ", address, ": ", acceptor.error().message));
  return std::unique_ptr<Server>(new Server(std::make_unique<Listener>(loop, std::move(*acceptor), service, limits)));
}

Server::Server(std::unique_ptr<Listener> listener) : listener_(std::move(listener)) {}
Server::~Server() = default;

const std::string& Server::address() const { return listener_->address; }
uint16_t Server::port() const { return listener_->port; }
size_t Server::connection_count() const { return listener_->connection_count(); }
Task<> Server::drain(Duration at_most) { return listener_->drain(at_most); }

int status_of(Refusal refusal) {
  switch (refusal) {
    case Refusal::kMalformedRequest: return 400;
    case Refusal::kHeadersTooLarge: return 431;
    case Refusal::kBodyTooLarge: return 413;
    case Refusal::kTimeout: return 408;
    case Refusal::kTooManyConnections: return 503;
    case Refusal::kHandlerException: return 500;
  }
  invariant_failed("Refusal out of range");
}

}  // namespace sudte::http
