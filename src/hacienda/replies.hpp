#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "base/time.hpp"
#include "lifecycle/reply.hpp"

// What MH's responses prove. Pure, and safe on any bytes: whatever is not understood proves nothing.
namespace sudte::hacienda {

enum class Service { kSend, kQuery, kInvalidate, kAnnounce };

// `generation_code` is the document's, for kSend and kQuery.
lifecycle::Reply read_reply(Service service, int http_status, std::string_view body,
                            const GenerationCode& generation_code);
// MH turned the request away unread, and wants a new log-in.
bool is_stale_token(int http_status, const lifecycle::Reply& reply);

struct Token {
  std::string header;  // The whole value of Authorization.
  Duration lifetime{};
};

Result<Token, lifecycle::Reply> read_login(int http_status, std::string_view body);

}  // namespace sudte::hacienda
