#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "base/time.hpp"
#include "simulator/document_types.hpp"

// The essentials of MH's schemas: what the ledger and the rules rely on. Each fault is one line for `observaciones`.
namespace sudte::simulator {

std::vector<std::string> document_shape_faults(const Json& dte, const DocumentType& type);
std::vector<std::string> contingency_shape_faults(const Json& event);
std::vector<std::string> invalidation_shape_faults(const Json& event);

bool is_nit(std::string_view text);
// DTE-01-M001P001-000000000000001, of any type.
bool is_control_number(std::string_view text);
// The instant that a date member and a time member spell together, in El Salvador.
std::optional<Instant> instant_in(const Json& part, std::string_view date_member, std::string_view time_member);

// Types name these in different members.
const std::string& issuer_nit(const Json& dte);
const Json& customer_of(const Json& dte);
const std::string& customer_number(const Json& dte);

}  // namespace sudte::simulator
