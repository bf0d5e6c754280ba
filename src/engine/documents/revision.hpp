#pragma once

#include "engine/transaction.hpp"
#include "fiscal/sale.hpp"
#include "store/tables/revisions.hpp"
#include "store/tables/sequences.hpp"

// What issuing and correcting share: from a draft to a stored and signed revision.
namespace sudte::engine {

// With no control number.
store::Summary summary_of(const fiscal::Draft& draft);

// Takes the document's next number, unless its type has none, and puts it in its summary. Nothing is stored.
[[nodiscard]] Refusable<std::optional<store::Sequence>> draw_number(Transaction& txn, store::Document& document);

// Stores the document's current revision, its signature, and the number that it drew. The signature is made just
// before the commit, beside those of the other sales that share it, so `content` has it only afterwards.
void store_revision(Transaction& txn, const store::Document& document, const fiscal::Draft& draft,
                    const std::optional<store::Sequence>& drawn, store::Signed& content);

}  // namespace sudte::engine
