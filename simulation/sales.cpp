#include "simulation/sales.hpp"

namespace sudte::simulation {
namespace {

constexpr int kMostAmendments = 3;
constexpr int kMostPolls = 7;
// A restored store looks this far along a sale's series of codes.
constexpr size_t kMostDocumentsLostByRestore = 4;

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
    is_bad_ = world_.chance(150);
    body_ = sale(is_bad_).dump();
    key_ = caller_.new_key();
    first_posted_at_ = world_.now();
    co_await post_with_twin();
    if (is_tax_credit_ && !document_.is_null() && world_.chance(500)) co_await credit();
    co_await follow_up();
    if (world_.plans_restore && world_.chance(700)) co_await repeat_after_restore();
  }

 private:
  Task<> follow_up() {
    if (is_pending(document_) && world_.chance(200)) co_await act("/retry", "");
    if (is_pending(document_) && world_.chance(120)) co_await discard();
    // Most callers walk away, and leave the rest to the gateway.
    if (!is_bad_ && !has_failed() && world_.chance(650)) co_return;
    co_await see_to_a_seal();
    if (status() != "accepted") co_return;
    if (world_.chance(150)) co_await refund_in_parts();
    if (world_.chance(250)) co_await replace_sealed();
    if (status() == "accepted" && world_.chance(250)) co_await reissue();
    if (status() == "accepted" && world_.chance(400)) co_await act("/invalidate", R"({"reason": "rescinded"})");
    if (world_.chance(500)) co_await post_again();
  }

  Task<> see_to_a_seal() {
    for (int round = 0; round < kMostAmendments; ++round) {
      co_await await_verdict();
      if (!has_failed() || world_.chance(150)) break;
      co_await amend();
    }
  }

  Task<> repeat_after_restore() {
    while (world_.plans_restore && !world_.is_restored) co_await sleep_for(world_, 1s);
    co_await sleep_for(world_, world_.up_to(8s));
    // It goes on from whatever it last heard, or from the start.
    if (!has_failed() || world_.chance(500)) co_await post_sale();
    co_await see_to_a_seal();
  }

  Json sale(bool is_bad) const {
    Json made = plain_sale(concat(name_, is_bad ? kBadMark : ""));
    made.add({{"external_id", external_id_}, {"establishment", establishment_}});
    if (!is_tax_credit_) return made;
    made.set("type", "03");
    made.add("customer", taxpayer());
    return made;
  }

  static Json taxpayer() {
    return Json::object(
        {{"name", "Cliente"},
         {"document_number", "06140303901033"},
         {"nrc", "7654321"},
         {"activity_code", "56101"},
         {"address", Json::object({{"department", "06"}, {"district", "14"}, {"street", "Avenida 5 #6"}})}});
  }

  const std::string& status() const { return document_["status"].text(); }
  bool has_failed() const { return status() == "rejected" || status() == "discarded"; }
  bool may_issue_more() const {
    return !world_.plans_restore || world_.is_restored || issued_.size() < kMostDocumentsLostByRestore;
  }
  std::string path() const { return "/v1/documents/" + document_["id"].text(); }

  void adopt(const Heard& heard) {
    // A till that gave up no longer knows how its sale stands, and does nothing more about it.
    const bool is_over = heard.status == 0 || heard.status == 404 || heard.body["code"].text() == "venta-ya-sellada";
    if (is_over || !heard.document().is_null()) document_ = heard.document();
    if (!document_.is_null()) issued_.insert(document_["id"].text());
    if (heard.body["code"].text() == "venta-ya-sellada") world_.count("lost sales that MH was found to hold");
  }

  Task<> post_sale() {
    // Past the life of its key, a sale is safe to post again only if it has an external_id.
    if (external_id_.empty() && world_.now() > first_posted_at_ + std::chrono::days(29)) co_return;
    const Caller::Keys keys =
        !external_id_.empty() && world_.chance(200) ? Caller::Keys::kFreshEachTime : Caller::Keys::kOne;
    const Heard heard = co_await caller_.post("/v1/documents", key_, body_, keys);
    world_.require(heard.status == 0 || !heard.document().is_null() || heard.body["code"].text() == "venta-ya-sellada",
                   name_, " was refused: ", heard.body["detail"].text());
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
      world_.require(heard.status == 200 || world_.is_restored, "promise 2: ", path(), " was mentioned, and is gone");
      adopt(heard);
    }
  }

  Task<> discard() {
    world_.count("discards");
    co_await act("/discard", "");
  }

  Task<> amend() {
    co_await sleep_for(world_, world_.up_to(world_.chance(200) ? 20s : 1s));
    if (status() == "rejected" && world_.chance(600)) {
      world_.count("corrections");
      is_tax_credit_ = document_["type"].text() == "03";
      Json corrected = sale(world_.chance(200));
      corrected.add("notes", caller_.new_key());
      co_await act("/retry", corrected.dump());
      co_return;
    }
    if (status() == "rejected" && world_.chance(200)) co_await discard();
    if (!has_failed()) co_return;
    if (world_.chance(300)) is_tax_credit_ = !is_tax_credit_;
    Json amended = sale(world_.chance(200));
    // With no `replaces`, it is refused unless the document is discarded or its rejection has lapsed.
    if (external_id_.empty() || world_.chance(700)) {
      world_.count("replacements");
      amended.add("replaces", document_["id"]);
    }
    co_await issue(std::move(amended));
  }

  Task<> issue(Json body) {
    if (!may_issue_more()) co_return;
    const Heard heard = co_await caller_.post("/v1/documents", caller_.new_key(), body.dump());
    adopt(heard);
  }

  Task<> credit() {
    const std::string note =
        concat(R"({"type": "05", "related": [{"document_id": ")", document_["id"].text(),
               R"("}], "items": [{"description": "nota de )", name_, R"(", "quantity": 1, "unit_price": 1}]})");
    co_await caller_.post("/v1/documents", caller_.new_key(), note);
  }

  Task<> refund(std::string name) {
    Json body = Json::object({{"external_id", name}, {"notes", name}});
    if (world_.chance(700))
      body.add("lines", Json::Array{Json::object({{"line", 1}, {"quantity", world_.chance(300) ? 2 : 1}})});
    const Caller::Keys keys = world_.chance(200) ? Caller::Keys::kFreshEachTime : Caller::Keys::kOne;
    co_await caller_.post(path() + "/refund", caller_.new_key(), body.dump(), keys);
  }

  Task<> refund_at_another_till() {
    co_await refund(concat(kRefundMark, "en otra caja de ", name_));
    twin_ended_.notify();
  }

  // They may ask for more than there is, and two may ask at once.
  Task<> refund_in_parts() {
    if (world_.chance(500)) twin_.spawn(refund_at_another_till());
    for (int part = 1; part <= 2; ++part) co_await refund(concat(kRefundMark, std::to_string(part), " de ", name_));
    if (twin_.size() > 0) co_await twin_ended_.wait();
  }

  // As the other type. Nobody invalidates the original: that is the gateway's to do.
  Task<> reissue() {
    const Json original = document_;
    for (int round = 0; round < 2 && may_issue_more(); ++round) {
      const Json body = Json::object({{"type", original["type"].text() == "03" ? "01" : "03"},
                                      {"customer", taxpayer()},
                                      {"notes", concat("cambio", world_.chance(350) ? kBadMark : "")}});
      const Heard heard = co_await caller_.post(concat("/v1/documents/", original["id"].text(), "/reissue"),
                                                caller_.new_key(), body.dump());
      adopt(heard);
      if (document_["replaces"] != original["id"]) co_return;
      world_.count("reissues");
      world_.require(document_["total"] == original["total"], "the reissue of ", name_, " changed its total");
      co_await await_verdict();
      if (status() != "rejected" || world_.chance(600)) break;
    }
    if (world_.chance(500)) co_await see_to_a_seal();
  }

  // The replacement may be rejected, and then mended, discarded or left to lapse.
  Task<> replace_sealed() {
    world_.count("replacements of sealed documents");
    const Json wrong = document_;
    Json replacement = sale(world_.chance(400));
    replacement.add("replaces", wrong["id"]);
    co_await issue(std::move(replacement));
    co_await await_verdict();
    if (world_.chance(500)) co_await see_to_a_seal();
    if (status() == "rejected" && world_.chance(400)) co_await discard();
    if (status() != "accepted" || document_["id"] == wrong["id"] || world_.chance(200)) co_return;
    const std::string request = invalidation_for_error(document_["id"]).dump();
    co_await caller_.post(concat("/v1/documents/", wrong["id"].text(), "/invalidate"), caller_.new_key(), request);
  }

  static Json invalidation_for_error(const Json& replacement_id) {
    return Json::object(
        {{"reason", "error"}, {"description", "Precio equivocado"}, {"replacement_id", replacement_id}});
  }

  Task<> post_again() {
    co_await sleep_for(world_, world_.up_to(20s));
    if (world_.now() > first_posted_at_ + std::chrono::days(1)) world_.count("sales posted again days later");
    if (external_id_.empty() || world_.chance(500)) {
      co_await post_sale();
    } else {
      co_await issue(sale(false));
    }
  }

  World& world_;
  Caller& caller_;
  std::string name_;
  std::string external_id_;
  bool is_tax_credit_;
  bool is_bad_ = false;
  std::string establishment_;
  std::string key_;
  std::string body_;
  Instant first_posted_at_;
  Json document_;  // As last heard.
  std::set<std::string> issued_;
  Signal twin_ended_;
  TaskGroup twin_;
};

}  // namespace

Task<> live_sale(World& world, Caller& caller, int number) {
  Sale sale(world, caller, number);
  co_await sale.live();
}

Json plain_sale(const std::string& name) {
  const Json item = Json::object({{"description", name}, {"quantity", kUnitsSold}, {"unit_price", "3.335"}});
  return Json::object({{"type", "01"}, {"items", Json::Array{item}}});
}

}  // namespace sudte::simulation
