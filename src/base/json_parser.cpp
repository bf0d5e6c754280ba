#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <limits>

#include "base/json.hpp"
#include "base/text.hpp"

namespace sudte {
namespace {

// Receives Boost.JSON's events. Finished values and names wait on two stacks until their container ends.
class JsonBuilder {
 public:
  using Text = boost::json::string_view;
  using Code = boost::system::error_code;
  static constexpr size_t max_object_size = std::numeric_limits<size_t>::max();
  static constexpr size_t max_array_size = max_object_size;
  static constexpr size_t max_key_size = max_object_size;
  static constexpr size_t max_string_size = max_object_size;

  JsonBuilder() {
    values_.reserve(32);
    names_.reserve(32);
  }

  Json& result() { return values_.back(); }
  const JsonError& error() const { return error_; }

  static bool on_document_begin(Code& /*code*/) { return true; }
  static bool on_document_end(Code& /*code*/) { return true; }
  static bool on_array_begin(Code& /*code*/) { return true; }
  static bool on_object_begin(Code& /*code*/) { return true; }
  static bool on_comment_part(Text /*text*/, Code& /*code*/) { return true; }
  static bool on_comment(Text /*text*/, Code& /*code*/) { return true; }

  bool on_key_part(Text text, size_t /*size*/, Code& /*code*/) { return gather(text); }
  bool on_string_part(Text text, size_t /*size*/, Code& /*code*/) { return gather(text); }
  bool on_number_part(Text text, Code& /*code*/) { return gather(text); }

  bool on_key(Text text, size_t /*size*/, Code& /*code*/) {
    names_.push_back(whole(text));
    return true;
  }
  bool on_string(Text text, size_t /*size*/, Code& code) { return push(whole(text), code); }
  bool on_int64(int64_t /*value*/, Text text, Code& code) { return push(Json::Number{whole(text)}, code); }
  bool on_uint64(uint64_t /*value*/, Text text, Code& code) { return push(Json::Number{whole(text)}, code); }
  bool on_double(double /*value*/, Text text, Code& code) { return push(Json::Number{whole(text)}, code); }
  bool on_bool(bool truth, Code& code) { return push(truth, code); }
  bool on_null(Code& code) { return push(nullptr, code); }

  bool on_array_end(size_t size, Code& code) {
    const auto first = values_.end() - static_cast<ptrdiff_t>(size);
    Json::Array elements(std::make_move_iterator(first), std::make_move_iterator(values_.end()));
    values_.resize(values_.size() - size);
    return push(std::move(elements), code);
  }

  bool on_object_end(size_t size, Code& code) {
    sorted_.assign(names_.end() - static_cast<ptrdiff_t>(size), names_.end());
    // Any order brings equal names together, and lengths are the quickest to compare.
    std::ranges::sort(sorted_, [](std::string_view left, std::string_view right) {
      return left.size() != right.size() ? left.size() < right.size() : left < right;
    });
    if (const auto twice = std::ranges::adjacent_find(sorted_); twice != sorted_.end()) {
      error_.member = *twice;
      return stop(JsonFault::kRepeatedMember, code);
    }
    Json::Object members;
    members.reserve(size);
    for (size_t left = size; left > 0; --left) {
      members.emplace_back(std::move(names_[names_.size() - left]), std::move(values_[values_.size() - left]));
    }
    names_.resize(names_.size() - size);
    values_.resize(values_.size() - size);
    return push(std::move(members), code);
  }

 private:
  bool gather(Text text) {
    pieces_.append(text.data(), text.size());
    return true;
  }

  std::string whole(Text last) {
    if (pieces_.empty()) return {last.data(), last.size()};
    gather(last);
    return std::exchange(pieces_, {});
  }

  bool push(Json value, Code& code) {
    if (++count_ > Json::kMaxValues) return stop(JsonFault::kTooManyValues, code);
    values_.push_back(std::move(value));
    return true;
  }

  bool stop(JsonFault fault, Code& code) {
    error_.fault = fault;
    code = boost::json::error::syntax;
    return false;
  }

  Json::Array values_;
  std::vector<std::string> names_;
  std::vector<std::string_view> sorted_;
  std::string pieces_;
  size_t count_ = 0;
  JsonError error_;
};

enum class Rest { kForbidden, kAllowed };

Result<Json, JsonError> parse_value(std::string_view& text, Rest rest) {
  boost::json::parse_options options;
  options.max_depth = Json::kMaxDepth;
  boost::json::basic_parser<JsonBuilder> parser(options);
  JsonBuilder::Code code;
  const size_t read = parser.write_some(false, text.data(), text.size(), code);
  if (!code && (read == text.size() || rest == Rest::kAllowed)) {
    text.remove_prefix(read);
    return std::move(parser.handler().result());
  }

  JsonError error = parser.handler().error();
  if (code == boost::json::error::too_deep) error.fault = JsonFault::kTooDeep;
  if (!is_utf8(text)) error.fault = JsonFault::kEncoding;
  const std::string_view before = text.substr(0, read);
  error.line += static_cast<size_t>(std::ranges::count(before, '\n'));
  error.column += character_count(before.substr(before.rfind('\n') + 1));
  return fail(std::move(error));
}

}  // namespace

Result<Json, JsonError> Json::parse(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  return parse_value(text, Rest::kForbidden);
}

Result<Json, JsonError> Json::parse_first(std::string_view& text) { return parse_value(text, Rest::kAllowed); }

}  // namespace sudte
