#include "operations/doctor/clock_check.hpp"

#include <algorithm>
#include <ctime>

namespace sudte::operations {
namespace {

constexpr std::chrono::seconds kHarmlessDrift{30};
constexpr std::chrono::minutes kLargestDrift{5};

std::optional<Instant> parse_http_date(const std::string& text) {
  std::tm parts{};
  if (!strptime(text.c_str(), "%a, %d %b %Y %H:%M:%S GMT", &parts)) return std::nullopt;
  return Instant(std::chrono::seconds(timegm(&parts)));
}

}  // namespace

Task<Result<http::Response, http::NoResponse>> ClockCheck::post(http::Post request) {
  const Instant sent = clock_.now();
  auto response = co_await http_.post(std::move(request));
  if (!response) co_return response;
  if (const auto date = parse_http_date(std::string(response->headers.find("Date").value_or("")))) {
    // It was written at some moment of the exchange, so a slow answer is not taken for a wrong clock.
    ahead_by_ = std::clamp(*date, sent, std::max(sent, clock_.now())) - *date;
  }
  co_return response;
}

void ClockCheck::read_clock(Diagnosis& diagnosis) const {
  constexpr std::string_view kRemedy = "Each document bears this clock's time. Run `timedatectl set-ntp true`.";
  if (!ahead_by_) {
    diagnosis.warning("clock", "no reply from MH told the time", "See that `timedatectl` says it is synchronized.");
    return;
  }
  const auto drift = std::chrono::duration_cast<std::chrono::seconds>(std::chrono::abs(*ahead_by_));
  const std::string finding =
      concat(std::to_string(drift.count()), ahead_by_->count() < 0 ? " s behind MH's" : " s ahead of MH's");
  if (drift > kLargestDrift) {
    diagnosis.fault("clock", finding, kRemedy);
  } else if (drift > kHarmlessDrift) {
    diagnosis.warning("clock", finding, kRemedy);
  } else {
    diagnosis.ok("clock", "agrees with MH's");
  }
}

}  // namespace sudte::operations
