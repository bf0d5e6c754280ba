#include "fiscal/rules/inspection.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "fiscal/layout/sections.hpp"

namespace sudte::fiscal {
namespace {

// Warnings are stored, and listed with their document, and 2,000 lines may all break one rule.
constexpr size_t kMostWarningsOfRule = 10;
constexpr size_t kMostWarnings = 50;

Part section_of(const Json& sections, std::string_view name) { return {&sections[name], name}; }

std::vector<Part> entries_of(const Json& sections, std::string_view name) {
  std::vector<Part> parts;
  parts.reserve(sections[name].elements().size());
  for (const Json& entry : sections[name].elements()) parts.push_back({&entry, name, parts.size()});
  return parts;
}

std::vector<const Original*> held_among(const std::vector<Relation>& related) {
  std::vector<const Original*> held;
  for (const Relation& relation : related) {
    if (relation.original) held.push_back(relation.original);
  }
  return held;
}

}  // namespace

Inspection::Inspection(const SaleInput& sale_input, const Draft& sale_draft, const Json& sections)
    : input(sale_input),
      draft(sale_draft),
      issuer(section_of(sections, "emisor")),
      customer(section_of(sections, layout::customer_section(input.layout()))),
      third_party_sale(section_of(sections, "ventaTercero")),
      third_party_purchase(section_of(sections, "compraTercero")),
      summary(section_of(sections, "resumen")),
      extension(section_of(sections, "extension")),
      lines(entries_of(sections, "cuerpoDocumento")),
      associated(entries_of(sections, "otrosDocumentos")),
      originals(held_among(input.related)) {}

Warnings Inspection::run() && {
  for (const RuleSet* set : input.writer().rules) {
    for (const Rule& rule : set->rules) {
      rule_ = &rule;
      warnings_of_rule_ = 0;
      if (rule.check) rule.check(*this);
    }
  }
  return std::move(warnings_);
}

void Inspection::warn(const Part& part, std::string_view member, std::string_view detail) {
  warn(pointer_in_sale(input, part, member), detail);
}

void Inspection::warn(std::string pointer, std::string_view detail) {
  const auto says_the_same = [&](const Warning& earlier) {
    return earlier.code == rule_->code && earlier.pointer == pointer;
  };
  if (warnings_of_rule_ == kMostWarningsOfRule || warnings_.size() == kMostWarnings) return;
  if (std::ranges::any_of(warnings_, says_the_same)) return;
  ++warnings_of_rule_;
  // The events have an annex of their own.
  const size_t of_events = input.type.abilities.numbered ? std::string_view::npos : rule_->source.find(" V.");
  const std::string_view source =
      first_citation(rule_->source.substr(of_events == std::string_view::npos ? 0 : of_events + 1));
  warnings_.push_back({std::string(rule_->code), std::move(pointer),
                       source.empty() ? std::string(detail) : concat(detail, " (Normativa, ", source, ")")});
}

void Inspection::forbid(const Part& part, std::initializer_list<std::string_view> members, std::string_view detail) {
  for (const std::string_view member : members) {
    if (part.has(member)) warn(part, member, detail);
  }
}

void Inspection::require(const Part& part, std::initializer_list<std::string_view> members, std::string_view detail) {
  for (const std::string_view member : members) {
    if (!part.has(member)) warn(part, member, detail);
  }
}

}  // namespace sudte::fiscal
