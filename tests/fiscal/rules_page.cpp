#include "fiscal/rules_page.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "base/enum_names.hpp"
#include "base/text.hpp"
#include "fiscal/rules/shared_rules.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

std::vector<std::string> types_under(const RuleSet* set) {
  std::vector<std::string> codes;
  for (const DocumentType* type : current_types()) {
    if (std::ranges::count(type->writer->rules, set) > 0) codes.push_back(type->code.text());
  }
  return codes;
}

std::string row_of_rule(const Rule& rule) {
  constexpr auto kHandlingName =
      enum_names<Rule::Handling>("Warns", "Refuses", "Writes it so", "Allows it", "Unsure", "Left to MH");
  return concat("| ", rule.source.empty() ? "Slip" : rule.source, " | ", rule.text, " | ", kHandlingName(rule.handling),
                rule.code.empty() ? "" : concat(": `", rule.code, "`"), " |\n");
}

}  // namespace

std::vector<const RuleSet*> all_rule_sets() {
  std::vector<const RuleSet*> sets;
  for (const DocumentType* type : current_types()) {
    for (const RuleSet* set : type->writer->rules) {
      if (std::ranges::count(sets, set) == 0) sets.push_back(set);
    }
  }
  // A multimap keeps the order of equal keys.
  std::multimap<size_t, const RuleSet*, std::greater<>> by_reach;
  for (const RuleSet* set : std::exchange(sets, {})) by_reach.emplace(types_under(set).size(), set);
  for (const auto& [reach, set] : by_reach) sets.push_back(set);
  sets.push_back(&kEventRules);
  return sets;
}

std::string rule_tables() {
  std::string tables;
  for (const RuleSet* set : all_rule_sets()) {
    const std::vector<std::string> types = types_under(set);
    tables += concat("\n## ", set->title, "\n\n");
    if (!types.empty()) tables += concat(types.size() == 1 ? "Type " : "Types ", joined(types, ", "), ".\n\n");
    tables += "| Source | Rule | sudte |\n|---|---|---|\n";
    for (const Rule& rule : set->rules) tables += row_of_rule(rule);
  }
  return tables;
}

}  // namespace sudte::fiscal
