#pragma once

#include "simulation/caller.hpp"

namespace sudte::simulation {

// The sales of a run, and the faults that last longer than one step. Those of one step come from World::odds.
class Storm {
 public:
  Storm(World& world, const Installation& installation, Database& database, Network& network, Auditor& auditor,
        Cluster& cluster, Caller& caller)
      : world_(world),
        installation_(installation),
        database_(database),
        network_(network),
        auditor_(auditor),
        cluster_(cluster),
        caller_(caller) {}

  // Ends when the faults have. Callers may still be at work.
  Task<> blow();

  // A paused node may still hold a request whose caller has given up.
  bool is_quiet() const { return cluster_.is_idle() && !network_.has_requests_in_flight(); }
  bool has_callers() const { return callers_.size() > 0; }

 private:
  void begin();
  Task<> outage();
  Task<> shared_fault();
  Task<> database_crash();
  Task<> leap();
  Task<> clock_set_back();
  Task<> lose_the_store();
  void restore();

  World& world_;
  const Installation& installation_;
  Database& database_;
  Network& network_;
  Auditor& auditor_;
  Cluster& cluster_;
  Caller& caller_;
  TaskGroup callers_;
  TaskGroup faults_;
};

}  // namespace sudte::simulation
