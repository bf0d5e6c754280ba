#pragma once

#include <cstddef>
#include <list>
#include <optional>
#include <string>

#include "base/task.hpp"
#include "http/internal/request_parser.hpp"
#include "http/internal/socket.hpp"
#include "http/server.hpp"

namespace sudte::http {

class Connection;

// What the connections of one server share.
struct Site {
  Service& service;
  ServerLimits limits;
  std::list<Connection*> connections;
  size_t buffered_body_bytes = 0;
  bool draining = false;
};

// One client's requests, answered one at a time and in order. It lists itself in its site while it exists.
class Connection {
 public:
  Connection(Site& site, boost::asio::ip::tcp::socket socket);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  // After either, the connection is over.
  Task<> serve();
  Task<> refuse(Refusal refusal, Dialect dialect = {});

  void expire_if_due(Socket::Time now) { socket_.expire_if_due(now); }
  void close_if_idle();

 private:
  Task<bool> await_request();
  Task<bool> serve_request();
  Task<bool> read_request(RequestParser& parser);
  std::optional<Refusal> parse_input(RequestParser& parser);
  Task<bool> read_more(size_t at_most);
  Task<Response> answer(Request request);
  Task<bool> send(const Response& response, Dialect dialect);
  Task<bool> send_pieces(BodyStream& stream, bool chunked);
  Task<> linger();
  void account_for_body(size_t bytes);

  Site& site_;
  std::list<Connection*>::iterator place_;
  Socket socket_;
  std::string input_;  // Read, and not parsed yet.
  size_t body_bytes_ = 0;
  bool idle_ = false;
};

}  // namespace sudte::http
