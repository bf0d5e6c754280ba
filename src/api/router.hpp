#pragma once

#include "api/route.hpp"

namespace sudte::api {

const Routes& all_routes();

struct Match {
  const Route* route = nullptr;
  std::vector<std::string> arguments;
  std::vector<std::string> other_methods;  // That the path has, when there is no route.
};

Match find_route(std::string_view method, std::string_view path);

}  // namespace sudte::api
