#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "store/tables/api_keys.hpp"

namespace sudte::api {

// Who may use one route under /v1. A route that has none serves nobody.
struct Permission {
  // A key of one establishment or till may use only a route that can be narrowed to it.
  enum class Reach { kAnyPlace, kWholeAccount };

  std::string_view method;
  std::string_view path;
  unsigned roles = 0;  // A bit for each store::Role.
  Reach reach{};
  std::string_view action;  // The audit's name for what it writes.
};

const Permission* find_permission(std::string_view method, std::string_view path);

// Why the key may not use the route, in Spanish.
std::optional<std::string> objection_to(const store::ApiKey& key, const Permission* permission);
// Those that it may use, each as "GET /v1/documents".
std::vector<std::string> routes_of(const store::ApiKey& key);

}  // namespace sudte::api
