#include "http/internal/connection.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <exception>

#include "base/log.hpp"
#include "base/text.hpp"
#include "http/internal/heads.hpp"

namespace sudte::http {
namespace {

constexpr size_t kHeadReadBytes = size_t{2} << 10U;  // The whole of a usual sale, and all that an idle client holds.
constexpr size_t kUploadReadBytes = size_t{64} << 10U;
constexpr size_t kSmallBodyBytes = size_t{64} << 10U;  // A longer one is an upload.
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

// Each byte of a body buys some time, but no more can be saved up than one pause.
class BodyDeadline {
 public:
  explicit BodyDeadline(const ServerLimits& limits)
      : limits_(limits), due_(Clock::now() + limits.body_pause), end_(Clock::now() + limits.body_timeout) {}

  Socket::Time due() const { return std::min(due_, end_); }
  void credit(size_t bytes) {
    const std::chrono::microseconds bought(bytes * 1'000'000 / limits_.least_body_bytes_per_second);
    due_ = std::min<Socket::Time>(due_ + bought, Clock::now() + limits_.body_pause);
  }

 private:
  using Clock = Socket::Time::clock;

  const ServerLimits& limits_;
  Socket::Time due_;
  Socket::Time end_;
};

}  // namespace

Connection::Connection(Site& site, boost::asio::ip::tcp::socket socket)
    : Waiter(site.waits),
      site_(site),
      listed_at_(site.connections.insert(site.connections.end(), this)),
      socket_(std::move(socket)) {}

Connection::~Connection() {
  if (admitted_) --site_.admitted;
  site_.connections.erase(listed_at_);
}

Task<> Connection::serve() {
  admitted_ = true;
  ++site_.admitted;
  for (bool is_open = true; is_open;) {
    is_open = co_await await_request();
    if (is_open) is_open = co_await serve_request();
  }
}

Task<> Connection::turn_away() {
  Response response = site_.service.refuse(Refusal::kTooManyConnections);
  const Dialect closing;
  const bool is_sent = co_await send(std::move(response), closing);
  if (is_sent) co_await linger();
}

void Connection::close_if_idle() {
  if (idle_ && !socket_.has_unread_input()) socket_.expire();
}

bool Connection::is_about_to_resume(Wait kind) const {
  return kind != Wait::kWriting && !client_may_be_sending_ && socket_.has_unread_input();
}

void Connection::evict(Wait kind) {
  if (kind == Wait::kWriting) {
    socket_.reset();
    close();
  } else {
    evicted_ = true;
    socket_.expire();
  }
}

void Connection::close() {
  if (std::exchange(admitted_, false)) --site_.admitted;
  socket_.close();
}

Task<bool> Connection::await_request() {
  if (!input_.empty()) co_return true;
  socket_.expire_after(site_.limits.idle_timeout);
  idle_ = true;
  if (site_.draining) close_if_idle();
  begin_wait(Wait::kIdle);
  const bool has_begun = co_await read_more(kHeadReadBytes);
  end_wait();
  idle_ = false;
  co_return has_begun&& admitted_;
}

// Whether the connection can take another.
Task<bool> Connection::serve_request() {
  Dialect dialect;
  Response response = co_await read_and_answer(dialect);
  if (client_may_be_sending_) std::string().swap(input_);

  const bool ends_by_closing = response.stream && dialect.http_1_0;
  const bool asked_to_close = equal_ignoring_case(response.headers.find("Connection").value_or(""), "close");
  if (site_.draining || client_may_be_sending_ || ends_by_closing || asked_to_close) dialect.keep_alive = false;
  const bool is_sent = co_await send(std::move(response), dialect);
  if (!is_sent || !admitted_) co_return false;
  if (!dialect.keep_alive && (client_may_be_sending_ || !input_.empty() || socket_.has_unread_input())) {
    co_await linger();
  }
  co_return dialect.keep_alive;
}

// The request's memory is given back before its response is sent.
Task<Response> Connection::read_and_answer(Dialect& dialect) {
  Exchange exchange{RequestParser(site_.limits)};
  RequestParser& parser = exchange.parser;
  try {
    Step step = parse_input(parser);
    if (step && !parser.has_head()) step = co_await read_head(parser);
    if (step && parser.has_body()) step = co_await screen_and_read_body(exchange);
    end_wait();
    dialect = parser.dialect();
    client_may_be_sending_ = !parser.is_done();
    if (input_.capacity() > 2 * kHeadReadBytes) input_.shrink_to_fit();
    if (!step) co_return std::move(step.error());
    co_return co_await answer(exchange);
  } catch (const std::exception& exception) {
    log::error("a request handler failed", {{"cause", exception.what()}});
  }
  end_wait();
  client_may_be_sending_ = !parser.is_done();
  co_return site_.service.refuse(Refusal::kHandlerException);
}

Task<Connection::Step> Connection::read_head(RequestParser& parser) {
  socket_.expire_after(site_.limits.header_timeout);
  begin_wait(Wait::kReading);
  Step step;
  while (step && !parser.has_head()) step = co_await read_and_parse(parser, kHeadReadBytes);
  end_wait();
  co_return step;
}

Task<Connection::Step> Connection::screen_and_read_body(Exchange& exchange) {
  Request& request = exchange.parser.request();
  Screening screening = co_await site_.service.screen(request);
  if (screening.refusal) co_return fail(std::move(*screening.refusal));
  exchange.caller = screening.caller;
  if (!screening.wants_body) std::string().swap(request.body);
  if (!screening.wants_body || exchange.parser.is_done()) co_return Step();
  co_return co_await read_body(exchange);
}

// A small body waits for nobody, and gives way if too many are arriving. An upload waits for memory, and then keeps it
// for as long as it keeps up.
Task<Connection::Step> Connection::read_body(Exchange& exchange) {
  RequestParser& parser = exchange.parser;
  const std::string& body = parser.request().body;
  const auto needs_reserve = [&] {
    return !exchange.upload && parser.announced_length().value_or(body.size()) > kSmallBodyBytes;
  };
  Step step;
  if (needs_reserve()) step = co_await reserve_upload(exchange);
  if (step && parser.expects_continue()) co_await write("HTTP/1.1 100 Continue\r\n\r\n");
  if (!exchange.upload) begin_wait(Wait::kReading);

  std::optional<BodyDeadline> deadline(site_.limits);
  socket_.expire_at(deadline->due());
  while (step && !parser.is_done()) {
    const size_t before = body.size();
    step = co_await read_and_parse(parser, exchange.upload ? kUploadReadBytes : std::max(before, kHeadReadBytes));
    deadline->credit(body.size() - before);
    if (step && !parser.is_done() && needs_reserve()) {
      end_wait();
      step = co_await reserve_upload(exchange);
      deadline.emplace(site_.limits);
    }
    socket_.expire_at(deadline->due());
  }
  co_return step;
}

// All at once, since uploads that each had a part could wait for one another. A chunked one may reach the limit.
Task<Connection::Step> Connection::reserve_upload(Exchange& exchange) {
  Request& request = exchange.parser.request();
  const size_t bytes = exchange.parser.announced_length().value_or(site_.limits.body_bytes_at(request.path));
  const size_t held = memory_of_head(request) + request.body.capacity() + input_.capacity();
  RequestMemory::Pool& pool = request.path == site_.limits.file_path ? site_.memory.files() : site_.memory.uploads();
  exchange.upload = co_await pool.take(bytes + kUploadReadBytes, held);
  if (!exchange.upload) co_return refusal(Refusal::kTooManyConnections);
  request.body.reserve(bytes);
  co_return Step();
}

Task<Connection::Step> Connection::read_and_parse(RequestParser& parser, size_t at_most) {
  const Request& request = parser.request();
  hold(memory_of_head(request) + request.body.capacity() + std::max(input_.capacity(), input_.size() + at_most));
  const bool has_more = co_await read_more(at_most);
  if (evicted_) co_return refusal(Refusal::kTooManyConnections);
  if (has_more && admitted_) co_return parse_input(parser);
  if (socket_.has_expired()) co_return refusal(Refusal::kTimeout);
  co_return fail(Response{.status = 0});
}

Connection::Step Connection::parse_input(RequestParser& parser) {
  const auto taken = parser.feed(input_);
  if (taken) {
    input_.erase(0, *taken);
    return {};
  }
  if (!parser.unreadable_header().empty()) return fail(site_.service.refuse_header(parser.unreadable_header()));
  return refusal(taken.error());
}

Task<bool> Connection::read_more(size_t at_most) {
  const size_t held = input_.size();
  input_.resize(held + at_most);
  const size_t count = co_await socket_.read(std::span(input_).subspan(held));
  input_.resize(held + count);
  co_return count > 0;
}

Task<Response> Connection::answer(Exchange& exchange) {
  Request& request = exchange.parser.request();
  if (exchange.upload && request.path == site_.limits.file_path) {
    co_return co_await site_.service.handle(std::move(request));
  }
  if (exchange.upload) request.body.shrink_to_fit();
  const size_t head = memory_of_head(request);
  const RequestMemory::Need need{.bytes = head + site_.service.memory_needed(request),
                                 .held = head + (exchange.upload ? 0 : request.body.capacity()),
                                 .has_body = !request.body.empty(),
                                 .caller = exchange.caller};
  const auto reservation = co_await site_.memory.reserve(need);
  if (!reservation) co_return site_.service.refuse(Refusal::kTooManyConnections);
  exchange.upload.reset();
  co_return co_await site_.service.handle(std::move(request));
}

Connection::Step Connection::refusal(Refusal why) { return fail(site_.service.refuse(why)); }

Task<bool> Connection::send(Response response, Dialect dialect) {
  if (response.status == 0) co_return false;
  const std::string head = response_head(response, dialect);
  const std::string body = std::move(response.body);
  const std::shared_ptr<BodyStream> stream = std::move(response.stream);
  if (dialect.head_only || !status_allows_body(response.status)) co_return co_await write(head);
  if (!stream) co_return co_await write(head, body);

  if (!co_await write(head)) co_return false;
  const bool whole = co_await send_pieces(*stream, !dialect.http_1_0);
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
    const bool written = co_await write_in_turn(line, bytes, bytes.capacity());
    if (!written || is_last) co_return written;
  }
}

// Both texts in one system call, made at once, when they fit.
Task<bool> Connection::write(std::string_view first, std::string_view second) {
  const size_t held = first.size() + second.size();
  socket_.write_now(first, second);
  return write_in_turn(first, second, held);
}

// Unless there is nothing to write, lets the loop's other work run before it returns.
Task<bool> Connection::write_in_turn(std::string_view first, std::string_view second, size_t held) {
  if (first.empty() && second.empty()) co_return true;
  socket_.expire_after(site_.limits.write_timeout);
  bool is_open = true;
  while (is_open && !(first.empty() && second.empty())) {
    if (admitted_) begin_wait(Wait::kWriting);
    hold(held);
    is_open = co_await socket_.write_some(first, second);
  }
  end_wait();
  co_return is_open;
}

// Closing with input unread resets the connection, and the client may lose the response before it has read it.
Task<> Connection::linger() {
  std::string().swap(input_);
  socket_.end_output();
  socket_.expire_after(kLingerTimeout);
  idle_ = true;
  client_may_be_sending_ = true;
  if (admitted_) begin_wait(Wait::kIdle);
  for (size_t count = 1; count > 0;) count = co_await socket_.read(site_.discarded_input);
}

}  // namespace sudte::http
