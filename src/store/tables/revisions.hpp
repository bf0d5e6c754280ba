#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/tables/document.hpp"
#include "store/tables/sequences.hpp"

// What was signed. These tables only grow.
namespace sudte::store {

// What was imported has its whole JWS as its signature, or none, since its header and its spacing are not ours.
struct Signed {
  std::string payload;
  std::string signature;  // Raw bytes. Empty for a revision that format 1 had yet to sign.
};

// Stores the document's current revision. `drawn` is the sequence whose last number it has just taken, if any.
void insert_revision(Connection& db, const Document& document, std::string_view payload,
                     const std::optional<Sequence>& drawn);
Summary revision_summary(Connection& db, const DocumentId& document_id, int revision);
void insert_signature(Connection& db, const Document& document, std::string_view signature);
void insert_signature(Connection& db, const DocumentId& document_id, int revision, int64_t version,
                      std::string_view signature);
// The current revision, with the signature in force.
Signed signed_revision(Connection& db, const Document& document);
// Of the current revision's payload, without reading it.
size_t payload_bytes(Connection& db, const Document& document);

void insert_link(Connection& db, const Document& document, const DocumentId& original_id, bool adjusts);
// Gives the current revision the links of the one before.
void keep_links(Connection& db, const Document& document);
// The documents that the current revision refers to.
std::vector<Document> originals_of(Connection& db, const Document& document);
// The documents whose current revision adjusts that one, or those that only refer to it, whatever their status.
std::vector<Document> referrers_of(Connection& db, const DocumentId& original_id, bool adjusting);

// The event that the document's invalidation names.
void insert_invalidation(Connection& db, const Document& document, const Signed& event);
Signed signed_invalidation(Connection& db, const Document& document);

}  // namespace sudte::store
