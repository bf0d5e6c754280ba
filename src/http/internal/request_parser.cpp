#include "http/internal/request_parser.hpp"

#include <algorithm>
#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/status.hpp>
#include <cctype>
#include <optional>

#include "base/text.hpp"
#include "http/url.hpp"

namespace sudte::http {
namespace {

constexpr std::string_view kLineEnd = "\r\n";

bool is_forbidden_in_value(char c) { return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7F'; }

// Beast refuses a control character too, but does not say where it was. Each line of `head` ends in CR LF.
std::string_view header_with_control_character(std::string_view head) {
  for (const std::string_view whole_line : split(head.substr(head.find('\n') + 1), '\n')) {
    const std::string_view line = whole_line.substr(0, whole_line.size() - 1);
    if (std::ranges::any_of(line, is_forbidden_in_value)) return line.substr(0, line.find(':'));
  }
  return {};
}

// Beast would join it to the line before, which HTTP no longer allows.
bool has_folded_line(std::string_view head) {
  return head.find("\n ") != std::string_view::npos || head.find("\n\t") != std::string_view::npos;
}

// Of a chunk's line, with the end of the chunk before it, and with the trailers if it is the last. Zero until all that
// has come: given only a part of the last chunk, Beast can fail an assertion.
size_t chunk_head_size(std::string_view input, bool follows_chunk) {
  const size_t start = follows_chunk ? kLineEnd.size() : 0;
  const size_t line_end = input.find(kLineEnd, start);
  if (line_end == std::string_view::npos) return 0;
  const bool is_last = std::isxdigit(static_cast<unsigned char>(input[input.find_first_not_of('0', start)])) == 0;
  if (!is_last || input[start] != '0') return line_end + kLineEnd.size();
  const size_t trailers_end = input.find("\r\n\r\n", line_end);
  return trailers_end == std::string_view::npos ? 0 : trailers_end + 2 * kLineEnd.size();
}

// A proxy may send the whole URL.
std::string_view without_origin(std::string_view target) {
  const size_t scheme_end = target.starts_with('/') ? std::string_view::npos : target.find("://");
  if (scheme_end == std::string_view::npos) return target;
  return target.substr(std::min(target.find_first_of("/?", scheme_end + 3), target.size()));
}

}  // namespace

class RequestParser::Beast final : public boost::beast::http::basic_parser<true> {
 public:
  explicit Beast(const ServerLimits& limits) : limits_(limits) {
    header_limit(static_cast<uint32_t>(limits.header_bytes));
    body_limit(boost::none);  // Checked here, where a length is announced.
  }

  Result<size_t, Refusal> feed(std::string_view input) {
    size_t taken = 0;
    while (!is_done() && taken < input.size()) {
      const auto step = is_header_done() ? feed_body(input.substr(taken)) : feed_head(input.substr(taken));
      is_refused = !step;
      if (!step) return step;
      if (*step == 0) break;
      taken += *step;
    }
    return taken;
  }

  Request request;
  Dialect dialect;
  std::string unreadable_header;
  std::optional<size_t> announced_length;
  bool is_refused = false;

 private:
  using Text = boost::beast::string_view;
  using Fault = boost::beast::error_code;

  Result<size_t, Refusal> feed_head(std::string_view input) {
    if (input.starts_with(kLineEnd)) return kLineEnd.size();  // Some clients end a body with an empty line.
    const auto size = head_size(input);
    if (!size || *size == 0) return size;

    const std::string_view head = input.substr(0, *size);
    if (has_folded_line(head)) return fail(Refusal::kMalformedRequest);
    Fault fault;
    put(boost::asio::const_buffer(head.data(), head.size()), fault);
    if (fault == boost::beast::http::error::header_limit) return fail(Refusal::kHeadersTooLarge);
    if (fault) unreadable_header = header_with_control_character(head);
    if (fault || !is_header_done() || !has_plain_framing()) return fail(Refusal::kMalformedRequest);
    if (content_length().value_or(0) > limits_.body_bytes_at(request.path)) return fail(Refusal::kBodyTooLarge);
    if (!chunked()) announced_length = content_length().value_or(0);
    dialect.keep_alive = keep_alive();
    return size;
  }

  // Zero until the empty line has come.
  Result<size_t, Refusal> head_size(std::string_view input) {
    const std::string_view allowed = input.substr(0, limits_.header_bytes);
    for (size_t end = allowed.find('\n', searched_); end != std::string_view::npos; end = allowed.find('\n', end + 1)) {
      const std::string_view lines = allowed.substr(0, end + 1);
      if (!lines.ends_with(kLineEnd)) return fail(Refusal::kMalformedRequest);
      if (lines.ends_with("\n\r\n")) return lines.size();
    }
    if (input.size() >= limits_.header_bytes) return fail(Refusal::kHeadersTooLarge);
    searched_ = input.size() - 1;
    return 0;
  }

  // A proxy in front could find another end to a body with any other coding.
  bool has_plain_framing() const {
    const auto coding = request.headers.find("Transfer-Encoding");
    return !coding || (equal_ignoring_case(*coding, "chunked") && request.headers.count("Transfer-Encoding") == 1 &&
                       !dialect.http_1_0);
  }

  Result<size_t, Refusal> feed_body(std::string_view input) {
    if (!announced_length && chunk_left_ == 0) {
      const size_t size = chunk_head_size(input.substr(0, limits_.header_bytes), !request.body.empty());
      if (size == 0 && input.size() >= limits_.header_bytes) return fail(Refusal::kHeadersTooLarge);
      if (size == 0) return 0;
      input = input.substr(0, size);
    }
    Fault fault;
    const size_t taken = put(boost::asio::const_buffer(input.data(), input.size()), fault);
    if (fault == boost::beast::http::error::body_limit) return fail(Refusal::kBodyTooLarge);
    if (fault) return fail(Refusal::kMalformedRequest);
    return taken;
  }

  void on_request_impl(boost::beast::http::verb /*verb*/, Text method, Text target, int version,
                       Fault& fault) override {
    dialect.head_only = method == "HEAD";
    dialect.http_1_0 = version == 10;
    request.method = dialect.head_only ? "GET" : method;
    const std::string_view local = without_origin(target);
    const size_t mark = local.find('?');
    request.path = percent_decoded(local.substr(0, mark));
    if (request.path.empty()) request.path = "/";
    const std::string_view query = mark == std::string_view::npos ? "" : local.substr(mark + 1);
    if (static_cast<size_t>(std::ranges::count(query, '&')) >= limits_.fields) {
      fault = boost::beast::http::error::header_limit;
    } else if (!query.empty()) {
      request.query = form_decode(query);
    }
    request.headers.all.reserve(8);
  }

  void on_field_impl(boost::beast::http::field /*field*/, Text name, Text value, Fault& fault) override {
    if (is_header_done()) return;  // A trailer must not pass for a header.
    if (request.headers.all.size() == limits_.fields) fault = boost::beast::http::error::header_limit;
    request.headers.add(name, value);
  }

  void on_chunk_header_impl(uint64_t size, Text /*extensions*/, Fault& fault) override {
    if (size > limits_.body_bytes_at(request.path) - request.body.size()) fault = boost::beast::http::error::body_limit;
    chunk_left_ = size;
  }

  size_t on_body_impl(Text bytes, Fault& /*fault*/) override {
    request.body.append(bytes.data(), bytes.size());
    return bytes.size();
  }

  size_t on_chunk_body_impl(uint64_t /*left*/, Text bytes, Fault& fault) override {
    chunk_left_ -= bytes.size();
    return on_body_impl(bytes, fault);
  }

  void on_response_impl(int /*status*/, Text /*reason*/, int /*version*/, Fault& /*fault*/) override {}
  void on_header_impl(Fault& /*fault*/) override {}
  void on_body_init_impl(const boost::optional<uint64_t>& /*length*/, Fault& /*fault*/) override {}
  void on_finish_impl(Fault& /*fault*/) override {}

  const ServerLimits& limits_;
  uint64_t chunk_left_ = 0;
  size_t searched_ = 0;  // No head ends before this offset.
};

RequestParser::RequestParser(const ServerLimits& limits) : beast_(std::make_unique<Beast>(limits)) {}
RequestParser::~RequestParser() = default;

Result<size_t, Refusal> RequestParser::feed(std::string_view input) { return beast_->feed(input); }
bool RequestParser::has_head() const { return beast_->is_header_done(); }
bool RequestParser::has_body() const { return announced_length() != 0U; }
bool RequestParser::is_done() const { return beast_->is_done() && !beast_->is_refused; }
std::string_view RequestParser::unreadable_header() const { return beast_->unreadable_header; }
Dialect RequestParser::dialect() const { return beast_->dialect; }
Request& RequestParser::request() { return beast_->request; }

std::optional<size_t> RequestParser::announced_length() const { return beast_->announced_length; }

bool RequestParser::expects_continue() const {
  return !dialect().http_1_0 &&
         equal_ignoring_case(beast_->request.headers.find("Expect").value_or(""), "100-continue");
}

}  // namespace sudte::http
