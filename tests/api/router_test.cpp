#include "api/router.hpp"

#include <gmock/gmock.h>

#include <set>

#include "api/description.hpp"
#include "base/text.hpp"
#include "engine/accounts/audit.hpp"

namespace sudte::api {
namespace {

using testing::ElementsAre;

TEST(Router, GivesWhatEachPlaceholderStoodFor) {
  const Match match = find_route("GET", "/d/doc_1/abc/pdf");
  ASSERT_NE(match.route, nullptr);
  EXPECT_EQ(match.route->path, "/d/{id}/{token}/pdf");
  EXPECT_THAT(match.arguments, ElementsAre("doc_1", "abc"));
}

TEST(Router, NamesTheMethodsThatAPathHas) {
  const Match match = find_route("PUT", "/v1/webhooks/wh_1");
  EXPECT_EQ(match.route, nullptr);
  EXPECT_THAT(match.other_methods, ElementsAre("GET", "DELETE"));
}

TEST(Router, MatchesWholeSegmentsOnly) {
  for (const std::string_view path : {"", "/v1", "/v1/document", "/v1/documentss", "/v1/documents//json",
                                      "/v1/documents/doc_1/json/more", "//v1/documents", "v1/documents"}) {
    const Match match = find_route("GET", path);
    EXPECT_EQ(match.route, nullptr) << path;
    EXPECT_TRUE(match.other_methods.empty()) << path;
  }
}

TEST(Router, NoRouteHidesAnother) {
  for (const Route& route : all_routes()) EXPECT_EQ(find_route(route.method, route.path).route, &route) << route.path;
}

TEST(Router, EveryPostIsAuthenticatedAndCanBeResumed) {
  for (const Route& route : all_routes()) {
    if (route.method != "POST") continue;
    EXPECT_TRUE(route.path.starts_with("/v1/")) << route.path;
    // These write nothing, so they leave nothing to resume.
    const bool only_reads = route.path.ends_with("/preview") || route.path.ends_with("/doctor");
    EXPECT_EQ(route.resume == nullptr && !route.is_complete, only_reads) << route.path;
  }
}

TEST(Router, EveryRouteOfTheApiHasItsRolesAndEveryWriteItsAuditAction) {
  for (const Route& route : all_routes()) {
    ASSERT_EQ(route.permission != nullptr, route.path.starts_with("/v1/")) << route.method << " " << route.path;
    const bool writes = route.method == "DELETE" || route.resume != nullptr || route.is_complete;
    EXPECT_EQ(route.permission && !engine::description_of_action(route.permission->action).empty(), writes)
        << route.path;
  }
}

TEST(Router, HasExactlyTheRoutesOfTheOpenApiDescription) {
  std::set<std::string> served{"GET /metrics"};  // The gateway answers it, since it has a token of its own.
  for (const Route& route : all_routes()) served.insert(concat(route.method, " ", route.path));
  std::set<std::string> described;
  for (const auto& [path, operations] : openapi_description()["paths"].members()) {
    for (const auto& [method, operation] : operations.members())
      described.insert(concat(upper_case(method), " ", path));
  }
  EXPECT_THAT(described, testing::ContainerEq(served));
}

}  // namespace
}  // namespace sudte::api
