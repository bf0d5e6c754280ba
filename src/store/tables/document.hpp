#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/decimal.hpp"
#include "base/json.hpp"
#include "base/time.hpp"
#include "lifecycle/state.hpp"
#include "store/sql/connection.hpp"

namespace sudte::store {

// What is shown of a revision without opening its payload.
struct Summary {
  ControlNumber control_number;  // Empty for the types that have none.
  Instant issued_at;
  Decimal total;
  std::string customer_name;
  std::string customer_email;
  std::string customer_number;  // Of the identity document. Format 1 has neither this nor what follows `has_links`.
  std::string customer_nrc;
  Json metadata;
  bool has_links = false;
  Json warnings;     // A list, or null if there is none.
  Json entry_terms;  // fiscal::Draft's.
};

// An imported document was issued with other software. It came sealed, and sudte never sends it.
enum class Origin { kIssued, kImported };
inline constexpr auto kOriginName = enum_names<Origin>("issued", "imported");

struct Document {
  // What people know it by.
  const std::string& printed_number() const {
    return summary.control_number.empty() ? generation_code.text() : summary.control_number.text();
  }

  DocumentId id;
  ScopeId scope{};
  TypeCode type;
  std::string external_id;  // Empty if absent, as are `replaces` and `contingency_id`.
  GenerationCode generation_code;
  std::string establishment;
  std::string point_of_sale;
  DocumentId replaces;
  ContingencyId contingency_id;  // The period in which it was issued.
  Instant created_at;
  int64_t version = 1;
  lifecycle::State state;
  Summary summary;                      // Of state.revision.
  std::vector<DocumentId> adjustments;  // Its notes and returns, oldest first. It is read with it, and never written.
  Origin origin = Origin::kIssued;
};

}  // namespace sudte::store
