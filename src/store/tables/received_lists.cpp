#include "store/tables/received_lists.hpp"

#include "base/text.hpp"
#include "store/search/keys.hpp"
#include "store/search/words.hpp"

namespace sudte::store {
namespace {

// A WHERE clause with its parameters. It borrows the texts that it is given.
class ReceivedConditions {
 public:
  // Each "?" stands for the next of the values.
  void add(std::string_view condition, Params values = {}) {
    sql_ += sql_.empty() ? "WHERE (" : " AND (";
    auto value = values.begin();
    for (const char character : condition) {
      if (character == '?') params_.push_back(*value++);
      sql_ += character == '?' ? concat("$", std::to_string(params_.size())) : std::string(1, character);
    }
    sql_ += ')';
  }

  void add_flag(std::optional<bool> wanted, std::string_view condition) {
    if (wanted) add(*wanted ? std::string(condition) : concat("NOT (", condition, ")"));
  }

  std::vector<Received> newest(Connection& db, int64_t rows) {
    params_.emplace_back(rows);
    return select_received(db, concat(sql_, " ORDER BY r.serial DESC LIMIT $", std::to_string(params_.size())),
                           params_);
  }

 private:
  std::string sql_;
  std::vector<Param> params_;
};

std::string containing(std::string_view word) { return concat("%", as_literal_pattern(word), "%"); }

}  // namespace

Page<Received> list_received(Connection& db, ScopeId scope, const ReceivedFilter& filter, const PageRequest& page) {
  const std::string nit = identity_key(filter.supplier);
  const std::string nrc = nrc_key(filter.supplier);
  // Each word as it was typed, and as a number without its hyphens.
  std::vector<std::pair<std::string, std::string>> patterns;
  patterns.reserve(filter.words.size());

  ReceivedConditions where;
  where.add("r.scope = ? AND r.serial < ?", {scope, page.before});
  if (!filter.period.empty()) where.add("r.period = ?", {filter.period});
  if (filter.days.from != Days().from) where.add("r.issued_on >= ?", {filter.days.from});
  if (filter.days.to != Days().to) where.add("r.issued_on <= ?", {filter.days.to});
  if (!filter.type.empty()) where.add("r.type = ?", {filter.type});
  if (!filter.generation_code.empty()) where.add("r.generation_code = ?", {filter.generation_code});
  if (nit.size() == kNitDigits || nit.size() == kDuiDigits) {
    where.add("r.supplier_nit = ?", {nit});
  } else if (!filter.supplier.empty()) {
    where.add("r.supplier_nrc = ? AND r.supplier_nrc <> ''", {nrc});
  }
  for (const SearchWord& word : meanings_of(filter.words)) {
    const std::string digits = identity_key(word.text);
    const auto& [typed, bare] =
        patterns.emplace_back(containing(word.text), containing(all_digits(digits) ? digits : word.text));
    where.add("r.search_text LIKE ? ESCAPE '!' OR r.search_text LIKE ? ESCAPE '!' OR r.total_cents = ?",
              {typed, bare, word.total_cents});
  }
  where.add_flag(filter.deductible,
                 "r.deductible = 1 AND r.is_declared = 1 AND r.seal <> '' AND r.invalidated_on = ''");
  where.add_flag(filter.sealed, "r.seal <> ''");
  where.add_flag(filter.invalidated, "r.invalidated_on <> ''");
  where.add_flag(filter.has_warnings, "r.warnings <> ''");
  return {where.newest(db, page.rows()), page};
}

ReceivedPage received_after(Connection& db, ScopeId scope, std::string_view period, bool by_file, int64_t serial,
                            int64_t limit) {
  const std::string_view is_wanted = by_file && !period.empty()
                                         ? "r.file IN (SELECT file FROM received WHERE scope = $1 AND period = $2)"
                                         : "$2 IN ('', r.period)";
  ReceivedPage page{
      select_received(db, concat("WHERE r.scope = $1 AND ", is_wanted, " AND r.serial > $3 ORDER BY r.serial LIMIT $4"),
                      {scope, period, serial, limit})};
  if (!page.rows.empty())
    page.last_serial = db.number("SELECT serial FROM received WHERE id = $1", {page.rows.back().id});
  return page;
}

int64_t count_all_received(Connection& db, ScopeId scope) {
  return db.number("SELECT COUNT(*) FROM received WHERE scope = $1", {scope});
}

std::string supplier_name(Connection& db, ScopeId scope, const Nit& nit) {
  return db
      .one("SELECT supplier_name FROM received WHERE scope = $1 AND supplier_nit = $2 ORDER BY serial DESC LIMIT 1",
           {scope, nit}, &Row::text)
      .value_or("");
}

}  // namespace sudte::store
