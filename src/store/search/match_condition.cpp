#include "store/search/match_condition.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "store/search/keys.hpp"
#include "store/search/text_index.hpp"

namespace sudte::store {
namespace {

std::string begins_with(std::string_view column, std::string_view prefix) {
  return concat(column, " BETWEEN ", prefix, " AND ", prefix, " || '~'");
}

// Each with its column.
using ExactValues = std::array<std::pair<std::string_view, std::string_view>, 6>;

ExactValues exact_values_of(const DocumentFilter& filter) {
  return {{{"generation_code", filter.generation_code},
           {"external_id", filter.external_id},
           {"establishment", filter.establishment},
           {"point_of_sale", filter.point_of_sale},
           {"type", filter.type},
           {"invalidation", filter.invalidation ? lifecycle::kInvalidationStatusName(*filter.invalidation) : ""}}};
}

bool may_be_prefix(const SearchWord& word) { return !word.seal_prefix.empty() || !word.code_prefix.empty(); }

}  // namespace

// A document's search_text ends with its control number.
MatchCondition::MatchCondition(const DocumentFilter& filter, std::optional<int64_t> except_number)
    : filter_(filter),
      except_number_(except_number),
      identity_(identity_key(filter.customer)),
      nrc_(nrc_key(filter.customer)),
      control_number_pattern_(
          all_digits(filter.control_number) ? "%" : "% " + as_literal_pattern(folded(filter.control_number))),
      words_(meanings_of(filter.words)) {
  for (const SearchWord& word : words_) word_patterns_.push_back(concat("%", as_literal_pattern(word.text), "%"));
}

std::string MatchCondition::sql(std::vector<Param>& params) const {
  const auto next = [&](const Param& param) {
    params.push_back(param);
    return "$" + std::to_string(params.size());
  };
  std::string all = "1 = 1";
  const auto require = [&](std::string_view test, const Param& value) { all += concat(" AND ", test, next(value)); };
  const auto is_customer = [&](std::string_view identity, std::string_view nrc) {
    const std::string first = next(or_null(identity));
    return concat("customer_number = ", first, " OR customer_nrc = ", next(or_null(nrc)));
  };

  // Each connection keeps every statement that it has prepared, so these share one, whichever of them are given.
  const ExactValues exact = exact_values_of(filter_);
  if (std::ranges::any_of(exact, [](const auto& each) { return !each.second.empty(); })) {
    for (const auto& [column, value] : exact) {
      const std::string given = next(value);
      all += concat(" AND (", given, " = '' OR ", column, " = ", given, ")");
    }
  }
  if (filter_.needs_attention) all += " AND needs_attention = 1";
  if (except_number_) require("COALESCE(number, 0) <> ", except_number_);
  if (!filter_.control_number.empty()) {
    require("number = ", number_key(filter_.control_number));
    all += concat(" AND search_text LIKE ", next(control_number_pattern_), " ESCAPE '!'");
  }
  if (!filter_.customer.empty()) all += concat(" AND (", is_customer(identity_, nrc_), ")");
  if (filter_.days) {
    require("issued_on >= ", filter_.days->from);
    require("issued_on <= ", filter_.days->to);
  }
  if (!filter_.statuses.empty()) {
    all += " AND status IN (''";
    for (const lifecycle::Status status : filter_.statuses) all += ", " + next(lifecycle::kStatusName(status));
    all += ")";
  }
  for (size_t index = 0; index < words_.size(); ++index) {
    const SearchWord& word = words_[index];
    all += concat(" AND (", kSearchedText, " LIKE ", next(word_patterns_[index]), " ESCAPE '!'");
    all += " OR total_cents = " + next(word.total_cents);
    all += " OR " + is_customer(word.identity, word.nrc);
    if (std::ranges::any_of(words_, may_be_prefix)) {
      all += " OR " + begins_with("seal", next(or_null(word.seal_prefix)));
      all += " OR " + begins_with("generation_code", next(or_null(word.code_prefix)));
    }
    all += ")";
  }
  // No planner sees through this. So none prefers another index, and none expects so few rows that it reads them all
  // and sorts them.
  return concat("CASE WHEN ", all, " THEN 1 ELSE 0 END <> 0");
}

}  // namespace sudte::store
