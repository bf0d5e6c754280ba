#include "engine/documents/pending_limit.hpp"

#include "store/tables/document_lists.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::seconds kTimeBetweenCounts{1};

}  // namespace

Task<bool> PendingLimit::admit(store::ScopeId scope) {
  Count& count = counts_[scope];
  const bool was_full = count.full_until != Instant();
  if (count.is_counting) co_return !was_full;
  // A longer wait means that the clock was set back.
  const Duration wait = count.full_until - services_.clock.now();
  if (count.room <= 0 && (wait <= Duration::zero() || wait > kTimeBetweenCounts)) {
    count.is_counting = true;
    try {
      const int64_t pending = co_await services_.store.scan(
          [&](store::Connection& db) { return store::count_pending(db, scope).documents; });
      count = {.room = services_.settings.max_pending - pending};
    } catch (const store::Unavailable&) {
      count.is_counting = false;
      throw;
    }
    if (count.room <= 0) count.full_until = services_.clock.now() + kTimeBetweenCounts;
  }
  co_return count.room-- > 0;
}

}  // namespace sudte::engine
