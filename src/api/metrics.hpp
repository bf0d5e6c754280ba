#pragma once

#include <memory>

#include "engine/services.hpp"
#include "http/message.hpp"

namespace sudte::api {

// What Prometheus scrapes. Counters are this node's; gauges are read from the store, and are the same on every node.
class Metrics {
 public:
  Metrics();
  Metrics(const Metrics&) = delete;
  Metrics& operator=(const Metrics&) = delete;
  ~Metrics();

  void count_response(std::string_view method, std::string_view route, int status);
  void count_replay();
  void count_conflict();
  void count_call(std::string_view service, lifecycle::Outcome outcome, Duration took);

  Task<std::string> exposition(const engine::Services& services);

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

// Times each call that passes through it.
class MeteredMinistry final : public hacienda::Ministry {
 public:
  MeteredMinistry(hacienda::Ministry& ministry, const Clock& clock, Metrics& metrics)
      : ministry_(ministry), clock_(clock), metrics_(metrics) {}

  Task<lifecycle::Reply> send(const hacienda::Credential& credential,
                              const hacienda::SignedMessage& document) override {
    return timed("send", ministry_.send(credential, document));
  }
  Task<lifecycle::Reply> query(const hacienda::Credential& credential, const TypeCode& type,
                               const GenerationCode& generation_code) override {
    return timed("query", ministry_.query(credential, type, generation_code));
  }
  Task<lifecycle::Reply> invalidate(const hacienda::Credential& credential,
                                    const hacienda::SignedMessage& event) override {
    return timed("invalidation", ministry_.invalidate(credential, event));
  }
  Task<lifecycle::Reply> announce(const hacienda::Credential& credential,
                                  const hacienda::SignedMessage& event) override {
    return timed("contingency", ministry_.announce(credential, event));
  }
  std::optional<Duration> clock_lead() const override { return ministry_.clock_lead(); }

 private:
  Task<lifecycle::Reply> timed(std::string_view service, Task<lifecycle::Reply> call);

  hacienda::Ministry& ministry_;
  const Clock& clock_;
  Metrics& metrics_;
};

}  // namespace sudte::api
