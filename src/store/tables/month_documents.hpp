#pragma once

#include <string>
#include <vector>

#include "store/tables/document_lists.hpp"

// The documents that concern a month, beyond those that are dated in it. Each query walks an index of dates.
namespace sudte::store {

// The date that an invalidated document's event bears. Empty if the event is not on record.
std::string invalidation_date(Connection& db, const Document& document);
// Those of an earlier date that are invalidated, and have an event of these days. It may not be the one that took
// effect.
std::vector<DocumentId> invalidated_from_before(Connection& db, ScopeId scope, const Days& days);

// Both oldest first.
std::vector<DocumentId> issued_of_type(Connection& db, ScopeId scope, const TypeCode& type, const Days& days);
// Only those that are sealed and in force.
std::vector<ReceivedId> received_of_type(Connection& db, ScopeId scope, const TypeCode& type, const Days& days);

bool has_documents(Connection& db, ScopeId scope, const Days& days);
int64_t count_received(Connection& db, ScopeId scope, std::string_view period);

// What changed a month after `since`: the documents that an event of its days invalidated, and the received ones of
// its period that arrived or were invalidated. Each gives `limit` at most.
std::vector<DocumentId> invalidated_since(Connection& db, ScopeId scope, const Days& days, Instant since,
                                          int64_t limit);
std::vector<ReceivedId> received_since(Connection& db, ScopeId scope, std::string_view period, Instant since,
                                       int64_t limit);

}  // namespace sudte::store
