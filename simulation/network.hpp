#pragma once

#include <functional>
#include <map>

#include "hacienda/ministry.hpp"
#include "simulation/ledger.hpp"
#include "simulation/process.hpp"

namespace sudte::simulation {

inline constexpr Duration kMhTimeout = 2s;

// The way to MH, which loses requests and replies, and lets a request land long after its sender has given up.
class Network {
 public:
  using Landing = std::function<lifecycle::Reply()>;
  enum class Service { kSend, kQuery, kEvent };
  enum class Outage {
    kNone,
    kCut,    // No request leaves.
    kTotal,  // Some leave, and none arrives.
    kOfSends,
    kOfSendsAndEvents,
  };

  struct Call {
    Service service{};
    std::string type;  // Of a send, as is the code.
    std::string code;
  };

  Network(World& world, Ledger& ledger) : world_(world), ledger_(ledger) {}

  // `depart` is called if the request leaves, and gives what MH does if it lands.
  Task<lifecycle::Reply> call(Process& process, Call call, std::function<Landing()> depart);

  Ledger& ledger() { return ledger_; }
  // Those that will land within seconds; and those that wait for the calendar.
  bool has_requests_in_flight() const { return flights_.size() > days_late_; }
  bool has_sends_days_late() const { return days_late_ > 0; }
  // Moves the calendar, and lands the sends whose day has come.
  void leap_to(Instant instant);
  // Loses every request that is on its way, but the sends of those codes.
  void lose_all_but(const std::set<std::string>& codes);

  Outage outage = Outage::kNone;
  // MH gives this answer to every send of the account, or with `is_about_type`, of its créditos fiscales.
  std::optional<lifecycle::Reply> shared_fault;
  uint64_t sends = 0;
  uint64_t failed_queries = 0;

 private:
  enum class Fate { kNeverLeaves, kRequestLost, kReplyLost, kLandsLate, kNoVerdict, kSharedFault, kAnswered };

  struct Flight {
    std::string code;
    std::optional<Instant> due_on;
    std::function<void()> land;
  };

  Fate draw_fate(const Call& call);
  void launch(const Call& call, Fate fate, Duration took, std::function<void()> land_it);
  void land(uint64_t flight);

  World& world_;
  Ledger& ledger_;
  std::map<uint64_t, Flight> flights_;
  uint64_t launched_ = 0;
  size_t days_late_ = 0;
};

class NodeMinistry final : public hacienda::Ministry {
 public:
  NodeMinistry(Network& network, Process& process) : network_(network), process_(process) {}

  Task<lifecycle::Reply> send(const hacienda::Credential& credential, const hacienda::SignedMessage& document) override;
  Task<lifecycle::Reply> query(const hacienda::Credential& credential, const TypeCode& type,
                               const GenerationCode& generation_code) override;
  Task<lifecycle::Reply> invalidate(const hacienda::Credential& credential,
                                    const hacienda::SignedMessage& event) override;
  Task<lifecycle::Reply> announce(const hacienda::Credential& credential,
                                  const hacienda::SignedMessage& event) override;

 private:
  Network& network_;
  Process& process_;
};

}  // namespace sudte::simulation
