#include "operations/certification/certification.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "fiscal/types.hpp"
#include "lifecycle/state.hpp"
#include "operations/failure.hpp"

namespace sudte::operations {
namespace {

constexpr int kEventsOfEachKind = 5;
constexpr int kCauseOther = 5;  // CAT-005.
// It also tells a period of this command from one that a person declared.
constexpr std::string_view kContingencyReason = "Prueba de contingencia para la certificación del emisor";
constexpr Duration kVerdictPatience = std::chrono::minutes(2);
constexpr Duration kVerdictPollInterval{100};

lifecycle::Status status_in(const Json& document) {
  const auto status = lifecycle::kStatusName.parse(document["status"].text());
  if (!status) give_up("the gateway gave a document with the unknown status \"", document["status"].text(), "\"");
  return *status;
}

bool awaits_verdict(const Json& document) {
  return lifecycle::is_pending(status_in(document)) || document["invalidation"]["status"].text() == "pending";
}

bool needs_issuing(const Json& document) {
  return document.is_null() || !(awaits_verdict(document) || lifecycle::is_sealed(status_in(document)));
}

std::string words_of(const Json& mh) {
  std::string text = concat(mh["code"].text(), " ", mh["message"].text());
  for (const Json& observation : mh["observations"].elements()) text += " " + observation.text();
  return std::string(trimmed(text));
}

std::string path_of(const Json& document) { return "/v1/documents/" + document["id"].text(); }

// A key for one request about the document as it is now.
std::string key_for(const Json& document, std::string_view request) {
  return concat("certify-", request, "-", document["id"].text(), "-", document["version"].text());
}

class Certification {
 public:
  Certification(GatewayClient& gateway, const CertificationPlan& plan, const Clock& clock, const bool& is_interrupted,
                Progress& progress)
      : gateway_(gateway), plan_(plan), clock_(clock), is_interrupted_(is_interrupted), progress_(progress) {}

  void run() {
    const Json account = gateway_.get("/v1/account");
    if (account["environment"].text() != "test") give_up("that API key is not of the test environment");
    samples_ = Samples(!account["issuer"]["nrc"].is_null());
    const std::vector<std::string> types = issuable_types();
    end_own_contingency();
    if (const Json period = open_period(); !period.is_null()) {
      give_up("the contingency ", period["id"].text(), " is open, so nothing would reach MH: try when it has ended");
    }

    const auto deferrable = std::ranges::find_if(
        types, [](const std::string& type) { return fiscal::current(TypeCode(type)).abilities.allows_contingency; });
    const int events = plan_.count.value_or(kEventsOfEachKind);
    total_ = deferrable == types.end() ? events : 2 * events;
    for (const std::string& type : types) total_ += plan_.count.value_or(samples_.minimum_of(type));

    for (const std::string& type : types) {
      repeat(concat(type, " ", fiscal::current(TypeCode(type)).name), plan_.count.value_or(samples_.minimum_of(type)),
             [&](int number) { seal({type, type, number}); });
    }
    repeat("Invalidation events", events, [&](int number) { invalidate({"invalidation", types[0], number}); });
    if (deferrable == types.end()) {
      progress_.print("Contingency events: none, since these types cannot be issued in contingency");
    } else {
      repeat("Contingency events", events, [&](int number) { defer({"contingency", *deferrable, number}); });
    }
  }

 private:
  struct Step {
    std::string series;
    std::string type;
    int number = 0;
  };

  std::vector<std::string> issuable_types() const {
    std::vector<std::string> issuable;
    for (const fiscal::DocumentType* type : fiscal::current_types()) {
      if (samples_.has(type->code)) issuable.emplace_back(type->code);
    }
    if (plan_.wants_all) return issuable;
    for (const std::string& type : plan_.types) {
      if (samples_.has(type)) continue;
      give_up("an issuer with no NRC cannot issue the type ", type,
              ": give --types all, or some of these: ", joined(issuable, ","));
    }
    return plan_.types;
  }

  void repeat(const std::string& name, int times, const std::function<void(int)>& step) {
    for (int number = 1; number <= times; ++number) {
      progress_.show(name, done_++, total_);
      step(number);
    }
    progress_.print(concat(name, ": ", std::to_string(times), " sealed"));
  }

  Json seal(const Step& step) {
    const Json earlier = find(step);
    return await_seal(needs_issuing(earlier) ? issue(sale_for(step, earlier)) : is_manual_retry(earlier));
  }

  void invalidate(const Step& step) {
    Json document = seal(step);
    if (status_in(document) == lifecycle::Status::kInvalidated) return;
    const Json request = Json::object({{"reason", "rescinded"}, {"description", "Prueba de invalidación"}});
    document = await_verdict(gateway_.post(path_of(document) + "/invalidate", key_for(document, "void"), request));
    if (status_in(document) == lifecycle::Status::kInvalidated) return;
    give_up("MH refused to invalidate ", document["id"].text(), ": ", words_of(document["invalidation"]["mh"]));
  }

  // MH seals a contingency document only after the event that lists it, so that seal proves the event.
  void defer(const Step& step) {
    const Json earlier = find(step);
    const Json document =
        needs_issuing(earlier) ? issue_in_contingency(sale_for(step, earlier)) : is_manual_retry(earlier);
    if (await_seal(document)["contingency_id"].is_null()) {
      give_up("someone ended the contingency before ", document["id"].text(), " was issued: start another --run");
    }
  }

  Json issue_in_contingency(const Json& sale) {
    Json document;
    try {
      SystemRandom random;
      gateway_.post("/v1/contingencies", "certify-" + new_uuid(random),
                    Json::object({{"cause", kCauseOther}, {"reason", kContingencyReason}}));
      document = issue(sale);
    } catch (const std::runtime_error&) {
      end_own_contingency_or_warn();
      throw;
    }
    end_own_contingency_or_warn();
    return document;
  }

  void end_own_contingency_or_warn() try { end_own_contingency(); } catch (const std::runtime_error& cause) {
    give_up("a contingency may still be open in the test environment, until this command runs again: ", cause.what());
  }

  void end_own_contingency() {
    const Json period = open_period();
    if (period["reason"].text() != kContingencyReason) return;
    gateway_.post(concat("/v1/contingencies/", period["id"].text(), "/end"), "certify-end-" + period["id"].text());
  }

  Json open_period() {
    const Json latest = first_of("/v1/contingencies?limit=1");
    return latest["status"].text() == "open" ? latest : Json();
  }

  std::string external_id_of(const Step& step) const {
    return concat("certify-", std::to_string(plan_.run), "-", step.series, "-", std::to_string(step.number));
  }

  // The step's latest document, or null.
  Json find(const Step& step) {
    heed_interruption();
    return first_of("/v1/documents?limit=1&external_id=" + external_id_of(step));
  }

  Json first_of(const std::string& path) {
    const Json list = gateway_.get(path);
    return list["data"].elements().empty() ? Json() : list["data"].elements().front();
  }

  Json sale_for(const Step& step, const Json& rejected) {
    Json sale = samples_.sale(step.type, plan_.parties, step.number, clock_.now());
    sale.add("external_id", external_id_of(step));
    if (!rejected.is_null()) sale.add("replaces", rejected["id"]);
    if (const std::string type = samples_.original_type_of(step.type); !type.empty()) {
      // A note or a return counts its original among that type's documents, unless it serves an event.
      const Json original = seal({step.series == step.type ? type : step.series + "-original", type, step.number});
      sale.add("related", Json::Array{Json::object({{"document_id", original["id"]}})});
    }
    return sale;
  }

  Json issue(const Json& sale) {
    return gateway_.post("/v1/documents", concat(sale["external_id"].text(), "-", sale["replaces"].text()), sale);
  }

  // One that an earlier run left pending may be in a long wait, over a cause that has since been mended.
  Json is_manual_retry(const Json& document) {
    if (!lifecycle::is_pending(status_in(document))) return document;
    return gateway_.post(path_of(document) + "/retry", key_for(document, "retry"));
  }

  Json await_verdict(Json document) {
    const Instant deadline = clock_.now() + kVerdictPatience;
    while (awaits_verdict(document)) {
      heed_interruption();
      if (!document["attention"].is_null() || clock_.now() > deadline) {
        give_up("MH has given no verdict on ", document["id"].text(), ": ", words_of(document["mh"]), " ",
                document["attention"].text());
      }
      gateway_.pause(kVerdictPollInterval);
      document = gateway_.get(path_of(document));
    }
    return document;
  }

  Json await_seal(const Json& issued) {
    Json document = await_verdict(issued);
    if (lifecycle::is_sealed(status_in(document))) return document;
    give_up("MH rejected ", document["id"].text(), ", of type ", document["type"].text(), ": ",
            words_of(document["mh"]), " (mend the account, --customer or --supplier, and run this again)");
  }

  void heed_interruption() const {
    if (is_interrupted_) give_up("interrupted: the same command goes on from here");
  }

  GatewayClient& gateway_;
  const CertificationPlan& plan_;
  const Clock& clock_;
  const bool& is_interrupted_;
  Progress& progress_;
  Samples samples_;
  int64_t done_ = 0;
  int64_t total_ = 0;
};

}  // namespace

void certify(GatewayClient& gateway, const CertificationPlan& plan, const Clock& clock, const bool& is_interrupted,
             Progress& progress) {
  Certification(gateway, plan, clock, is_interrupted, progress).run();
}

}  // namespace sudte::operations
