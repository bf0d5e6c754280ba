#include "books/mentions.hpp"

#include "fiscal/declared.hpp"

namespace sudte::books {
namespace {

template <class Test>
std::vector<TypeCode> types_whose_role(Test test) {
  std::vector<TypeCode> codes;
  for (const fiscal::DocumentType* type : fiscal::current_types()) {
    if (test(type->role)) codes.push_back(type->code);
  }
  return codes;
}

std::vector<TypeCode> types_in(fiscal::BookRole::Annex annex) {
  return types_whose_role([annex](const fiscal::BookRole& role) { return role.annex == annex; });
}

}  // namespace

std::vector<TypeCode> Mentions::returns() {
  return types_whose_role([](const fiscal::BookRole& role) { return role.is_return(); });
}

std::vector<TypeCode> Mentions::withholdings() { return types_in(fiscal::BookRole::Annex::kWithholdings); }

std::vector<TypeCode> Mentions::settlements() { return types_in(fiscal::BookRole::Annex::kSettlements); }

void Mentions::add_issued(const fiscal::Figures& figures, const std::string& seal, Month month) {
  using Annex = fiscal::BookRole::Annex;
  const fiscal::BookRole& role = figures.type->role;
  if (role.annex == Annex::kSettlements) {
    const auto settlement =
        std::make_shared<const Identity>(Identity{figures.date, figures.control_number, figures.generation_code, seal});
    for (const std::string& number : fiscal::settled_numbers(figures, text_of(month))) {
      if (Mention& mention = by_code_[number]; !mention.settlement) mention.settlement = settlement;
    }
  } else if (role.annex == Annex::kWithholdings) {
    for (const auto& [rate, base, amount, reference] : fiscal::withholdings_of(figures)) {
      if (rate == fiscal::Withholding::Rate::kWholeVat) by_code_[reference].whole_vat_withheld += amount;
    }
  } else if (role.is_return() && fiscal::annex_of(figures) == Annex::kExcludedSubjects &&
             month_of(figures.date) == month) {
    for (const std::string& number : fiscal::related_numbers(figures)) {
      by_code_[number].returned += fiscal::returned_purchase(figures, number);
    }
  }
}

void Mentions::add_received_withholding(const fiscal::Figures& figures) {
  for (const fiscal::Withholding& line : fiscal::withholdings_of(figures)) {
    by_code_[line.reference].has_withholding_receipt = true;
  }
}

void Mentions::add(const Mentions& later) {
  for (const auto& [code, added] : later.by_code_) {
    Mention& mention = by_code_[code];
    if (!mention.settlement) mention.settlement = added.settlement;
    mention.returned += added.returned;
    mention.whole_vat_withheld += added.whole_vat_withheld;
    mention.has_withholding_receipt = mention.has_withholding_receipt || added.has_withholding_receipt;
  }
}

Mention Mentions::of(const GenerationCode& code) const {
  const auto found = by_code_.find(code.text());
  return found == by_code_.end() ? Mention() : found->second;
}

}  // namespace sudte::books
