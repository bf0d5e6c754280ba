#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "lifecycle/contingency.hpp"
#include "store/sql/page.hpp"
#include "store/tables/document.hpp"
#include "store/tables/revisions.hpp"

namespace sudte::store {

struct Contingency {
  std::string id;
  ScopeId scope{};
  lifecycle::Period period;
  lifecycle::Attention attention = lifecycle::Attention::kNone;
};

void save_contingency(Connection& db, const Contingency& contingency);
std::optional<Contingency> find_contingency(Connection& db, ScopeId scope, std::string_view id);
// A scope has one at most.
std::optional<Contingency> open_contingency(Connection& db, ScopeId scope);
Page<Contingency> list_contingencies(Connection& db, ScopeId scope, const PageRequest& page);

struct ContingencyEvent {
  std::string id;  // Its generation code.
  std::string contingency_id;
  std::string establishment;
  int64_t documents = 0;
  Instant created_at;
  lifecycle::EventStatus status = lifecycle::EventStatus::kSending;
  std::string witness;  // While it is doubtful, the one document that may be sent.
  std::string seal;
  lifecycle::Message mh;
};

// Also marks the documents as listed in it.
void insert_contingency_event(Connection& db, const ContingencyEvent& event, const Signed& content,
                              const std::vector<Document>& documents);
void update_contingency_event(Connection& db, const ContingencyEvent& event);
// In the order in which they were sent.
std::vector<ContingencyEvent> events_of(Connection& db, std::string_view contingency_id);
std::optional<ContingencyEvent> find_contingency_event(Connection& db, std::string_view id);
std::optional<ContingencyEvent> event_listing(Connection& db, std::string_view document_id);
Signed signed_contingency_event(Connection& db, std::string_view id);

}  // namespace sudte::store
