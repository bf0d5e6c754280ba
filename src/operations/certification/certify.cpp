#include "operations/certification/certify.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "operations/failure.hpp"

namespace sudte::operations {
namespace {

constexpr Duration kCertificationPollInterval{100};

std::string name_of_step(const Json& step) {
  if (step["kind"].text() == "documents") return concat(step["type"].text(), " ", step["name"].text());
  return step["kind"].text() == "invalidations" ? "Invalidation events" : "Contingency events";
}

}  // namespace

void certify(GatewayClient& gateway, const Json& request, const bool& is_interrupted, Progress& progress) {
  const std::string path = "/v1/account/certification";
  SystemRandom random;
  Json state = gateway.post(path, "certify-" + new_uuid(random), request);
  for (size_t told = 0;; state = gateway.get(path)) {
    const Json::Array& steps = state["steps"].elements();
    for (; told < steps.size() && steps[told]["done"] == steps[told]["total"]; ++told) {
      progress.print(concat(name_of_step(steps[told]), ": ", steps[told]["total"].text(), " sealed"));
    }
    if (told >= steps.size()) break;
    if (state["status"].text() == "stopped") give_up("the certification stopped: ", state["reason"].text());
    progress.show(name_of_step(steps[told]), state["done"].integer(), state["total"].integer());
    if (is_interrupted) {
      gateway.post(path + "/stop", "certify-" + new_uuid(random));
      give_up("interrupted: the same command goes on from here");
    }
    gateway.pause(kCertificationPollInterval);
  }
  if (state["steps"].elements().back()["kind"].text() != "contingencies") {
    progress.print("Contingency events: none, since these types cannot be issued in contingency");
  }
}

}  // namespace sudte::operations
