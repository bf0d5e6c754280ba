#include "simulation/drills.hpp"

#include <array>

#include "simulation/back_office.hpp"
#include "simulation/sales.hpp"

namespace sudte::simulation {
namespace {

// A few waits of the longest kind, each with its calls.
constexpr Duration kTimeToReact = 5 * kRetryMax;

class Drill {
 public:
  Drill(World& world, Caller& caller, Network& network)
      : world_(world), caller_(caller), network_(network), ledger_(network.ledger()) {}

  Task<> first_sale_of_an_outage() {
    network_.outage = Network::Outage::kCut;
    const Json first = co_await sell();
    co_await expect(first, "contingency",
                    "the first sale of an outage never left, and did not become a contingency document");
    network_.outage = Network::Outage::kNone;
  }

  Task<> sends_fail_while_queries_work() {
    network_.outage = world_.chance(500) ? Network::Outage::kOfSends : Network::Outage::kOfSendsAndEvents;
    co_await sell();
    co_await sleep_for(world_, kTimeToReact);
    Json last;
    for (int sale = 0; sale < 6; ++sale) {
      last = co_await sell();
      world_.require(last["status"].text() == "contingency", "a sale was not issued in contingency while sends failed");
      co_await sleep_for(world_, kRetryMax / 2);
    }
    network_.outage = Network::Outage::kNone;
    co_await expect(last, "accepted", "a contingency went on though MH took sends again");
  }

  Task<> clock_set_back_during_a_wait() {
    network_.shared_fault = {.outcome = lifecycle::Outcome::kSignatureRefused};
    world_.after(500ms, [&world = world_] { world.set_calendar(world.now() - 1h); });
    world_.after(kTimeToReact, [&network = network_] { network.shared_fault.reset(); });
    const Json document = co_await sell();
    world_.require(is_pending(document), "a request outlasted its wait because the clock was set back");
    co_await sleep_for(world_, kTimeToReact);
  }

  Task<> bad_signature() {
    network_.shared_fault = {.outcome = lifecycle::Outcome::kSignatureRefused};
    for (int sale = 0; sale < 8; ++sale) co_await sell();
    const uint64_t before = network_.sends;
    co_await sleep_for(world_, 3 * kRetryMax);
    world_.require(network_.sends - before <= 8, "a fault of the whole account did not hold its documents back");
    network_.shared_fault.reset();
  }

  Task<> code_of_an_earlier_sale() {
    ledger_.has_next_code_sealed = true;
    const Json document = co_await sell();
    co_await expect(document, "accepted", "code 004 got no verdict");
  }

  Task<> replacement_that_comes_to_nothing() {
    const std::string name = "venta " + caller_.new_key();
    const auto post = [&](std::string_view mark, const Json& replaces) {
      Json sale = plain_sale(concat(name, mark));
      sale.add({{"external_id", name}, {"replaces", replaces}});
      return caller_.post("/v1/documents", caller_.new_key(), sale.dump());
    };
    const Json nothing;
    const Heard original = co_await post("", nothing);
    co_await expect(original.document(), "accepted", "a sale got no seal");
    const Heard replacement = co_await post(kBadMark, original.document()["id"]);
    co_await expect(replacement.document(), "rejected", "a bad replacement was not rejected");
    network_.leap_to(world_.now() + 25h);
    const Heard again = co_await post("", nothing);
    world_.require(again.body["code"].text() == "external-id-duplicado", "a lapsed replacement freed its sale's id");
  }

  Task<> rejected_event() {
    co_await caller_.post("/v1/contingencies", caller_.new_key(), R"({"cause": 3})");
    const Json document = co_await sell();
    ledger_.refuses_next_event = true;
    ledger_.announced_codes.clear();
    co_await end_declared_contingencies(caller_);
    co_await expect(document, "accepted", "a rejected event was not corrected");
    const std::vector<std::string>& codes = ledger_.announced_codes;
    world_.require(codes.size() == 2 && codes[0] == codes[1], "a rejected event was not corrected under its own code");
  }

  Task<> branch_with_a_wrong_clock() {
    co_await caller_.post("/v1/contingencies", caller_.new_key(), R"({"cause": 3, "establishment": "S001"})");
    const Json of_head_office = co_await sell();
    world_.require(of_head_office["contingency_id"].is_null(), "one establishment's contingency covered another");
    const std::string branch = "S001";
    co_await sell(branch, world_.now() + 2 * kTimeToReact);
    const Json on_time = co_await sell(branch);
    ledger_.refuses_future_events = true;
    co_await end_declared_contingencies(caller_);
    co_await expect(on_time, "accepted", "a till's wrong clock spoilt the event of the other sales");
    ledger_.refuses_future_events = false;
  }

 private:
  Task<Json> sell(std::string establishment = "M001", std::optional<Instant> issued_at = std::nullopt) {
    const std::string key = caller_.new_key();
    Json sale = plain_sale("venta " + key);
    sale.add("establishment", establishment);
    if (issued_at) sale.add("issued_at", rfc3339(*issued_at));
    const Heard heard = co_await caller_.post("/v1/documents", key, sale.dump());
    co_return heard.document();
  }

  Task<> expect(Json document, std::string status, std::string otherwise) {
    const Duration deadline = world_.elapsed() + kTimeToReact;
    while (document["status"].text() != status && world_.elapsed() < deadline) {
      co_await sleep_for(world_, 2s);
      Heard heard = co_await caller_.get("/v1/documents/" + document["id"].text());
      document = std::move(heard.body);
    }
    world_.require(document["status"].text() == status, otherwise);
  }

  World& world_;
  Caller& caller_;
  Network& network_;
  Ledger& ledger_;
};

}  // namespace

Task<> run_a_drill(World& world, Caller& caller, Network& network) {
  constexpr std::array kDrills{&Drill::first_sale_of_an_outage,
                               &Drill::sends_fail_while_queries_work,
                               &Drill::bad_signature,
                               &Drill::code_of_an_earlier_sale,
                               &Drill::rejected_event,
                               &Drill::branch_with_a_wrong_clock,
                               &Drill::clock_set_back_during_a_wait,
                               &Drill::replacement_that_comes_to_nothing};
  world.count("drills");
  Drill drill(world, caller, network);
  Task<> chosen = (drill.*kDrills.at(world.random.below(kDrills.size())))();
  co_await chosen;
}

}  // namespace sudte::simulation
