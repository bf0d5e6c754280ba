#include "simulation/back_office.hpp"

namespace sudte::simulation {
namespace {

Task<Heard> act_on(Caller& caller, std::string id, std::string action, std::string body = {}) {
  return caller.post(concat("/v1/documents/", id, "/", action), caller.new_key(), std::move(body));
}

Task<> rescind(Caller& caller, std::string id) {
  const std::string request = R"({"reason": "rescinded"})";
  const Heard heard = co_await act_on(caller, id, "invalidate", request);
  // The refusal names a note that must go first.
  const std::string& detail = heard.body["detail"].text();
  const size_t note = detail.find("doc_");
  if (heard.status != 409 || note == std::string::npos) co_return;
  const std::string note_id = detail.substr(note, id.size());
  co_await act_on(caller, note_id, "discard");
  co_await act_on(caller, note_id, "invalidate", request);
}

}  // namespace

Task<> declare_contingency(World& world, Caller& caller) {
  co_await sleep_for(world, world.up_to(15s));
  const std::string declaration = world.chance(300) ? R"({"cause": 3, "establishment": "S001"})" : R"({"cause": 3})";
  co_await caller.post("/v1/contingencies", caller.new_key(), declaration);
  co_await sleep_for(world, world.up_to(10s));
  co_await end_declared_contingencies(caller);
}

Task<> end_declared_contingencies(Caller& caller) {
  for (bool was_open = true; was_open;) {
    was_open = false;
    const Json::Array periods = co_await caller.whole_list("/v1/contingencies");
    for (const Json& period : periods) {
      if (!period["declared"].is_true() || !period["ended_at"].is_null()) continue;
      was_open = true;
      co_await caller.post(concat("/v1/contingencies/", period["id"].text(), "/end"), caller.new_key(), "");
    }
  }
}

Task<bool> attend_to_warnings(World& world, Caller& caller) {
  http::Fields filter;
  filter.add("needs_attention", "true");
  const Json::Array documents = co_await caller.whole_list("/v1/documents", std::move(filter));
  bool has_acted = false;
  for (const Json& document : documents) {
    const std::string& code = document["attention_code"].text();
    if (document["status"].text() != "accepted") continue;
    if (code != "invalidation_in_doubt") {
      const Heard heard = co_await act_on(caller, document["id"].text(), "acknowledge");
      if (heard.status == 200 || (code != "replaced" && code != "duplicate_stands")) continue;
    }
    world.count("invalidations that were left to a person");
    co_await rescind(caller, document["id"].text());
    has_acted = true;
  }
  co_return has_acted;
}

}  // namespace sudte::simulation
