#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <list>
#include <optional>

#include "http/server.hpp"

namespace sudte::http {

// The connections that are waiting for their clients, longest first, and the bytes that they hold meanwhile. When a
// server is short of connections or of memory, these are the ones that give way.
class ClientWaits {
 public:
  enum class Kind { kIdle, kReading, kWriting };

  class Waiter {
   public:
    explicit Waiter(ClientWaits& waits) : waits_(waits), node_{this}, place_(node_.begin()) {}
    Waiter(const Waiter&) = delete;
    Waiter& operator=(const Waiter&) = delete;
    virtual ~Waiter() { end_wait(); }

   protected:
    // Goes last in line, also if it was waiting already.
    void begin_wait(Kind kind);
    // Others of its kind are evicted until this many bytes fit.
    void hold(size_t bytes);
    void end_wait();

   private:
    friend class ClientWaits;

    // Whether its client has done what it waits for, and it has yet to notice.
    virtual bool is_about_to_resume(Kind kind) const = 0;
    // It must let go of what it holds.
    virtual void evict(Kind kind) = 0;
    virtual void close() = 0;

    ClientWaits& waits_;
    std::list<Waiter*> node_;  // Moves into a line and back, so that a wait allocates nothing.
    std::list<Waiter*>::iterator place_;
    std::optional<Kind> kind_;
    uint64_t turn_ = 0;
    size_t bytes_ = 0;
  };

  explicit ClientWaits(const ServerLimits& limits)
      : lines_{{{}, {.capacity = limits.partial_request_bytes}, {.capacity = limits.unsent_response_bytes}}} {}

  // False if no connection is waiting for its client.
  bool close_longest();

 private:
  struct Line {
    std::list<Waiter*> waiters;
    size_t bytes = 0;
    size_t capacity = 0;
  };

  Line& line(Kind kind) { return lines_.at(static_cast<size_t>(kind)); }
  Waiter* longest();

  std::array<Line, 3> lines_;
  uint64_t turns_ = 0;
};

}  // namespace sudte::http
