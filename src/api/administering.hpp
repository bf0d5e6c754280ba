#pragma once

#include "api/idempotency.hpp"
#include "api/query.hpp"
#include "api/route.hpp"
#include "engine/administration/target.hpp"

namespace sudte::api {

// What the routes that administer an account share. Most serve an operator under /v1/accounts/{id}, and an owner too.

inline engine::Target target_of(const Call& call) {
  if (call.is_operator()) return {call.arguments.at(0)};
  return {call.tenant().account_id.text(), store::kEnvironmentName.parse(call.tenant().environment())};
}

// An operator may narrow it with ?environment=.
inline engine::Target target_of(const Call& call, Query& query) {
  engine::Target target = target_of(call);
  if (call.is_operator()) target.environment = engine::read_environment(query.optional("environment"));
  return target;
}

// The same bytes that the commit stored.
inline Answer response_of(engine::Refusable<engine::Answered> answered) {
  return std::move(answered).map([](engine::Answered made) {
    return response_of(store::StoredAnswer{made.status, std::move(made.location), false, made.body.dump()});
  });
}

// For a POST that takes no members.
inline engine::Refusable<void> require_empty_body(const Call& call) {
  fiscal::FaultLog log;
  fiscal::Reader(call.body, log).finish();
  if (log.empty()) return {};
  return engine::invalid(log.take());
}

}  // namespace sudte::api
