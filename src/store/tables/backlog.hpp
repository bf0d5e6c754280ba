#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/tables/contingencies.hpp"

// The documents of a contingency period that have no verdict yet.
namespace sudte::store {

using lifecycle::BacklogGroup;

// Only those signed as contingency documents.
std::vector<BacklogGroup> backlog_groups(Connection& db, const ContingencyId& contingency_id);

// What an event needs of a document, since it holds a thousand at once.
struct Unlisted {
  int64_t serial = 0;
  DocumentId id;
  TypeCode type;
  GenerationCode generation_code;
  std::string point_of_sale;
  Instant created_at;
  Instant issued_at;
};

// Oldest first.
std::vector<Unlisted> unlisted_documents(Connection& db, const ContingencyId& contingency_id,
                                         std::string_view establishment, int64_t after_serial, int64_t limit);
// Of the types that only wait for the period's end, the one that has been tried least.
std::optional<Document> least_tried_undeferred(Connection& db, const ContingencyId& contingency_id);
// The event's document that is likeliest to get an answer: one that waits for no other, and has been tried least.
std::optional<Document> best_trial_document(Connection& db, const ContingencyEvent& event);

// The next event will list them again.
void unlist_documents(Connection& db, const ContingencyEvent& event);
void unlist_document(Connection& db, const DocumentId& document_id);

// Makes due the jobs that wait to be woken: all of the period's, or those of the types that only waited for its end,
// or those of one event.
void wake_backlog(Connection& db, const ContingencyId& contingency_id, Instant now);
void wake_undeferred(Connection& db, const ContingencyId& contingency_id, Instant now);
void wake_listed(Connection& db, const ContingencyEvent& event, Instant now);

int64_t documents_issued_in(Connection& db, const ContingencyId& contingency_id);

}  // namespace sudte::store
