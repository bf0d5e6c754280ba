#pragma once

#include <functional>

#include "hacienda/ministry.hpp"
#include "simulation/ledger.hpp"
#include "simulation/process.hpp"

namespace sudte::simulation {

inline constexpr Duration kMhTimeout = 2s;

// The way to MH, which loses requests and replies, and lets a request land long after its sender has given up.
class Network {
 public:
  using Landing = std::function<lifecycle::Reply()>;

  Network(World& world, Ledger& ledger) : world_(world), ledger_(ledger) {}

  // `depart` is called if the request leaves, and gives what MH does if it lands.
  Task<lifecycle::Reply> call(Process& process, std::function<Landing()> depart);

  Ledger& ledger() { return ledger_; }
  bool has_requests_in_flight() const { return in_flight_ > 0; }

  bool is_down = false;

 private:
  enum class Fate { kNeverLeaves, kRequestLost, kReplyLost, kLandsLate, kNoVerdict, kAnswered };

  Fate draw_fate();

  World& world_;
  Ledger& ledger_;
  int in_flight_ = 0;
};

class NodeMinistry final : public hacienda::Ministry {
 public:
  NodeMinistry(Network& network, Process& process) : network_(network), process_(process) {}

  Task<lifecycle::Reply> send(const hacienda::Credential& credential, const hacienda::Parcel& document) override;
  Task<lifecycle::Reply> query(const hacienda::Credential& credential, const std::string& type,
                               const std::string& generation_code) override;
  Task<lifecycle::Reply> invalidate(const hacienda::Credential& credential, const hacienda::Parcel& event) override;
  Task<lifecycle::Reply> announce(const hacienda::Credential& credential, const hacienda::Parcel& event) override;

 private:
  Network& network_;
  Process& process_;
};

}  // namespace sudte::simulation
