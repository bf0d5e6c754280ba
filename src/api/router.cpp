#include "api/router.hpp"

#include <algorithm>

#include "api/routes/routes.hpp"

namespace sudte::api {
namespace {

// Takes the first segment off a path, with the slash before it.
std::string_view take_segment(std::string_view& path) {
  const std::string_view segment = path.substr(0, path.find('/', 1));
  path.remove_prefix(segment.size());
  return segment;
}

std::optional<std::vector<std::string>> arguments_of(std::string_view pattern, std::string_view path) {
  std::vector<std::string> arguments;
  while (!pattern.empty() && !path.empty()) {
    const std::string_view wanted = take_segment(pattern);
    const std::string_view given = take_segment(path);
    if (wanted.starts_with("/{") && given.size() > 1) {
      arguments.emplace_back(given.substr(1));
    } else if (wanted != given) {
      return std::nullopt;
    }
  }
  return pattern.empty() && path.empty() ? std::optional(std::move(arguments)) : std::nullopt;
}

}  // namespace

const Routes& all_routes() {
  static const Routes routes = [] {
    Routes all;
    for (const auto group :
         {document_routes, document_list_routes, file_routes,          contingency_routes,    webhook_routes,
          event_routes,    catalog_routes,       document_type_routes, report_routes,         import_routes,
          received_routes, month_routes,         saved_routes,         batch_routes,          day_routes,
          account_routes,  audit_routes,         accounts_routes,      administration_routes, public_routes,
          console_routes}) {
      std::ranges::copy(group(), std::back_inserter(all));
    }
    for (Route& route : all) route.permission = find_permission(route.method, route.path);
    return all;
  }();
  return routes;
}

Match find_route(std::string_view method, std::string_view path) {
  Match match;
  for (const Route& route : all_routes()) {
    auto arguments = arguments_of(route.path, path);
    if (arguments && route.method == method) return {&route, std::move(*arguments)};
    if (arguments) match.other_methods.emplace_back(route.method);
  }
  return match;
}

}  // namespace sudte::api
