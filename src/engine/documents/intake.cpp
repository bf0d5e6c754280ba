#include "engine/documents/intake.hpp"

#include "store/tables/document_lists.hpp"

namespace sudte::engine {
namespace {

constexpr std::chrono::seconds kTimeBetweenCounts{1};

}  // namespace

Task<bool> Intake::admit(store::ScopeId scope) {
  Tally& tally = tallies_[scope];
  const bool was_full = tally.full_until != Instant();
  if (tally.is_counting) co_return !was_full;
  // A longer wait means that the clock was set back.
  const Duration wait = tally.full_until - services_.clock.now();
  if (tally.room <= 0 && (wait <= Duration::zero() || wait > kTimeBetweenCounts)) {
    tally.is_counting = true;
    try {
      const int64_t pending = co_await services_.store.scan(
          [&](store::Connection& db) { return store::count_pending(db, scope).documents; });
      tally = {.room = services_.settings.max_pending - pending};
    } catch (const store::Unavailable&) {
      tally.is_counting = false;
      throw;
    }
    if (tally.room <= 0) tally.full_until = services_.clock.now() + kTimeBetweenCounts;
  }
  co_return tally.room-- > 0;
}

}  // namespace sudte::engine
