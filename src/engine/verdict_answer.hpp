#pragma once

#include <functional>
#include <optional>
#include <string>

#include "store/tables/document.hpp"
#include "store/tables/idempotency_keys.hpp"

namespace sudte::engine {

// Lets the commit of a verdict also store the answer of the request that waits for it, which saves a commit.
struct VerdictAnswer {
  std::string key;
  std::string fingerprint;
  // It runs within that write, and perhaps after the request has ended.
  std::function<store::StoredAnswer(const store::Document&)> make;
  std::optional<store::StoredAnswer> stored;  // Set on the executor's thread, once it is the key's answer.
};

}  // namespace sudte::engine
