#pragma once

#include <string>

#include "base/task.hpp"
#include "lifecycle/reply.hpp"

namespace sudte::hacienda {

// Who calls MH, and in which of its environments.
struct Credential {
  // CAT-001.
  std::string_view environment() const { return production ? "01" : "00"; }

  bool production = false;
  Nit nit;
  std::string password;
};

// A signed document or event.
struct SignedMessage {
  TypeCode type;  // CAT-002. Empty for an invalidation or a contingency event.
  int version = 0;
  GenerationCode generation_code;
  std::string jws;
};

// MH's services. A call never fails: its Reply says what it proved, which may be nothing. Each is sent at most once,
// unless MH turns it away unread for a stale token. The arguments must outlive the call.
class Ministry {
 public:
  virtual ~Ministry() = default;

  virtual Task<lifecycle::Reply> send(const Credential& credential, const SignedMessage& document) = 0;
  virtual Task<lifecycle::Reply> query(const Credential& credential, const TypeCode& type,
                                       const GenerationCode& generation_code) = 0;
  virtual Task<lifecycle::Reply> invalidate(const Credential& credential, const SignedMessage& event) = 0;
  // Reports a contingency.
  virtual Task<lifecycle::Reply> announce(const Credential& credential, const SignedMessage& event) = 0;

  // How far this machine's clock was ahead of MH's at the last log-in or query that told the time.
  virtual std::optional<Duration> clock_lead() const { return std::nullopt; }
};

}  // namespace sudte::hacienda
