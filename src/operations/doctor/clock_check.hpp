#pragma once

#include <optional>

#include "http/client.hpp"
#include "operations/doctor/diagnosis.hpp"

namespace sudte::operations {

// Passes requests on, and compares this machine's clock with the Date header of their responses.
class ClockCheck final : public http::Client {
 public:
  ClockCheck(http::Client& http, const Clock& clock) : http_(http), clock_(clock) {}

  Task<Result<http::Response, http::NoResponse>> post(http::Post request) override;
  void read_clock(Diagnosis& diagnosis) const;

 private:
  http::Client& http_;
  const Clock& clock_;
  std::optional<Duration> ahead_by_;
};

}  // namespace sudte::operations
