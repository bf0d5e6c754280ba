#pragma once

#include <string_view>
#include <vector>

#include "store/tables/audit.hpp"

namespace sudte::engine {

// Within the write that a command makes: its entry, for the operators and for each scope that it concerns.
void record_command(store::Connection& db, const std::vector<store::ScopeId>& scopes, store::AuditEntry entry);

// In Spanish. Empty for an action that it does not know.
std::string_view description_of_action(std::string_view action);

}  // namespace sudte::engine
