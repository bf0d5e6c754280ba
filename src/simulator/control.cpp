#include "simulator/control.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "signing/certificate.hpp"
#include "simulator/shape.hpp"

namespace sudte::simulator {
namespace {

http::Response json_response(int status, const Json& body) {
  http::Response response{.status = status, .body = body.pretty()};
  if (!response.body.ends_with('\n')) response.body += '\n';
  response.headers.add("Content-Type", "application/json");
  return response;
}

// A GET gives its members in the query, and any other method in the body, whatever its content type.
Order order_of(const http::Request& request) {
  Json members = Json::object();
  bool legible = true;
  for (const auto& [name, value] : request.query.all) {
    legible = legible && is_utf8(name);
    if (legible) members.add(name, value);
  }
  const bool reads_query = request.method == "GET";
  Order order = reads_query ? Order(std::move(members)) : Order::from_body(request.body);
  if (!legible) order.complain("the query is not UTF-8");
  if (!reads_query && !request.query.all.empty()) order.complain("give the members in a JSON body, not in the query");
  return order;
}

Json describe(const Fault& fault) {
  return Json::object({{"fault", name_of(fault.kind)},
                       {"service", name_of(fault.service)},
                       {"type", Json::or_null(fault.type)},
                       {"contains", Json::or_null(fault.contains)},
                       {"skip", fault.skip},
                       {"times", fault.times}});
}

Json describe(const SealedDocument& document) {
  return Json::object({
      {"generation_code", document.generation_code.view()},
      {"control_number", Json::or_null(document.control_number.view())},
      {"type", document.type->code},
      {"nit", document.nit.view()},
      {"environment", document.environment.view() == "00" ? "test" : "production"},
      {"seal", document.seal()},
      {"total", Decimal::scaled(document.total_cents, 2).fixed(2)},
      {"description", Json::or_null(document.description)},
      {"jws_sha256", hex(document.jws_sha256.view())},
      {"deferred", document.deferred},
      {"invalidated", document.invalidated},
  });
}

Json describe(const LoggedCall& call) {
  return Json::object({
      {"number", call.number},
      {"at", rfc3339(call.arrived_at)},
      {"service", name_of(call.service)},
      {"generation_code", Json::or_null(call.generation_code)},
      {"jws_sha256", Json::or_null(hex(call.jws_sha256))},
      {"fault", Json::or_null(call.fault)},
      {"status", call.status},
      {"code", Json::or_null(call.code)},
  });
}

std::string_view code_of(const SealedDocument& document) { return document.generation_code.view(); }
std::string_view code_of(const LoggedCall& call) { return call.generation_code; }

template <class Row>
Result<Json> page_of(const std::deque<Row>& rows, Order& order) {
  constexpr int64_t kLargestPage = 10'000;
  order.allow_only({"generation_code", "offset", "limit"});
  const std::string code = upper_case(order.text("generation_code", ""));
  int64_t to_skip = order.integer("offset", 0, 1'000'000'000, 0);
  const int64_t limit = order.integer("limit", 1, kLargestPage, kLargestPage);
  if (const auto sound = order.outcome(); !sound) return fail(sound.error());

  Json::Array data;
  bool has_more = false;
  for (const Row& row : rows) {
    if ((!code.empty() && code_of(row) != code) || to_skip-- > 0) continue;
    has_more = std::ssize(data) == limit;
    if (has_more) break;
    data.push_back(describe(row));
  }
  return Json::object({{"data", std::move(data)}, {"has_more", has_more}});
}

}  // namespace

http::Response error_response(int status, std::string_view message) {
  return json_response(status, Json::object({{"error", message}}));
}

http::Response wrong_method_response(std::string_view allowed) {
  http::Response response = error_response(405, concat("this route takes ", allowed));
  response.headers.add("Allow", std::string(allowed));
  return response;
}

Task<http::Response> Control::serve(const http::Request& request) {
  struct Route {
    std::string_view method;
    std::string_view path;
    Result<Json> (Control::*handle)(Order&);
    bool releases = false;
  };
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/simulator", &Control::state},
      {"GET", "/simulator/ledger", &Control::list_ledger},
      {"GET", "/simulator/calls", &Control::list_calls},
      {"POST", "/simulator/off", &Control::switch_off},
      {"POST", "/simulator/on", &Control::switch_on},
      {"POST", "/simulator/latency", &Control::set_latency},
      {"POST", "/simulator/rejected-queries", &Control::set_rejected_queries},
      {"POST", "/simulator/faults", &Control::add_fault},
      {"DELETE", "/simulator/faults", &Control::clear_faults},
      {"POST", "/simulator/release", &Control::state, true},
      {"DELETE", "/simulator/tokens", &Control::revoke_tokens},
      {"POST", "/simulator/issuers", &Control::register_issuer},
      {"POST", "/simulator/used-numbers", &Control::use_number},
  });

  std::string_view path = request.path;
  if (path.ends_with('/')) path.remove_suffix(1);
  std::vector<std::string> methods;
  std::vector<std::string> others;
  for (const Route& route : kRoutes) {
    if (route.path == path && route.method == request.method) {
      Order order = order_of(request);
      if (route.releases && state(order)) co_await front_.release();
      const Result<Json> result = (this->*route.handle)(order);
      co_return result ? json_response(200, *result) : error_response(400, result.error().message);
    }
    if (route.path == path) methods.emplace_back(route.method);
    others.push_back(concat(route.method, " ", route.path));
  }
  if (methods.empty())
    co_return error_response(404, concat("no such route: besides MH's there are ", joined(others, ", ")));
  co_return wrong_method_response(joined(methods, ", "));
}

template <class Change>
Result<Json> Control::carry_out(const Order& order, Change change) {
  return order.outcome().map(change).map([this] { return describe_state(); });
}

Json Control::describe_state() {
  const Ledger& ledger = ministry_.ledger();
  Json::Array faults;
  for (const Fault& fault : front_.faults().pending()) faults.push_back(describe(fault));
  return Json::object({
      {"on", front_.is_on()},
      {"latency", Decimal::scaled(front_.latency().count(), 3)},
      {"rejected_queries", kRejectedQueriesName(ministry_.rejected_queries())},
      {"faults", std::move(faults)},
      {"held", front_.held()},
      {"issuers", ministry_.issuers().nits()},
      {"calls", front_.calls().total()},
      {"sealed", ledger.documents().size()},
      {"invalidated", ledger.counts().invalidated},
      {"events", ledger.counts().contingency_events},
  });
}

Result<Json> Control::state(Order& order) {
  order.allow_only({});
  return carry_out(order, [] {});
}

Result<Json> Control::switch_off(Order& order) {
  order.allow_only({});
  return carry_out(order, [this] { front_.switch_on(false); });
}

Result<Json> Control::switch_on(Order& order) {
  order.allow_only({});
  return carry_out(order, [this] { front_.switch_on(true); });
}

Result<Json> Control::set_latency(Order& order) {
  order.allow_only({"seconds"});
  const Duration latency = order.seconds("seconds");
  return carry_out(order, [&] { front_.set_latency(latency); });
}

Result<Json> Control::set_rejected_queries(Order& order) {
  order.allow_only({"answer"});
  const auto answer = kRejectedQueriesName.parse(lower_case(order.text("answer")));
  if (!answer) order.complain("'answer' must be not_found or repeat");
  return carry_out(order, [&] { ministry_.set_rejected_queries(*answer); });
}

Result<Json> Control::add_fault(Order& order) {
  return Fault::read(order).and_then([this](Fault fault) { return front_.faults().add(std::move(fault)); }).map([this] {
    return describe_state();
  });
}

Result<Json> Control::clear_faults(Order& order) {
  order.allow_only({"contains"});
  const std::string contains = order.text("contains", "");
  return carry_out(order, [&] { front_.faults().clear(contains); });
}

Result<Json> Control::revoke_tokens(Order& order) {
  order.allow_only({});
  return carry_out(order, [this] { ministry_.issuers().revoke_tokens(); });
}

Result<Json> Control::register_issuer(Order& order) {
  order.allow_only({"nit", "api_password", "certificate", "certificate_password", "replace"});
  const std::string nit = order.text("nit");
  const std::string api_password = order.text("api_password");
  const std::string xml = order.text("certificate");
  const std::string certificate_password = order.text("certificate_password");
  const Registration registration = order.flag("replace") ? Registration::kReplace : Registration::kAdd;
  return order.outcome()
      .and_then([&] {
        return signing::Certificate::open(xml, certificate_password).map_error([](Error error) { return error; });
      })
      .and_then([&](const auto& certificate) {
        return ministry_.issuers().add(nit, api_password, certificate->public_key(), registration);
      })
      .map([this] { return describe_state(); });
}

Result<Json> Control::use_number(Order& order) {
  order.allow_only({"nit", "control_number", "environment", "year"});
  const Result<std::string> nit = read_nit(order.text("nit"));
  if (!nit) order.complain(nit.error().message);
  const std::string control_number = upper_case(order.text("control_number"));
  if (!is_control_number(control_number))
    order.complain("'control_number' must be like DTE-01-M001P001-000000000000001");
  const std::string environment = lower_case(order.text("environment", "test"));
  if (!is_one_of(environment, {"test", "production"})) order.complain("'environment' must be test or production");
  const auto year = static_cast<int>(order.integer("year", 2000, 9999, local_year(clock_.now())));
  return carry_out(order, [&] {
    ministry_.ledger().use_number({.environment = environment == "test" ? "00" : "01",
                                   .nit = *nit,
                                   .year = year,
                                   .control_number = control_number});
  });
}

Result<Json> Control::list_ledger(Order& order) { return page_of(ministry_.ledger().documents(), order); }

Result<Json> Control::list_calls(Order& order) { return page_of(front_.calls().latest(), order); }

}  // namespace sudte::simulator
