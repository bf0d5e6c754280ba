#pragma once

#include "engine/transaction.hpp"
#include "fiscal/sale.hpp"
#include "store/tables/sequences.hpp"

// What issuing and correcting share: from a draft to a stored revision with a driver.
namespace sudte::engine {

// With no control number.
store::Summary summary_of(const fiscal::Draft& draft);

// Takes the document's next number, unless its type has none, and puts it in its summary. Nothing is stored.
[[nodiscard]] Refusable<std::optional<store::Sequence>> draw_number(Transaction& txn, store::Document& document);

// Stores the document's current revision, the number that it drew, and its job, leased to this node. Gives the
// payload, which is signed after the commit: signing here would make all signatures wait for one another.
std::string store_revision(Transaction& txn, const store::Document& document, const fiscal::Draft& draft,
                           const std::optional<store::Sequence>& drawn);

// Starts on the revision that store_revision() has committed.
void dispatch(Engine& engine, const Claim& claim, const store::Document& document, std::string payload);

}  // namespace sudte::engine
