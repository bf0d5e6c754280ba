#pragma once

#include "base/executor.hpp"
#include "store/store.hpp"

namespace sudte::store {

// Adds new documents to the text index, in batches and for ever. A search is right whether or not it keeps up.
Task<> keep_indexing(Store& store, Executor& executor);

}  // namespace sudte::store
