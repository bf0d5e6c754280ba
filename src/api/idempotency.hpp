#pragma once

#include <map>
#include <string>

#include "api/metrics.hpp"
#include "api/route.hpp"

namespace sudte::api {

// What is kept of a response, in the clear, and the response that it gives again.
store::StoredAnswer answer_of(http::Response response);
http::Response response_of(store::StoredAnswer answer);

// The step that every POST goes through: it replays, refuses, resumes or runs the request, and stores its answer.
//
// Invariant: a response is sent only once it is the key's stored answer, so every caller of a key sees the same bytes.
class Idempotency {
 public:
  explicit Idempotency(Metrics& metrics) : metrics_(metrics) {}

  Task<http::Response> serve(const Route& route, Call& call);

 private:
  class Running;
  using Name = std::pair<store::ScopeId, std::string>;

  // Nothing if another request has changed the key meanwhile.
  Task<std::optional<http::Response>> attempt(const Route& route, Call& call);

  Metrics& metrics_;
  // The fingerprint of each request that this node is running, by its key. It covers the time before the first commit.
  std::map<Name, std::string> running_;
};

}  // namespace sudte::api
