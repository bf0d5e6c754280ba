#pragma once

#include "store/tables/document.hpp"

// A note may name a document that other software issued. If that is imported later, the note must count against it.
namespace sudte::store {

struct Referrer {
  DocumentId id;
  bool adjusts = false;
};

void await_original(Connection& db, ScopeId scope, const GenerationCode& original, const Referrer& referrer);
// For a document that is corrected, and may now name others.
void forget_awaited_links(Connection& db, const DocumentId& referrer);
// Links the current revision of each document that awaits this one.
void link_awaiting_documents(Connection& db, const Document& original);

}  // namespace sudte::store
