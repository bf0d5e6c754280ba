#pragma once

#include <initializer_list>
#include <vector>

#include "fiscal/rules/rule.hpp"

// The rules that several types have in common. Each set is defined in the file of its name.
namespace sudte::fiscal {

extern const RuleSet kIdentificationRules;
extern const RuleSet kMergerRules;  // identification_rules.cpp
extern const RuleSet kCustomerRules;
extern const RuleSet kRelatedRules;
extern const RuleSet kSequelRules;  // related_rules.cpp
extern const RuleSet kThirdPartyRules;
extern const RuleSet kAssociatedRules;
extern const RuleSet kLineRules;
extern const RuleSet kPaymentRules;
extern const RuleSet kOmissionRules;
extern const RuleSet kEventRules;

inline constexpr std::string_view kZeroTotal = "total-cero";

// Those that hold for every type with priced lines, and then these.
inline std::vector<const RuleSet*> priced_rules(std::initializer_list<const RuleSet*> further) {
  std::vector sets{&kIdentificationRules, &kCustomerRules, &kLineRules, &kOmissionRules};
  sets.insert(sets.end(), further);
  return sets;
}

}  // namespace sudte::fiscal
