#pragma once

#include <optional>
#include <string>
#include <vector>

#include "lifecycle/contingency.hpp"
#include "store/sql/page.hpp"
#include "store/tables/document.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::store {

struct Contingency {
  ContingencyId id;
  ScopeId scope{};
  lifecycle::Period period;
  lifecycle::Attention attention = lifecycle::Attention::kNone;
};

void save_contingency(Connection& db, const Contingency& contingency);
std::optional<Contingency> find_contingency(Connection& db, ScopeId scope, const ContingencyId& id);
// The one that covers the establishment: its own, or else that of all. An empty one finds only the latter.
std::optional<Contingency> open_contingency(Connection& db, ScopeId scope, std::string_view establishment = {});
// One for each establishment at most, and one for all.
std::vector<Contingency> open_contingencies(Connection& db, ScopeId scope);
Page<Contingency> list_contingencies(Connection& db, ScopeId scope, const PageRequest& page);

using lifecycle::ContingencyEvent;

// Stores a new event, or the next revision of a rejected one, and marks the documents as listed in it.
void save_signed_event(Connection& db, const ContingencyEvent& event, const Signed& content,
                       const std::vector<DocumentId>& document_ids);
void update_contingency_event(Connection& db, const ContingencyEvent& event);
// In the order in which they were sent.
std::vector<ContingencyEvent> events_of(Connection& db, const ContingencyId& contingency_id);
std::optional<ContingencyEvent> find_contingency_event(Connection& db, const GenerationCode& id);
std::optional<ContingencyEvent> event_listing(Connection& db, const DocumentId& document_id);
Signed signed_contingency_event(Connection& db, const GenerationCode& id);

}  // namespace sudte::store
