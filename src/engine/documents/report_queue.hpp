#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "base/budget.hpp"
#include "base/time.hpp"
#include "engine/refusal.hpp"

namespace sudte::engine {

// The queue for the workers that PDFs, JSON files and the month's files may use. It is for the executor's thread.
//
// A job waits behind the others of its owner, then behind those of its kind, and then for a worker. Each step lets only
// as many through as there are workers, so a flood from one link, or from all links, delays others by a job or two.
class ReportQueue {
 public:
  // The owner of a link's job is its document, and of any other its account.
  enum class Kind { kIssuer, kLink, kMail, kMonth };

  struct Limits {
    size_t of_owner = 0;  // Places.
    size_t of_kind = 0;
    Duration longest_wait{};
  };
  static Limits limits_of(Kind kind);

  // The use of a worker. Load payloads only while holding one: that is what bounds their memory.
  struct Worker {
    Budget::Share of_owner;
    Budget::Share of_kind;
    Budget::Share thread;
  };

  // It must outlive the Worker that it gives, and the queue must outlive it.
  class Place {
   public:
    Place(Place&& other) noexcept
        : queue_(std::exchange(other.queue_, nullptr)), kind_(other.kind_), owner_(std::move(other.owner_)) {}
    Place& operator=(Place&&) = delete;
    ~Place();

    // Nothing if the wait is too long.
    Task<std::optional<Worker>> wait_for_worker();

   private:
    friend class ReportQueue;
    Place(ReportQueue& queue, Kind kind, std::string owner) : queue_(&queue), kind_(kind), owner_(std::move(owner)) {}

    ReportQueue* queue_;
    Kind kind_;
    std::string owner_;
  };

  ReportQueue(Executor& executor, const Clock& clock, Budget& threads, size_t thread_count)
      : executor_(executor), clock_(clock), threads_(threads), thread_count_(thread_count) {}
  ReportQueue(const ReportQueue&) = delete;
  ReportQueue& operator=(const ReportQueue&) = delete;

  // Nothing if the owner, or the kind, has no place left.
  std::optional<Place> join(Kind kind, const std::string& owner);

 private:
  struct Line {
    Line(Executor& executor, size_t width) : head(executor, width) {}
    Budget head;
    size_t places = 0;
  };

  Executor& executor_;
  const Clock& clock_;
  Budget& threads_;
  size_t thread_count_;
  std::map<Kind, Line> kinds_;
  std::map<std::pair<Kind, std::string>, Line> owners_;  // Only those that hold a place.
};

// When the queue gives no place, or no worker.
Refused too_busy();

}  // namespace sudte::engine
