#include "engine/accounts/numbers.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "fiscal/types.hpp"
#include "store/tables/scope_facts.hpp"

namespace sudte::engine {
namespace {

void add_series(std::set<std::string>& series, fiscal::Numbering numbering, const fiscal::Issuer& issuer) {
  for (const fiscal::Establishment& establishment : issuer.establishments) {
    for (const std::string& point_of_sale : establishment.points_of_sale) {
      for (const std::string& type : numbered_types()) {
        series.insert(fiscal::series_of(numbering, establishment.code, point_of_sale, TypeCode(type)));
      }
    }
  }
}

bool is_restored(const store::NumberingRules& rules, int year) {
  return rules.restored_year && year <= *rules.restored_year;
}

Refused stopped_by_restore() {
  return refuse(Refusal::Kind::kUnavailable,
                "La base de datos se restauró de un respaldo. Para emitir, el operador debe fijar el siguiente número "
                "de control en la consola o con «sudte sequence set».");
}

}  // namespace

Refusable<void> may_issue_unnumbered(store::Connection& db, const store::Document& document) {
  if (!is_restored(store::facts_of(db, document.scope).numbering_rules, local_year(document.summary.issued_at)))
    return {};
  if (std::ranges::any_of(store::sequences_of(db, document.scope), &store::Sequence::confirmed)) return {};
  return stopped_by_restore();
}

Refusable<store::Sequence> next_number(store::Connection& db, const store::Document& document) {
  const store::NumberingRules rules = store::facts_of(db, document.scope).numbering_rules;
  const int year = local_year(document.summary.issued_at);
  const std::string series = fiscal::series_of(static_cast<fiscal::Numbering>(rules.numbering), document.establishment,
                                               document.point_of_sale, document.type);
  store::Sequence sequence = store::find_sequence(db, document.scope, year, series);
  if (is_restored(rules, year) && !sequence.confirmed) return stopped_by_restore();
  if (sequence.last_number >= kLargestNumber) {
    return refuse(Refusal::Kind::kUnavailable, "Se agotaron los números de control de este año.");
  }
  ++sequence.last_number;
  return sequence;
}

std::vector<std::string> numbered_types() {
  std::vector<std::string> types;
  for (const fiscal::DocumentType* type : fiscal::current_types()) {
    if (type->abilities.numbered) types.emplace_back(type->code);
  }
  return types;
}

int64_t count_stopped_sequences(store::Connection& db, store::ScopeId scope, const fiscal::Issuer& issuer, int year) {
  if (!is_restored(store::facts_of(db, scope).numbering_rules, year)) return 0;
  std::set<std::string> all_series;
  add_series(all_series, issuer.numbering, issuer);
  return std::ranges::count_if(
      all_series, [&](const std::string& series) { return !store::find_sequence(db, scope, year, series).confirmed; });
}

Result<void> set_next_number(store::Connection& db, store::ScopeId scope, int year, std::string_view series,
                             int64_t next, Instant now) {
  const store::Sequence sequence = store::find_sequence(db, scope, year, series);
  if (next <= sequence.last_number) {
    return failure(concat("a sequence is never lowered, and the next number of this one is already ",
                          std::to_string(sequence.last_number + 1)));
  }
  store::raise_sequence(db, scope, sequence, next - 1, now);
  return {};
}

void note_number_used_elsewhere(store::Connection& db, store::ScopeId scope, int year, std::string_view series,
                                int64_t number, Instant now) {
  const store::Sequence sequence = store::find_sequence(db, scope, year, series);
  if (number <= sequence.last_number) return;
  store::raise_sequence(db, scope, sequence, number, now);
  // This says nothing of the numbers that a restore has lost.
  store::save_sequence(db, scope, {year, sequence.series, number, sequence.confirmed});
}

void skip_numbers(store::Connection& db, store::ScopeId scope, const fiscal::Issuer& issuer, int64_t count,
                  Instant now) {
  // Last year's too, for a backup from before New Year, and for sales that are dated back to it.
  std::set<int> years{local_year(now) - 1, local_year(now)};
  std::set<std::string> all_series;
  add_series(all_series, issuer.numbering, issuer);
  for (const store::Sequence& sequence : store::sequences_of(db, scope)) years.insert(sequence.year);
  for (const int year : years) {
    for (const std::string& series : all_series) {
      const store::Sequence sequence = store::find_sequence(db, scope, year, series);
      store::raise_sequence(db, scope, sequence, std::min(sequence.last_number + count, kLargestNumber), now);
    }
  }
}

void carry_numbers_over(store::Connection& db, store::ScopeId scope, const fiscal::Issuer& before,
                        const fiscal::Issuer& after, Instant now) {
  if (before.numbering == after.numbering) return;
  std::map<int, int64_t> highest;
  for (const store::Sequence& sequence : store::sequences_of(db, scope)) {
    highest[sequence.year] = std::max(highest[sequence.year], sequence.last_number);
  }
  // An establishment that is being removed may come back.
  std::set<std::string> all_series;
  add_series(all_series, after.numbering, before);
  add_series(all_series, after.numbering, after);
  for (const auto& [year, number] : highest) {
    for (const std::string& series : all_series) note_number_used_elsewhere(db, scope, year, series, number, now);
  }
}

}  // namespace sudte::engine
