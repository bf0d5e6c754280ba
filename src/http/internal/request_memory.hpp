#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>

#include "base/budget.hpp"
#include "http/server.hpp"

namespace sudte::http {

// The memory that a server's requests may use. Each size of request has its own, so none waits behind a larger one.
class RequestMemory {
 public:
  // Memory that is given out in order of arrival, to a queue that is bounded in length, bytes and time.
  class Pool {
   public:
    Pool(Executor& executor, size_t capacity, const ServerLimits& limits);

    // `held` is what the request takes up while it waits. Nothing if the queue is full, or its turn does not come.
    Task<std::optional<Budget::Share>> take(size_t bytes, size_t held);
    bool is_in_use() const { return memory_.used() > 0; }

   private:
    Budget memory_;
    Budget queue_;
    size_t most_waiting_;
    Duration longest_wait_;
  };

  struct Need {
    size_t bytes = 0;
    size_t held = 0;  // Already, and so while it waits.
    bool has_body = false;
    std::optional<int64_t> caller;
  };
  struct Reservation {
    Budget::Share of_pool;
    std::optional<Budget::Share> of_caller;
  };

  RequestMemory(Executor& executor, const ServerLimits& limits);

  // For the bytes of a large body, while they arrive.
  Pool& uploads() { return uploads_; }
  // For a long file, while it arrives and while it is handled.
  Pool& files() { return files_; }
  // For a whole request, while it is handled. Nothing if it has to be refused.
  Task<std::optional<Reservation>> reserve(Need need);

 private:
  Executor& executor_;
  Duration large_request_delay_;
  size_t small_bytes_of_a_caller_;
  std::map<int64_t, Budget> callers_;
  Pool uploads_;
  Pool files_;
  Pool bodiless_;
  Pool small_;
  Pool medium_;
  Pool large_;
};

// What a request's line and headers take up, with the frames of the coroutines that serve it.
size_t memory_of_head(const Request& request);

}  // namespace sudte::http
