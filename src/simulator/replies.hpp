#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/time.hpp"
#include "simulator/call.hpp"

// MH's replies, in the shapes that it has been seen to send.
namespace sudte::simulator {

struct Reply {
  int status = 200;
  Json body;  // Null for none.
};

struct Rejection {
  // With MH's text for the code, after the field in brackets if there is one.
  static Rejection of(std::string_view code, std::string_view field = {});

  std::string code;
  std::string message;
  std::vector<std::string> observations;
};

Reply login_reply(std::string_view nit, std::string_view token);
// Code 002 if there are observations.
Reply sealed_reply(const Call& call, std::string_view seal, Instant now, const std::vector<std::string>& observations);
Reply found_reply(const Call& call, std::string_view seal, std::string_view environment);
Reply not_found_reply();
Reply contingency_reply(std::string_view seal, Instant now);
Reply invalidation_reply(const Call& call, std::string_view seal, Instant now);
// Each service refuses in its own shape.
Reply rejection_reply(const Call& call, const Rejection& rejection, Instant now);

// The message code or, for the services that give none, the state.
const std::string& outcome_of(const Reply& reply);

}  // namespace sudte::simulator
