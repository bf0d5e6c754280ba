#include <algorithm>

#include "base/bytes.hpp"
#include "base/json.hpp"

namespace sudte {
namespace {

constexpr bool needs_escape(unsigned char c) {
  return (static_cast<int>(c < 0x20) | static_cast<int>(c == '"') | static_cast<int>(c == '\\')) != 0;
}

// Whole blocks are tested with no branch, which the compiler turns into a few vector instructions.
size_t plain_length(std::string_view text) {
  constexpr size_t kBlock = 16;
  size_t length = 0;
  for (; length + kBlock <= text.size(); length += kBlock) {
    unsigned char found = 0;
    for (size_t at = 0; at < kBlock; ++at) found |= static_cast<unsigned char>(needs_escape(text[length + at]));
    if (found != 0) break;
  }
  while (length < text.size() && !needs_escape(text[length])) ++length;
  return length;
}

class JsonWriter {
 public:
  explicit JsonWriter(bool indented) : indented_(indented) { out_.reserve(1024); }

  std::string finish(const Json& json) && {
    value(json);
    return std::move(out_);
  }

 private:
  void value(const Json& json) {
    if (json.is_string()) {
      string(json.text());
    } else if (json.is_number()) {
      out_ += json.text();
    } else if (json.is_object()) {
      sequence('{', json.members(), '}');
    } else if (json.is_array()) {
      sequence('[', json.elements(), ']');
    } else if (json.is_bool()) {
      out_ += json.is_true() ? "true" : "false";
    } else {
      out_ += "null";
    }
  }

  void value(const Json::Member& member) {
    string(member.first);
    out_ += ':';
    if (indented_) out_ += ' ';
    value(member.second);
  }

  template <class Item>
  void sequence(char open, const std::vector<Item>& items, char close) {
    out_ += open;
    ++depth_;
    for (const Item& item : items) {
      if (&item != items.data()) out_ += ',';
      new_line();
      value(item);
    }
    --depth_;
    if (!items.empty()) new_line();
    out_ += close;
  }

  void new_line() {
    if (indented_) out_.append("\n").append(depth_ * 2, ' ');
  }

  void string(std::string_view text) {
    out_ += '"';
    while (true) {
      const auto plain = plain_length(text);
      out_ += text.substr(0, plain);
      if (plain == text.size()) break;
      escape(text[plain]);
      text.remove_prefix(plain + 1);
    }
    out_ += '"';
  }

  void escape(char c) {
    switch (c) {
      case '"': out_ += "\\\""; break;
      case '\\': out_ += "\\\\"; break;
      case '\n': out_ += "\\n"; break;
      case '\r': out_ += "\\r"; break;
      case '\t': out_ += "\\t"; break;
      default: out_ += "\\u00" + hex(std::string_view(&c, 1));
    }
  }

  bool indented_;
  size_t depth_ = 0;
  std::string out_;
};

}  // namespace

std::string Json::dump() const { return JsonWriter(false).finish(*this); }
std::string Json::pretty() const { return JsonWriter(true).finish(*this); }

}  // namespace sudte
