// The rules of the invalidation and contingency events. No sale is inspected for these: fiscal/events keeps them.

#include <array>

#include "fiscal/events.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::array kEventList{
    rule::written("V.9.4", "An invalidation bears its document's date, except for a 01, 11 or 14."),
    rule::warned(kLateInvalidation, "V.9.5", nullptr,
                 "For those it is dated at most 3 months after the document. sudte dates it today, or on that last day "
                 "while the seal is under 3 months old. A pharmacy has 2 years."),
    rule::unsure("V.9.6 to 9.8, 47",
                 "It is sent by a deadline. MH's texts disagree, so only `reissue` refuses for it."),
    rule::allowed("V.13",
                  "It may name an absorbed taxpayer, in `merged_nit`. By default, the one that its document names."),
    rule::written("V.43 to 46, 49 to 51", "It repeats the document's type, code, seal, number and customer."),
    rule::refused("V.44.3, 44.4", "The document's notes and returns are invalidated first."),
    rule::refused("V.48",
                  "`error` and `other` need a sealed replacement. `rescinded` has none, nor do 05, 08, 17 and 18."),
    rule::slip(kUnrelatedReplacement, nullptr,
               "The replacement is of another sale: it does not replace the document, and shares neither its customer "
               "nor a line."),
    rule::refused("V.110 to 117", "It has a reason and a description, and names who performs and who requests it."),
    rule::written("V.10.2, 10.3", "A contingency event is dated when it is sent, which is as soon as MH answers."),
    rule::unsure("V.26", "It names the point of sale."),
    rule::written("V.35.2, 36.2", "It lists only 01, 03 to 07, 11, 14 and 18, and none that has a seal."),
    rule::refused("V.38.2, 40.2, 42", "Its end follows its start, and cause 5 needs a reason."),
};

}  // namespace

constexpr RuleSet kEventRules{"Invalidation and contingency events", kEventList};

}  // namespace sudte::fiscal
