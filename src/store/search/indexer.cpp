#include "store/search/indexer.hpp"

#include "base/log.hpp"
#include "store/search/text_index.hpp"

namespace sudte::store {
namespace {

constexpr std::chrono::seconds kFirstRoundDelay{2};
constexpr std::chrono::seconds kRoundInterval{30};
// Leaves the writer to sales for most of the time, while a large store is first indexed.
constexpr std::chrono::milliseconds kPauseBetweenBatches{25};

Task<> index_scope(Store& store, Executor& executor, ScopeId scope) {
  while (true) {
    const std::vector<TextBlock> blocks = co_await store.scan([&](Connection& db) { return next_blocks(db, scope); });
    if (blocks.empty()) co_return;
    co_await store.write(kNoScope, [&](Connection& db) { index_blocks(db, blocks); });
    co_await sleep_for(executor, kPauseBetweenBatches);
  }
}

// Gives the newest serial as it began. A scope whose document commits late with an older one waits for its next.
Task<int64_t> index_scopes_after(Store& store, Executor& executor, int64_t seen) {
  int64_t newest = 0;
  const std::vector<ScopeId> scopes = co_await store.scan([&](Connection& db) {
    newest = db.number("SELECT MAX(serial) FROM documents", {});
    return newest == seen ? std::vector<ScopeId>() : scopes_with_documents_after(db, seen);
  });
  for (const ScopeId scope : scopes) co_await index_scope(store, executor, scope);
  co_return newest;
}

}  // namespace

Task<> keep_indexing(Store& store, Executor& executor) {
  int64_t seen = 0;
  co_await sleep_for(executor, kFirstRoundDelay);
  while (true) {
    try {
      seen = co_await index_scopes_after(store, executor, seen);
    } catch (const Unavailable& cause) {
      log::warning("cannot index documents for search", {{"cause", cause.what()}});
    }
    co_await sleep_for(executor, kRoundInterval);
  }
}

}  // namespace sudte::store
