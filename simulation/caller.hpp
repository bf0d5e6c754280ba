#pragma once

#include "simulation/cluster.hpp"

namespace sudte::simulation {

struct Heard {
  // The document that it is or carries, or null.
  const Json& document() const { return body.find("version") ? body : body["document"]; }

  int status = 0;  // Zero if the caller gave up.
  Json body;
};

inline bool is_pending(const Json& document) {
  const std::string& status = document["status"].text();
  return status == "signed" || status == "sending" || status == "error" || status == "contingency";
}

// A client that retries as docs/idempotency.md says.
class Caller {
 public:
  enum class Keys {
    kOne,
    kFreshEachTime,  // A careless till, which only its external_id protects.
  };

  Caller(World& world, Cluster& cluster) : world_(world), cluster_(cluster) {}

  // It gives up once its key may have expired.
  Task<Heard> post(std::string path, std::string key, std::string body, Keys keys = Keys::kOne);
  Task<Heard> get(std::string path, http::Fields query = {});
  Task<Json::Array> whole_list(std::string path, http::Fields filter = {});
  std::string new_key() { return "key-" + std::to_string(++keys_); }

  // While it is set no request leaves, so that the calendar can move between requests.
  bool is_frozen = false;

 private:
  // Nothing if it is worth trying again.
  Task<std::optional<Heard>> attempt(http::Request request);
  Task<> wait_for_thaw();

  World& world_;
  Cluster& cluster_;
  uint64_t keys_ = 0;
};

}  // namespace sudte::simulation
