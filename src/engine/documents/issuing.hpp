#pragma once

#include <functional>
#include <optional>

#include "engine/documents/confirmation.hpp"
#include "engine/documents/originals.hpp"
#include "engine/transaction.hpp"

namespace sudte::engine {

// Commits the key, the number and the payload together, and starts the document on its way to MH.
Task<Refusable<store::Document>> issue(Engine& engine, const KeyClaim& claim, Submission sale);

// Where a new document's draft comes from.
struct Drafting {
  std::optional<fiscal::Draft> ready;
  std::function<Refusable<fiscal::Draft>(Transaction&, const Confirmations&)> make;  // If none is ready.
  bool is_reissue = false;  // What it replaces is invalidated once it has a seal.
  std::function<void(Transaction&, const store::Document&)> record;  // If set, it writes more in the same commit.
};

Task<Refusable<store::Document>> issue_drafted(Engine& engine, const KeyClaim& claim, const Drafting& drafting);

}  // namespace sudte::engine
