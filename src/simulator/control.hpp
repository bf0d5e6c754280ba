#pragma once

#include <string_view>

#include "base/json.hpp"
#include "base/result.hpp"
#include "base/task.hpp"
#include "http/message.hpp"
#include "simulator/front.hpp"
#include "simulator/ministry.hpp"
#include "simulator/order.hpp"

namespace sudte::simulator {

// The routes under /simulator. They answer at once, even while MH is off or slow.
class Control {
 public:
  Control(const Clock& clock, Ministry& ministry, Front& front) : clock_(clock), ministry_(ministry), front_(front) {}

  Task<http::Response> serve(const http::Request& request);

 private:
  Result<Json> state(Order& order);
  Result<Json> switch_off(Order& order);
  Result<Json> switch_on(Order& order);
  Result<Json> set_latency(Order& order);
  Result<Json> set_rejected_queries(Order& order);
  Result<Json> add_fault(Order& order);
  Result<Json> clear_faults(Order& order);
  Result<Json> revoke_tokens(Order& order);
  Result<Json> register_issuer(Order& order);
  Result<Json> use_number(Order& order);
  Result<Json> list_ledger(Order& order);
  Result<Json> list_calls(Order& order);

  // Makes the change if the order was sound, and gives the state after it.
  template <class Change>
  Result<Json> carry_out(const Order& order, Change change);
  Json describe_state();

  const Clock& clock_;
  Ministry& ministry_;
  Front& front_;
};

// {"error": message}
http::Response error_response(int status, std::string_view message);
http::Response wrong_method_response(std::string_view allowed);

}  // namespace sudte::simulator
