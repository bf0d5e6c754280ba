#include "engine/documents/report_queue.hpp"

#include <algorithm>

#include "base/result.hpp"

namespace sudte::engine {

// Anybody may ask for a link, and a month's place is held until the whole file is sent, so those places are few.
ReportQueue::Limits ReportQueue::limits_of(Kind kind) {
  using std::chrono::seconds;
  switch (kind) {
    case Kind::kIssuer: return {256, 1024, seconds(15)};
    case Kind::kLink: return {4, 64, seconds(10)};
    case Kind::kMail: return {4, 16, seconds(15)};
    case Kind::kMonth: return {8, 32, seconds(60)};
  }
  invariant_failed("Kind out of range");
}

std::optional<ReportQueue::Place> ReportQueue::join(Kind kind, const std::string& owner) {
  const Limits limits = limits_of(kind);
  Line& of_kind = kinds_.try_emplace(kind, executor_, thread_count_).first->second;
  if (of_kind.places == limits.of_kind) return std::nullopt;
  Line& of_owner = owners_.try_emplace({kind, owner}, executor_, kind == Kind::kLink ? 1 : thread_count_).first->second;
  if (of_owner.places == limits.of_owner) return std::nullopt;
  ++of_kind.places;
  ++of_owner.places;
  return Place(*this, kind, owner);
}

ReportQueue::Place::~Place() {
  if (!queue_) return;
  --queue_->kinds_.find(kind_)->second.places;
  const auto of_owner = queue_->owners_.find({kind_, std::move(owner_)});
  if (--of_owner->second.places == 0) queue_->owners_.erase(of_owner);
}

Task<std::optional<ReportQueue::Worker>> ReportQueue::Place::wait_for_worker() {
  const Duration longest = limits_of(kind_).longest_wait;
  const Instant deadline = queue_->clock_.now() + longest;
  const auto take = [&](Budget& budget) {
    return budget.take(1, std::clamp<Duration>(deadline - queue_->clock_.now(), Duration::zero(), longest));
  };
  Budget& owners_head = queue_->owners_.at({kind_, owner_}).head;
  auto of_owner = co_await take(owners_head);
  if (!of_owner) co_return std::nullopt;
  auto of_kind = co_await take(queue_->kinds_.at(kind_).head);
  if (!of_kind) co_return std::nullopt;
  auto thread = co_await take(queue_->threads_);
  if (!thread) co_return std::nullopt;
  Worker worker{std::move(*of_owner), std::move(*of_kind), std::move(*thread)};
  co_return worker;
}

Refused too_busy() {
  return refuse(Refusal::Kind::kUnavailable, "Hay demasiadas descargas en curso. Intente de nuevo en unos segundos.");
}

}  // namespace sudte::engine
