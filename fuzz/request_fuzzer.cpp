#include <algorithm>

#include "base/random.hpp"
#include "base/text.hpp"
#include "http/internal/request_parser.hpp"

namespace {

using namespace sudte;

// Small, so that short inputs reach them.
constexpr http::ServerLimits kLimits{.body_bytes = 300, .header_bytes = 250, .fields = 8};

void describe(std::string& text, const http::Fields& fields) {
  invariant(fields.all.size() <= kLimits.fields, "too many fields");
  for (const auto& [name, value] : fields.all) text += concat(name, ": ", value, "\n");
}

std::string description_of(http::RequestParser& parser) {
  const http::Request& request = parser.request();
  invariant(request.body.size() <= kLimits.body_bytes, "too long a body");
  invariant(parser.announced_length().value_or(request.body.size()) == request.body.size(), "not the length announced");
  const auto is_control = [](unsigned char c) { return (c < ' ' && c != '\t') || c == 0x7F; };
  for (const auto& [name, value] : request.headers.all) {
    invariant(std::ranges::none_of(name + value, is_control), "a control character in a header");
  }
  std::string text = concat(request.method, " ", request.path, parser.dialect().keep_alive ? " keep\n" : " close\n");
  describe(text, request.query);
  describe(text, request.headers);
  return text + request.body;
}

// Feeds it as a connection does, in pieces of up to `longest_piece` bytes.
std::string outcome_of(std::string_view bytes, size_t longest_piece) {
  SeededRandom random(bytes.size());
  http::RequestParser parser(kLimits);
  std::string input;
  while (!bytes.empty() && !parser.is_done()) {
    const std::string_view piece = bytes.substr(0, longest_piece == 0 ? bytes.size() : 1 + random.below(longest_piece));
    bytes.remove_prefix(piece.size());
    input += piece;
    const auto taken = parser.feed(input);
    if (!taken) return concat("refusal ", std::to_string(static_cast<int>(taken.error())), parser.unreadable_header());
    input.erase(0, *taken);
    invariant(parser.is_done() || input.size() < kLimits.header_bytes, "input piles up");
  }
  if (!parser.is_done()) return "unfinished";
  return concat(std::to_string(input.size() + bytes.size()), " bytes left after ", description_of(parser));
}

}  // namespace

// Any bytes give a refusal, or a request within the limits, and the same one however the network splits them.
extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  const std::string whole = outcome_of({data, size}, 0);
  for (const size_t longest_piece : {1, 7, 100}) {
    invariant(outcome_of({data, size}, longest_piece) == whole, "the outcome depends on the split");
  }
  return 0;
}
