#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <unordered_map>

#include "engine/accounts/tenants.hpp"
#include "engine/verdict_answer.hpp"
#include "lifecycle/step.hpp"
#include "store/tables/document.hpp"
#include "store/tables/jobs.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::engine {

// The call that a sale's own commit has recorded, with all that it needs, which saves reading it back.
struct FirstCall {
  std::shared_ptr<const Tenant> tenant;
  store::Document document;
  store::Signed content;
  lifecycle::Action action{};
  std::shared_ptr<VerdictAnswer> answer;
};

// A job, while this node runs it.
struct Run {
  store::Job job;
  bool is_leased = false;        // To this node. Otherwise the run must check that no other node has it.
  bool has_slot = true;          // Without one it calls nobody, and puts the job back in its queue.
  bool is_manual_retry = false;  // A caller wants an attempt now.
  bool again = false;            // It was asked for while it ran.
  std::optional<FirstCall> first_call;
};

Duration lease_length(store::JobKind kind, const Settings& settings);

// Runs the stored jobs that are due, within a bound for each lane and for each kind. A job runs once at a time on one
// node. Leases keep nodes from repeating each other's work, but safety never rests on them.
class Scheduler {
 public:
  // It reschedules or deletes its job. If it throws, it is called again later.
  using Handler = std::function<Task<>(Run&)>;

  // A lane's slot, for a job that is about to be made.
  class Slot {
   public:
    Slot(Scheduler& scheduler, std::string lane) : scheduler_(&scheduler), lane_(std::move(lane)) {}
    Slot(Slot&& other) noexcept : scheduler_(std::exchange(other.scheduler_, nullptr)), lane_(std::move(other.lane_)) {}
    Slot& operator=(Slot&&) = delete;
    ~Slot() {
      if (scheduler_ != nullptr) scheduler_->free_slot(lane_);
    }

   private:
    Scheduler* scheduler_;
    std::string lane_;
  };

  Scheduler(const Services& services, Handler handler)
      : services_(services), handler_(std::move(handler)), work_(services.executor), idle_(services.executor) {}

  void start() { tasks_.spawn(keep_polling()); }
  Task<> stop(Duration at_most);

  // Starts the job without waiting for it to be due, or joins its run.
  void run_now(Run run);
  // Nothing if the lane is full, or has a queue.
  std::optional<Slot> reserve(const std::string& lane);
  void run_in(Slot slot, Run run);
  void expect_work(Instant due_at);
  bool is_running(const std::string& subject) const { return running_.contains(subject); }

 private:
  struct Quota {
    std::string lane;
    size_t slots = 0;
  };

  Task<> keep_polling();
  Task<> poll();
  Task<> claim(const std::vector<Quota>& quotas);
  void launch(Run run);
  Task<> run_to_end(Run& run);

  bool has_slot_for(const std::string& lane) const { return free_slots(lane) > 0 && !crowded_.contains(lane); }
  void free_slot(const std::string& lane);
  size_t free_slots(const std::string& lane) const;
  void take_slots(const std::string& lane, size_t count);
  void return_slots(const std::string& lane, size_t count);

  const Services& services_;
  Handler handler_;
  std::unordered_map<std::string, Run> running_;
  std::map<std::string, size_t> lane_slots_;
  std::map<store::JobKind, size_t> kind_slots_;
  std::set<std::string> crowded_;     // Lanes with a queue, which a newcomer must not pass.
  std::set<std::string> slow_lanes_;  // Endpoints whose last delivery hung. Together they get half the slots.
  Instant next_poll_at_;
  bool stopping_ = false;
  Signal work_;
  Signal idle_;
  TaskGroup tasks_;
};

}  // namespace sudte::engine
