#include "http/internal/request_parser.hpp"

#include <algorithm>
#include <boost/beast/http/basic_parser.hpp>
#include <boost/beast/http/status.hpp>
#include <functional>
#include <optional>

#include "base/text.hpp"
#include "http/url.hpp"

namespace sudte::http {
namespace {

constexpr std::string_view kLineEnd = "\r\n";

bool is_forbidden_in_value(char c) { return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7F'; }

// Beast refuses a whole request for one control character, without saying in which header. So it reads a copy of the
// head that hides them, and the values are taken from the original.
std::string with_control_characters_hidden(std::string_view head) {
  std::string copy(head);
  for (size_t at = head.find('\n'); at + 1 < head.size(); ++at) {
    if (is_forbidden_in_value(head[at]) && head[at] != '\n' && head[at + 1] != '\n') copy[at] = '?';
  }
  return copy;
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
      if (!step) return step;
      if (*step == 0) break;
      taken += *step;
    }
    return taken;
  }

  Request request;
  Dialect dialect;

 private:
  using Text = boost::beast::string_view;
  using Fault = boost::beast::error_code;

  Result<size_t, Refusal> feed_head(std::string_view input) {
    if (input.starts_with(kLineEnd)) return kLineEnd.size();  // Some clients end a body with an empty line.
    const auto size = head_size(input);
    if (!size || *size == 0) return size;

    head_ = input.substr(0, *size);
    hidden_head_ = with_control_characters_hidden(head_);
    Fault fault;
    put(boost::asio::const_buffer(hidden_head_.data(), hidden_head_.size()), fault);
    if (fault || !is_header_done() || !has_plain_framing()) return fail(Refusal::kMalformedRequest);
    if (content_length().value_or(0) > limits_.body_bytes) return fail(Refusal::kBodyTooLarge);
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
    Fault fault;
    const size_t taken = put(boost::asio::const_buffer(input.data(), input.size()), fault);
    if (fault == boost::beast::http::error::body_limit) return fail(Refusal::kBodyTooLarge);
    if (fault && fault != boost::beast::http::error::need_more) return fail(Refusal::kMalformedRequest);
    // A chunk's line or the trailers, with no end in sight.
    if (fault && input.size() - taken > limits_.header_bytes) return fail(Refusal::kHeadersTooLarge);
    return taken;
  }

  void on_request_impl(boost::beast::http::verb /*verb*/, Text method, Text target, int version,
                       Fault& /*fault*/) override {
    dialect.head_only = method == "HEAD";
    dialect.http_1_0 = version == 10;
    request.method = dialect.head_only ? "GET" : method;
    const std::string_view local = without_origin(target);
    const size_t mark = local.find('?');
    request.path = percent_decoded(local.substr(0, mark));
    if (request.path.empty()) request.path = "/";
    if (mark != std::string_view::npos) request.query = form_decode(local.substr(mark + 1));
    request.headers.all.reserve(8);
  }

  void on_field_impl(boost::beast::http::field /*field*/, Text name, Text value, Fault& fault) override {
    if (is_header_done()) return;  // A trailer must not pass for a header.
    // Beast points elsewhere when it has joined a folded value, which HTTP no longer allows.
    const std::less<> before;
    if (before(value.data(), hidden_head_.data()) || before(&hidden_head_.back(), value.data())) {
      if (!value.empty()) fault = boost::beast::http::error::bad_obs_fold;
      request.headers.add(name, "");
      return;
    }
    request.headers.add(name, std::string(head_.substr(value.data() - hidden_head_.data(), value.size())));
  }

  void on_chunk_header_impl(uint64_t size, Text /*extensions*/, Fault& fault) override {
    if (size > limits_.body_bytes - request.body.size()) fault = boost::beast::http::error::body_limit;
  }

  size_t on_body_impl(Text bytes, Fault& /*fault*/) override {
    request.body.append(bytes.data(), bytes.size());
    return bytes.size();
  }

  size_t on_chunk_body_impl(uint64_t /*left*/, Text bytes, Fault& fault) override { return on_body_impl(bytes, fault); }
  void on_response_impl(int /*status*/, Text /*reason*/, int /*version*/, Fault& /*fault*/) override {}
  void on_header_impl(Fault& /*fault*/) override {}
  void on_body_init_impl(const boost::optional<uint64_t>& /*length*/, Fault& /*fault*/) override {}
  void on_finish_impl(Fault& /*fault*/) override {}

  const ServerLimits& limits_;
  size_t searched_ = 0;    // No head ends before this offset.
  std::string_view head_;  // Valid inside feed_head().
  std::string hidden_head_;
};

RequestParser::RequestParser(const ServerLimits& limits) : beast_(std::make_unique<Beast>(limits)) {}
RequestParser::~RequestParser() = default;

Result<size_t, Refusal> RequestParser::feed(std::string_view input) { return beast_->feed(input); }
bool RequestParser::has_head() const { return beast_->is_header_done(); }
bool RequestParser::is_done() const { return beast_->is_done(); }
Dialect RequestParser::dialect() const { return beast_->dialect; }
Request& RequestParser::request() { return beast_->request; }

bool RequestParser::expects_continue() const {
  return !dialect().http_1_0 &&
         equal_ignoring_case(beast_->request.headers.find("Expect").value_or(""), "100-continue");
}

std::string_view reason_phrase(int status) {
  const auto known = boost::beast::http::int_to_status(static_cast<unsigned>(status));
  return known == boost::beast::http::status::unknown ? "" : boost::beast::http::obsolete_reason(known);
}

}  // namespace sudte::http
