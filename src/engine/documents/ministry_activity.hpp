#pragma once

#include <map>

#include "engine/services.hpp"

namespace sudte::engine {

// What this node has lately heard from MH, for each scope.
class MinistryActivity {
 public:
  explicit MinistryActivity(const Services& services) : services_(services) {}

  void note_send(store::ScopeId scope, const lifecycle::Reply& reply) {
    if (reply.is_answer()) activity_[scope].send_answered_at = services_.clock.now();
  }

  void note_query(store::ScopeId scope, bool is_answered, Instant began) {
    const Instant now = services_.clock.now();
    const bool timed_out = !is_answered && now - began >= services_.settings.mh_timeout / 2;
    activity_[scope].query_timed_out_at = timed_out ? now : Instant();
  }

  Instant send_answered_at(store::ScopeId scope) { return activity_[scope].send_answered_at; }

  // Whether a query would only keep its caller waiting, as the last one did.
  bool are_queries_timing_out(store::ScopeId scope) {
    const Duration age = services_.clock.now() - activity_[scope].query_timed_out_at;
    return age >= Duration::zero() && age < services_.settings.retry_max + services_.settings.mh_timeout;
  }

 private:
  struct Activity {
    Instant send_answered_at;
    Instant query_timed_out_at;
  };

  const Services& services_;
  std::map<store::ScopeId, Activity> activity_;
};

}  // namespace sudte::engine
