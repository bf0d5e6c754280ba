#pragma once

#include <optional>

#include "engine/documents/confirmation.hpp"
#include "fiscal/sale.hpp"

// The earlier documents of a sale, which decide whether it may have one more.
namespace sudte::engine {

struct Predecessors {
  std::string external_id;  // The new document's: its own, or else that of the one it replaces.
  std::optional<store::Document> replaced;
  std::optional<store::Document> lapsed;  // Rejected and past correction, but still holding the external_id.
  std::optional<store::Document> latest;  // The sale's series of codes goes on from it.
};

// Refuses while the external_id is another's, or if what `replaces` names cannot be replaced.
[[nodiscard]] Refusable<Predecessors> predecessors_of(Transaction& txn, const fiscal::Draft& draft,
                                                      const Confirmations& confirmations);

// Takes the sale from them, for the document with that id.
void supersede(Transaction& txn, const Predecessors& predecessors, const DocumentId& successor_id, bool is_reissue);

}  // namespace sudte::engine
