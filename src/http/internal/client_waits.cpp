#include "http/internal/client_waits.hpp"

namespace sudte::http {

void ClientWaits::Waiter::begin_wait(Kind kind) {
  end_wait();
  kind_ = kind;
  turn_ = ++waits_.turns_;
  std::list<Waiter*>& waiters = waits_.line(kind).waiters;
  waiters.splice(waiters.end(), node_);
}

void ClientWaits::Waiter::hold(size_t bytes) {
  if (!kind_) return;
  Line& line = waits_.line(*kind_);
  line.bytes = line.bytes - bytes_ + bytes;
  bytes_ = bytes;
  for (auto next = line.waiters.begin(); line.bytes > line.capacity && next != line.waiters.end();) {
    Waiter& other = **next++;
    if (&other == this) continue;
    other.end_wait();
    other.evict(*kind_);
  }
}

void ClientWaits::Waiter::end_wait() {
  if (!kind_) return;
  Line& line = waits_.line(*std::exchange(kind_, std::nullopt));
  line.bytes -= std::exchange(bytes_, 0);
  node_.splice(node_.end(), line.waiters, place_);
}

bool ClientWaits::close_longest() {
  constexpr int kMostSpared = 16;  // Each costs a system call.
  for (int spared = 0; spared < kMostSpared; ++spared) {
    Waiter* waiter = longest();
    if (!waiter) return false;
    if (!waiter->is_about_to_resume(*waiter->kind_)) {
      waiter->end_wait();
      waiter->close();
      return true;
    }
    waiter->turn_ = ++turns_;
    std::list<Waiter*>& waiters = line(*waiter->kind_).waiters;
    waiters.splice(waiters.end(), waiters, waiter->place_);
  }
  return false;
}

ClientWaits::Waiter* ClientWaits::longest() {
  Waiter* found = nullptr;
  for (const Line& each : lines_) {
    if (each.waiters.empty()) continue;
    if (!found || each.waiters.front()->turn_ < found->turn_) found = each.waiters.front();
  }
  return found;
}

}  // namespace sudte::http
