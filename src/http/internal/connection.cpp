#include "http/internal/connection.hpp"

#include <array>
#include <charconv>
#include <exception>

#include "base/log.hpp"
#include "base/text.hpp"
#include "http/internal/heads.hpp"

namespace sudte::http {
namespace {

constexpr size_t kHeadReadBytes = size_t{2} << 10U;  // The whole of a usual sale, and all that an idle client holds.
constexpr size_t kBodyReadBytes = size_t{64} << 10U;
constexpr size_t kSmallBodyBytes = size_t{16} << 10U;
constexpr Duration kLingerTimeout = std::chrono::seconds(5);

std::string chunk_line(size_t size) {
  std::array<char, 16> digits{};
  return std::string(digits.data(), std::to_chars(digits.begin(), digits.end(), size, 16).ptr).append("\r\n");
}

Task<Result<std::optional<std::string>>> next_piece(BodyStream& stream) {
  try {
    co_return co_await stream.next();
  } catch (const std::exception& exception) {
    co_return failure(exception.what());
  }
}

}  // namespace

Connection::Connection(Site& site, boost::asio::ip::tcp::socket socket)
    : site_(site), place_(site.connections.insert(site.connections.end(), this)), socket_(std::move(socket)) {}

Connection::~Connection() {
  account_for_body(0);
  site_.connections.erase(place_);
}

Task<> Connection::serve() {
  for (bool is_open = true; is_open;) {
    is_open = co_await await_request();
    if (is_open) is_open = co_await serve_request();
  }
}

Task<> Connection::refuse(Refusal refusal, Dialect dialect) {
  const Response response = site_.service.refuse(refusal);
  dialect.keep_alive = false;
  if (co_await send(response, dialect)) co_await linger();
}

void Connection::close_if_idle() {
  if (idle_ && !socket_.has_unread_input()) socket_.expire();
}

Task<bool> Connection::await_request() {
  if (!input_.empty()) co_return true;
  if (input_.capacity() > 2 * kHeadReadBytes) input_.shrink_to_fit();
  socket_.expire_after(site_.limits.idle_timeout);
  idle_ = true;
  if (site_.draining) close_if_idle();
  const bool has_begun = co_await read_more(kHeadReadBytes);
  idle_ = false;
  co_return has_begun;
}

// Whether the connection can take another.
Task<bool> Connection::serve_request() {
  RequestParser parser(site_.limits);
  if (!co_await read_request(parser)) co_return false;
  const Response response = co_await answer(std::move(parser.request()));
  account_for_body(0);

  Dialect dialect = parser.dialect();
  const bool ends_by_closing = response.stream && dialect.http_1_0;
  const bool asked_to_close = equal_ignoring_case(response.headers.find("Connection").value_or(""), "close");
  if (site_.draining || ends_by_closing || asked_to_close) dialect.keep_alive = false;
  if (!co_await send(response, dialect)) co_return false;
  if (!dialect.keep_alive && (!input_.empty() || socket_.has_unread_input())) co_await linger();
  co_return dialect.keep_alive;
}

// False when the client has left or has been refused.
Task<bool> Connection::read_request(RequestParser& parser) {
  socket_.expire_after(site_.limits.header_timeout);
  bool in_body = false;
  std::optional<Refusal> refusal = parse_input(parser);
  while (!refusal && !parser.is_done()) {
    if (parser.has_head() && !std::exchange(in_body, true)) {
      socket_.expire_after(site_.limits.body_timeout);
      if (parser.expects_continue()) co_await socket_.write("HTTP/1.1 100 Continue\r\n\r\n");
    }
    const bool is_large = parser.request().body.size() >= kHeadReadBytes;
    if (co_await read_more(is_large ? kBodyReadBytes : kHeadReadBytes)) {
      refusal = parse_input(parser);
    } else if (socket_.has_expired()) {
      refusal = Refusal::kTimeout;
    } else {
      co_return false;
    }
  }
  if (!refusal) co_return true;
  std::string().swap(parser.request().body);
  account_for_body(0);
  co_await refuse(*refusal, parser.dialect());
  co_return false;
}

std::optional<Refusal> Connection::parse_input(RequestParser& parser) {
  const auto taken = parser.feed(input_);
  if (!taken) return taken.error();
  input_.erase(0, *taken);
  account_for_body(parser.request().body.size());
  const bool is_full = site_.buffered_body_bytes > site_.limits.buffered_body_bytes;
  if (is_full && body_bytes_ > kSmallBodyBytes) return Refusal::kTooManyConnections;
  return std::nullopt;
}

Task<bool> Connection::read_more(size_t at_most) {
  const size_t held = input_.size();
  input_.resize(held + at_most);
  const size_t count = co_await socket_.read(std::span(input_).subspan(held));
  input_.resize(held + count);
  co_return count > 0;
}

Task<Response> Connection::answer(Request request) {
  try {
    co_return co_await site_.service.handle(std::move(request));
  } catch (const std::exception& exception) {
    log::error("a request handler failed", {{"cause", exception.what()}});
  }
  co_return site_.service.refuse(Refusal::kHandlerException);
}

Task<bool> Connection::send(const Response& response, Dialect dialect) {
  if (response.status == 0) co_return false;
  const std::string head = response_head(response, dialect);
  socket_.expire_after(site_.limits.write_timeout);
  if (dialect.head_only || !status_allows_body(response.status)) co_return co_await socket_.write(head);
  if (!response.stream) co_return co_await socket_.write(head, response.body);

  if (!co_await socket_.write(head)) co_return false;
  const bool whole = co_await send_pieces(*response.stream, !dialect.http_1_0);
  if (!whole && dialect.http_1_0) socket_.reset();  // With no chunks, a plain close would mean "complete".
  co_return whole;
}

// Asks for a piece only once the socket has taken the one before.
Task<bool> Connection::send_pieces(BodyStream& stream, bool chunked) {
  while (true) {
    auto piece = co_await next_piece(stream);
    if (!piece) {
      log::error("a response was cut short", {{"cause", piece.error().message}});
      co_return false;
    }
    const bool is_last = !piece->has_value();
    std::string bytes = std::move(*piece).value_or("");
    if (bytes.empty() && !is_last) continue;  // An empty chunk would end the body.
    const std::string line = chunked ? chunk_line(bytes.size()) : "";
    if (chunked) bytes += "\r\n";
    socket_.expire_after(site_.limits.write_timeout);
    const bool written = co_await socket_.write_in_turn(line, bytes);
    if (!written || is_last) co_return written;
  }
}

// Closing with input unread resets the connection, and the client may lose the response before it has read it.
Task<> Connection::linger() {
  socket_.end_output();
  socket_.expire_after(kLingerTimeout);
  idle_ = true;
  for (bool has_more = true; has_more;) {
    input_.clear();
    has_more = co_await read_more(kSmallBodyBytes);
  }
}

void Connection::account_for_body(size_t bytes) {
  site_.buffered_body_bytes = site_.buffered_body_bytes - body_bytes_ + bytes;
  body_bytes_ = bytes;
}

}  // namespace sudte::http
