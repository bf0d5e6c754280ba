#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"
#include "store/sql/connection.hpp"
#include "store/sql/page.hpp"

namespace sudte::store {

struct TimelineEntry {
  int64_t position = 0;  // From 1, in each document.
  Instant created_at;
  std::string kind;
  Json detail;
  std::string reply;  // MH's, as it was received.
};

void append_to_timeline(Connection& db, const DocumentId& document_id, Instant now, std::string_view kind,
                        const Json& detail, std::string_view reply = {});
std::optional<Instant> last_in_timeline(Connection& db, const DocumentId& document_id, std::string_view kind);

// The page's `before` is a position.
Page<TimelineEntry> timeline_of(Connection& db, const DocumentId& document_id, const PageRequest& page);

}  // namespace sudte::store
