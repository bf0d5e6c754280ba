#pragma once

#include <optional>
#include <string>
#include <vector>

#include "store/sql/page.hpp"
#include "store/tables/document_lists.hpp"
#include "store/tables/received.hpp"

namespace sudte::store {

// What is empty filters nothing.
struct ReceivedFilter {
  std::string period;
  Days days;  // Of issue.
  TypeCode type;
  GenerationCode generation_code;
  std::string supplier;            // A NIT, a DUI or an NRC, in any spelling.
  std::vector<std::string> words;  // Each is in the supplier's name or numbers, or in the document's, or is its total.
  std::optional<bool> deductible;  // As Received::is_deductible() has it.
  std::optional<bool> sealed;
  std::optional<bool> invalidated;
  std::optional<bool> has_warnings;
};

// The last to arrive comes first.
Page<Received> list_received(Connection& db, ScopeId scope, const ReceivedFilter& filter, const PageRequest& page);

struct ReceivedPage {
  std::vector<Received> rows;
  int64_t last_serial = 0;
};
// In order of arrival. An empty period stands for all. `by_file` adds those that came in a file with one of them.
ReceivedPage received_after(Connection& db, ScopeId scope, std::string_view period, bool by_file, int64_t serial,
                            int64_t limit);
int64_t count_all_received(Connection& db, ScopeId scope);

// As the latest of its documents has it. Empty if there is none.
std::string supplier_name(Connection& db, ScopeId scope, const Nit& nit);

}  // namespace sudte::store
