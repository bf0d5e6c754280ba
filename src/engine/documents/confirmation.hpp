#pragma once

#include <functional>
#include <map>

#include "engine/transaction.hpp"

// A rejected document is corrected, replaced or given up only once MH has said that it does not hold it.
namespace sudte::engine {

// The documents that MH has been asked about for one request.
class Confirmations {
 public:
  void add(const store::Document& document) { revisions_[document.id] = document.state.revision; }
  // Refuses with kUnconfirmed unless MH has answered since this revision was rejected.
  [[nodiscard]] Refusable<void> require(const store::Document& rejected) const;

 private:
  std::map<std::string, int> revisions_;
};

using ConfirmedWork = std::function<Refusable<store::Document>(Transaction&, const Confirmations&)>;

// The first commit of a request. Each time that `work` refuses with kUnconfirmed, asks MH, stores any seal that it
// finds, and runs `work` again. A query that fails proves nothing, and refuses the request.
Task<Refusable<store::Document>> commit_confirmed(Engine& engine, const Claim& claim, const ConfirmedWork& work);

}  // namespace sudte::engine
