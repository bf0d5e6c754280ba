#pragma once

#include <string_view>

#include "base/executor.hpp"
#include "base/random.hpp"
#include "base/result.hpp"
#include "base/time.hpp"
#include "http/server.hpp"
#include "simulator/control.hpp"
#include "simulator/front.hpp"
#include "simulator/ministry.hpp"
#include "simulator/sample_account.hpp"

namespace sudte::simulator {

// A simulated MH: its five services, and the routes under /simulator that steer it. It runs on the executor's thread.
class Simulator final : public http::Service {
 public:
  Simulator(Executor& executor, const Clock& clock, Random& random)
      : ministry_(clock, random), front_(executor, clock, ministry_), control_(clock, ministry_, front_) {}

  // Without this, all of its state is in memory. Faults, an outage and tokens never outlast it.
  [[nodiscard]] Result<void> keep_in(const std::filesystem::path& file) { return ministry_.keep_in(file); }
  bool knows(std::string_view nit) const { return ministry_.issuers().knows(nit); }
  [[nodiscard]] Result<void> register_issuer(std::string_view nit, std::string_view api_password,
                                             std::string_view public_key_der,
                                             Registration registration = Registration::kAdd);
  // Registers each of its environments.
  [[nodiscard]] Result<void> register_account(const SampleAccount& account);
  // How long each call to MH waits before it is processed.
  void set_latency(Duration latency) { front_.set_latency(latency); }
  void set_rejected_queries(RejectedQueries answer) { ministry_.set_rejected_queries(answer); }

  Task<http::Response> handle(http::Request request) override;
  http::Response refuse(http::Refusal refusal) override;

 private:
  Ministry ministry_;
  Front front_;
  Control control_;
};

}  // namespace sudte::simulator
