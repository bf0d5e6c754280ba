#pragma once

#include <array>
#include <cstddef>
#include <list>
#include <optional>
#include <string>

#include "base/task.hpp"
#include "http/internal/client_waits.hpp"
#include "http/internal/request_memory.hpp"
#include "http/internal/request_parser.hpp"
#include "http/internal/socket.hpp"
#include "http/server.hpp"

namespace sudte::http {

class Connection;

// What the connections of one server share.
struct Site {
  Site(Executor& executor, Service& served, const ServerLimits& bounds)
      : service(served), limits(bounds), memory(executor, limits), waits(limits) {}

  Service& service;
  ServerLimits limits;
  RequestMemory memory;
  ClientWaits waits;
  std::list<Connection*> connections;
  size_t admitted = 0;  // Those that count against the limit: neither refused nor closed.
  std::array<char, size_t{64} << 10U> discarded_input{};
  bool draining = false;
};

// One client's requests, answered one at a time and in order. It lists itself in its site while it exists.
class Connection final : private ClientWaits::Waiter {
 public:
  Connection(Site& site, boost::asio::ip::tcp::socket socket);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override;

  // After either, the connection is over.
  Task<> serve();
  Task<> turn_away();

  void expire_if_due(Socket::Time now) { socket_.expire_if_due(now); }
  void close_if_idle();

 private:
  using Wait = ClientWaits::Kind;
  // The error is the response that ends the request early. It has status 0 if the client has left.
  using Step = Result<void, Response>;

  // One request, from its first byte to its response.
  struct Exchange {
    RequestParser parser;
    std::optional<Budget::Share> upload;
    std::optional<int64_t> caller;
  };

  bool is_about_to_resume(Wait kind) const override;
  void evict(Wait kind) override;
  void close() override;

  Task<bool> await_request();
  Task<bool> serve_request();
  Task<Response> read_and_answer(Dialect& dialect);
  Task<Step> read_head(RequestParser& parser);
  Task<Step> screen_and_read_body(Exchange& exchange);
  Task<Step> read_body(Exchange& exchange);
  Task<Step> reserve_upload(Exchange& exchange);
  Task<Step> read_and_parse(RequestParser& parser, size_t at_most);
  Step parse_input(RequestParser& parser);
  Task<bool> read_more(size_t at_most);
  Task<Response> answer(Exchange& exchange);
  Step refusal(Refusal why);

  Task<bool> send(Response response, Dialect dialect);
  Task<bool> send_pieces(BodyStream& stream, bool chunked);
  Task<bool> write(std::string_view first, std::string_view second = {});
  Task<bool> write_in_turn(std::string_view first, std::string_view second, size_t held);
  Task<> linger();

  Site& site_;
  std::list<Connection*>::iterator listed_at_;
  Socket socket_;
  std::string input_;  // Read, and not parsed yet.
  bool admitted_ = false;
  bool idle_ = false;
  bool evicted_ = false;
  bool client_may_be_sending_ = false;  // A request was answered before its end.
};

}  // namespace sudte::http
