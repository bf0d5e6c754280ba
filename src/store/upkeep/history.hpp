#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/tables/document.hpp"
#include "store/tables/revisions.hpp"

// Reads that go through all of a scope's history, a page at a time.
namespace sudte::store {

struct ListedId {
  int64_t serial = 0;
  std::string id;
};

// Those issued on `first_day` or later.
int64_t count_documents(Connection& db, ScopeId scope, std::string_view first_day);
std::vector<ListedId> document_ids(Connection& db, ScopeId scope, std::string_view first_day, int64_t after_serial,
                                   int64_t limit);
std::vector<ListedId> contingency_event_ids(Connection& db, ScopeId scope, int64_t after_serial, int64_t limit);
// The documents of any scope that have a job, in the order of their ids.
std::vector<Document> documents_with_jobs(Connection& db, const DocumentId& after_id, int64_t limit);

struct StoredRevision {
  int revision = 0;
  int year = 0;  // Zero, as is the number, unless this revision drew one.
  int64_t number = 0;
  Summary summary;
  std::string payload;
  std::vector<std::string> signatures;
};

std::vector<StoredRevision> revisions_of(Connection& db, const DocumentId& document_id);
std::vector<Signed> invalidations_of(Connection& db, const DocumentId& document_id);

struct NumberRange {
  int64_t first = 0;
  int64_t last = 0;
};

// The scope's sequences, and at zero those that have numbers on record and no row of their own.
std::vector<Sequence> sequences_in_use(Connection& db, ScopeId scope);
// Both in rising order. A number whose document is gone is left out.
std::vector<NumberRange> jumps_of(Connection& db, ScopeId scope, const Sequence& sequence);
std::vector<int64_t> numbers_drawn(Connection& db, ScopeId scope, const Sequence& sequence, int64_t after,
                                   int64_t limit);

}  // namespace sudte::store
