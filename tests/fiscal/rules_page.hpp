#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fiscal/rules/rule.hpp"

// Writes the tables of docs/rules.md from the rules.
namespace sudte::fiscal {

// What follows it in the page is generated.
inline constexpr std::string_view kRulesMark = "<!-- The rest is generated from the rules. -->\n";

// Those that types share, then those of one type, then the events'.
std::vector<const RuleSet*> all_rule_sets();

std::string rule_tables();

}  // namespace sudte::fiscal
