#include "api/fingerprint.hpp"

#include <algorithm>

#include "base/bytes.hpp"

namespace sudte::api {
namespace {

// Each piece says where it ends, so that no two values give the same bytes.
void write_piece(std::string& out, char kind, std::string_view text) {
  out.append(1, kind).append(std::to_string(text.size())).append(":").append(text);
}

void write_number(std::string& out, std::string_view spelling) {
  const auto parts = NumberParts::parse(spelling);
  if (!parts) {
    write_piece(out, '?', spelling);  // Its exponent is past any amount's.
    return;
  }
  write_piece(out, parts->negative ? '-' : '+', parts->digits);
  write_piece(out, 'e', std::to_string(parts->exponent));
}

void write_canonical(std::string& out, const Json& value) {
  if (value.is_object()) {
    std::vector<const Json::Member*> members;
    for (const Json::Member& member : value.members()) members.push_back(&member);
    std::ranges::sort(members, {}, &Json::Member::first);
    out += '{';
    for (const Json::Member* member : members) {
      write_piece(out, 's', member->first);
      write_canonical(out, member->second);
    }
    out += '}';
  } else if (value.is_array()) {
    out += '[';
    for (const Json& element : value.elements()) write_canonical(out, element);
    out += ']';
  } else if (value.is_string()) {
    write_piece(out, 's', value.text());
  } else if (value.is_number()) {
    write_number(out, value.text());
  } else {
    out += value.dump();
  }
}

}  // namespace

std::string fingerprint(std::string_view path, const Json& body) {
  std::string canonical;
  write_piece(canonical, 's', path);
  write_canonical(canonical, body);
  return sha256(canonical);
}

std::string fingerprint_of_file(std::string_view path, std::string_view bytes) {
  return fingerprint(path, hex(sha256(bytes)));
}

}  // namespace sudte::api
