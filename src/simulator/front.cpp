#include "simulator/front.hpp"

#include <optional>
#include <string>
#include <utility>

namespace sudte::simulator {
namespace {

http::Response cut_connection() { return {.status = 0}; }

}  // namespace

Task<http::Response> Front::serve(Call call) {
  if (!on_ || under_way_ == kMaxCallsUnderWay) {
    const uint64_t refused = calls_.note_arrival(call, on_ ? "overloaded" : "off", clock_.now());
    co_return respond_with_page(503, "<html><body><h1>503 Service Unavailable</h1></body></html>\n", refused);
  }
  const std::optional<Fault> fault = faults_.take(call);
  const uint64_t number = calls_.note_arrival(call, fault ? name_of(fault->kind) : "", clock_.now());

  ++under_way_;
  if (latency_ > Duration::zero()) co_await sleep_for(executor_, latency_);
  http::Response response;
  if (fault) {
    response = co_await suffer(*fault, call, number);
  } else {
    response = respond(ministry_.answer(call), number);
  }
  --under_way_;
  co_return response;
}

Task<http::Response> Front::suffer(const Fault& fault, const Call& call, uint64_t number) {
  using enum FaultKind;
  if (fault.kind == kLoseRequest) co_return cut_connection();
  if (fault.kind == kReject) co_return respond(ministry_.reject(call, fault.rejection), number);
  if (fault.kind == kReply) co_return respond_with_page(fault.status, fault.body, number);
  if (fault.kind == kDelay) co_await sleep_for(executor_, fault.delay);
  if (fault.kind == kHoldRequest) co_await hold();
  http::Response response = respond(ministry_.answer(call), number);
  if (fault.kind == kLoseReply) co_return cut_connection();
  if (fault.kind == kHoldReply) co_await hold();
  co_return response;
}

Task<> Front::hold() {
  ++held_;
  co_await released_.wait();
  --held_;
}

Task<> Front::release() {
  released_.notify();
  // The notice posted each held call to the executor, so this resumes behind them.
  co_await suspend([&](std::coroutine_handle<> resume) { executor_.post(resume); });
}

http::Response Front::respond(const Reply& reply, uint64_t number) {
  calls_.note_reply(number, reply.status, outcome_of(reply));
  http::Response response{.status = reply.status};
  response.headers.add("Date", http_date(clock_.now()));
  if (reply.body.is_null()) return response;
  response.headers.add("Content-Type", "application/json");
  response.body = reply.body.dump();
  return response;
}

http::Response Front::respond_with_page(int status, std::string body, uint64_t number) {
  calls_.note_reply(number, status, "");
  http::Response response{.status = status, .body = std::move(body)};
  response.headers.add("Content-Type", Json::parse(response.body) ? "application/json" : "text/html; charset=utf-8");
  return response;
}

}  // namespace sudte::simulator
