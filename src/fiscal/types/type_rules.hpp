#pragma once

#include "fiscal/rules/rule.hpp"

// The rules of single types. A type with few has them in its own file, and any other in one that ends in _rules.cpp.
namespace sudte::fiscal {

extern const RuleSet kDeliveryNoteRules;
extern const RuleSet kNoteRules;
extern const RuleSet kWithholdingRules;
extern const RuleSet kSettlementRules;
extern const RuleSet kExportRules;
extern const RuleSet kDonationRules;
extern const RuleSet kSpecialOperationRules;
extern const RuleSet kReturnRules;

}  // namespace sudte::fiscal
