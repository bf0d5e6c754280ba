#include "simulation/sales.hpp"

namespace sudte::simulation {
namespace {

constexpr int kMostAmendments = 3;
constexpr int kMostPolls = 7;

class Sale {
 public:
  Sale(World& world, Caller& caller, int number)
      : world_(world),
        caller_(caller),
        name_("venta " + std::to_string(number)),
        external_id_(world.chance(700) ? name_ : ""),
        is_tax_credit_(world.chance(150)),
        establishment_(world.chance(200) ? "S001" : "M001"),
        twin_ended_(world) {}

  Task<> live() {
    co_await sleep_for(world_, world_.up_to(20s));
    const bool is_bad = world_.chance(150);
    body_ = sale(is_bad).dump();
    key_ = caller_.new_key();
    first_posted_at_ = world_.now();
    co_await post_with_twin();
    if (document_.is_null()) co_return;

    if (is_pending(document_) && world_.chance(200)) co_await act("/retry", "");
    if (is_tax_credit_ && world_.chance(500)) co_await credit();
    // Most callers walk away, and leave the rest to the gateway.
    if (!is_bad && status() != "rejected" && world_.chance(650)) co_return;
    for (int round = 0; round < kMostAmendments; ++round) {
      co_await await_verdict();
      if (status() != "rejected" || world_.chance(150)) break;
      co_await amend();
    }
    if (status() != "accepted") co_return;
    Task<> last_act = world_.chance(500) ? invalidate() : post_again();
    co_await last_act;
  }

 private:
  Json sale(bool is_bad) const {
    const Json item =
        Json::object({{"description", concat(name_, is_bad ? kBadMark : "")}, {"quantity", 1}, {"unit_price", 10}});
    Json made = Json::object({{"type", is_tax_credit_ ? "03" : "01"},
                              {"external_id", external_id_},
                              {"establishment", establishment_},
                              {"items", Json::Array{item}}});
    if (!is_tax_credit_) return made;
    const Json address = Json::object({{"department", "06"}, {"district", "14"}, {"street", "Avenida 5 #6"}});
    made.add("customer", Json::object({{"name", "Cliente"},
                                       {"document_number", "06140303901033"},
                                       {"nrc", "7654321"},
                                       {"activity_code", "56101"},
                                       {"address", address}}));
    return made;
  }

  const std::string& status() const { return document_["status"].text(); }
  std::string path() const { return "/v1/documents/" + document_["id"].text(); }

  void adopt(const Heard& heard) {
    // A till that gave up no longer knows how its sale stands, and does nothing more about it.
    if (heard.status == 0 || !heard.document().is_null()) document_ = heard.document();
  }

  Task<> post_sale() {
    const Caller::Keys keys =
        !external_id_.empty() && world_.chance(200) ? Caller::Keys::kFreshEachTime : Caller::Keys::kOne;
    const Heard heard = co_await caller_.post("/v1/documents", key_, body_, keys);
    world_.require(heard.status == 0 || !heard.document().is_null(), name_,
                   " was refused: ", heard.body["detail"].text());
    adopt(heard);
  }

  Task<> post_as_twin() {
    co_await sleep_for(world_, world_.up_to(60ms));
    co_await post_sale();
    twin_ended_.notify();
  }

  Task<> post_with_twin() {
    if (world_.chance(250)) twin_.spawn(post_as_twin());
    co_await post_sale();
    if (twin_.size() > 0) co_await twin_ended_.wait();
  }

  Task<> act(std::string action, std::string body) {
    const Heard heard = co_await caller_.post(path() + action, caller_.new_key(), std::move(body));
    adopt(heard);
  }

  Task<> await_verdict() {
    for (int polls = 0; is_pending(document_) && polls < kMostPolls; ++polls) {
      co_await sleep_for(world_, 500ms * (1 << polls));
      const Heard heard = co_await caller_.get(path());
      world_.require(heard.status == 200, "promise 2: ", path(), " was mentioned, and is gone");
      adopt(heard);
    }
  }

  Task<> amend() {
    co_await sleep_for(world_, world_.up_to(world_.chance(200) ? 20s : 1s));
    Json amended = sale(world_.chance(200));
    if (world_.chance(600)) {
      world_.count("corrections");
      amended.add("notes", caller_.new_key());
      co_await act("/retry", amended.dump());
    } else if (!external_id_.empty() && world_.chance(300)) {
      // It is refused unless the rejection has lapsed.
      co_await issue(std::move(amended));
    } else {
      world_.count("replacements");
      amended.add("replaces", document_["id"]);
      co_await issue(std::move(amended));
    }
  }

  Task<> issue(Json body) {
    const Heard heard = co_await caller_.post("/v1/documents", caller_.new_key(), body.dump());
    adopt(heard);
  }

  Task<> credit() {
    const std::string note =
        concat(R"({"type": "05", "related": [{"document_id": ")", document_["id"].text(),
               R"("}], "items": [{"description": "nota de )", name_, R"(", "quantity": 1, "unit_price": 1}]})");
    co_await caller_.post("/v1/documents", caller_.new_key(), note);
  }

  Task<> invalidate() {
    const Json wrong = document_;
    Json request = Json::object({{"reason", "rescinded"}});
    if (world_.chance(300)) {
      name_ += " bis";  // This second seal is asked for.
      Json replacement = sale(false);
      replacement.add("replaces", wrong["id"]);
      co_await issue(std::move(replacement));
      co_await await_verdict();
      request = invalidation_for_error(document_["id"]);
      document_ = wrong;
    }
    co_await act("/invalidate", request.dump());
  }

  static Json invalidation_for_error(const Json& replacement_id) {
    return Json::object(
        {{"reason", "error"}, {"description", "Precio equivocado"}, {"replacement_id", replacement_id}});
  }

  // Past the life of its key, a sale is safe to post again only if it has an external_id.
  Task<> post_again() {
    co_await sleep_for(world_, world_.up_to(20s));
    if (world_.now() > first_posted_at_ + std::chrono::days(1)) {
      if (external_id_.empty()) co_return;
      world_.count("sales posted again days later");
    }
    co_await post_sale();
  }

  World& world_;
  Caller& caller_;
  std::string name_;
  std::string external_id_;
  bool is_tax_credit_;
  std::string establishment_;
  std::string key_;
  std::string body_;
  Instant first_posted_at_;
  Json document_;  // As last heard.
  Signal twin_ended_;
  TaskGroup twin_;
};

}  // namespace

Task<> live_sale(World& world, Caller& caller, int number) {
  Sale sale(world, caller, number);
  co_await sale.live();
}

Task<> declare_contingency(World& world, Caller& caller) {
  co_await sleep_for(world, world.up_to(15s));
  co_await caller.post("/v1/contingencies", caller.new_key(), R"({"cause": 3})");
  co_await sleep_for(world, world.up_to(10s));
  for (bool is_open = true; is_open;) {
    const Heard listed = co_await caller.get("/v1/contingencies");
    const Json::Array& periods = listed.body["data"].elements();
    is_open = !periods.empty() && periods.front()["declared"].is_true() && periods.front()["ended_at"].is_null();
    if (is_open)
      co_await caller.post(concat("/v1/contingencies/", periods.front()["id"].text(), "/end"), caller.new_key(), "");
  }
}

}  // namespace sudte::simulation
