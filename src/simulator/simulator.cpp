#include "simulator/simulator.hpp"

#include <algorithm>
#include <utility>

namespace sudte::simulator {
namespace {

const MhRoute* mh_route(std::string_view path) {
  // The query is the one service at which MH has been seen to take a trailing slash.
  if (path.ends_with("/consultadte/")) path.remove_suffix(1);
  const auto* const found = std::ranges::find(kMhRoutes, path, &MhRoute::path);
  return found == kMhRoutes.end() ? nullptr : found;
}

std::string_view cause_of(http::Refusal refusal) {
  switch (refusal) {
    using enum http::Refusal;
    case kMalformedRequest: return "the request is not valid HTTP";
    case kHeadersTooLarge: return "the headers are too large";
    case kBodyTooLarge: return "the body is too large";
    case kTimeout: return "the request took too long to arrive";
    case kTooManyConnections: return "the simulator is full";
    case kHandlerException: return "the simulator failed";
  }
  invariant_failed("Refusal out of range");
}

}  // namespace

Result<void> Simulator::register_issuer(std::string_view nit, std::string_view api_password,
                                        std::string_view public_key_der, Registration registration) {
  return ministry_.issuers().add(nit, api_password, public_key_der, registration);
}

Result<void> Simulator::register_account(const SampleAccount& account) {
  for (const SampleAccount::Environment& environment : account.environments) {
    auto registered = register_issuer(account.nit, environment.api_password, environment.public_key_der);
    if (!registered) return registered;
  }
  return {};
}

Task<http::Response> Simulator::handle(http::Request request) {
  const MhRoute* route = mh_route(request.path);
  if (!route) co_return co_await control_.serve(request);
  if (request.method != "POST") co_return wrong_method_response("POST");
  Call call = Call::read(route->service, request.headers.find("Authorization").value_or(""), request.body);
  co_return co_await front_.serve(std::move(call));
}

http::Response Simulator::refuse(http::Refusal refusal) {
  return error_response(http::status_of(refusal), cause_of(refusal));
}

}  // namespace sudte::simulator
