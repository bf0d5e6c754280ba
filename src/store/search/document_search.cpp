#include "store/search/document_search.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"
#include "store/search/keys.hpp"
#include "store/search/match_condition.hpp"
#include "store/search/text_index.hpp"

namespace sudte::store {
namespace {

// Keeps planners off the indexes that end in the serial. Others end in this, or have few entries to sort.
constexpr std::string_view kSerialExpression = "serial + 0";

// The entries of one index that a search reads. The parameters of `condition` begin at $5, and $1 is the scope.
struct IndexPath {
  std::string_view condition;
  std::vector<Param> values;
  std::string_view order = "serial";
};

// Where the documents may be whose text has some words.
struct TextCandidates {
  std::vector<std::string> texts;
  int64_t indexed_up_to = 0;                       // Zero unless the text index can tell.
  std::optional<std::vector<SerialRange>> ranges;  // Read when first needed.
};

// The serials of the newest documents that pass a filter. Each index that it reads only proposes documents: the whole
// MatchCondition decides.
class Search {
 public:
  Search(Connection& db, ScopeId scope, const DocumentFilter& filter, const PageRequest& page,
         std::optional<int64_t> except_number = std::nullopt)
      : db_(db), scope_(scope), filter_(filter), page_(page), match_(filter, except_number) {}

  std::vector<int64_t> run() {
    const auto& statuses = filter_.statuses;
    if (!filter_.generation_code.empty()) {
      walk({"scope + 0 = $1 AND generation_code = $5", {filter_.generation_code}, kSerialExpression});
    } else if (!filter_.external_id.empty()) {
      walk({"scope = $1 AND external_id = $5", {filter_.external_id}, kSerialExpression});
    } else if (!filter_.control_number.empty()) {
      walk({"scope = $1 AND number = $5", {number_key(filter_.control_number)}, kSerialExpression});
    } else if (filter_.needs_attention) {
      walk({"scope = $1 AND needs_attention = 1"});
    } else if (filter_.invalidation) {
      walk({"scope = $1 AND invalidation = $5 AND invalidation <> ''",
            {lifecycle::kInvalidationStatusName(*filter_.invalidation)}});
    } else if (!filter_.customer.empty()) {
      walk_customer(identity_key(filter_.customer), nrc_key(filter_.customer));
    } else if (!statuses.empty() && std::ranges::count(statuses, lifecycle::Status::kAccepted) == 0) {
      for (const lifecycle::Status status : statuses) {
        walk({"scope = $1 AND status = $5 AND status <> 'accepted'", {lifecycle::kStatusName(status)}});
      }
    } else {
      walk_many();
    }
    return found_;
  }

 private:
  void walk_customer(const std::string& identity, const std::string& nrc) {
    if (!identity.empty()) walk({"scope = $1 AND customer_number = $5", {identity}, kSerialExpression});
    if (!nrc.empty()) walk({"scope = $1 AND customer_nrc = $5", {nrc}, kSerialExpression});
  }

  void walk_identifiers(const SearchWord& word) {
    walk_customer(word.identity, word.nrc);
    if (!word.seal_prefix.empty()) {
      walk({"scope + 0 = $1 AND seal >= $5 AND seal < $5 || '~'", {word.seal_prefix}, kSerialExpression});
    }
    if (!word.code_prefix.empty()) {
      walk({"scope + 0 = $1 AND generation_code >= $5 AND generation_code < $5 || '~'",
            {word.code_prefix},
            kSerialExpression});
    }
  }

  // The indexes that can hold most of the scope's documents, so that words are worth looking up in theirs.
  void walk_many() {
    // A match has some word as an identifier, or else some as its total and the rest in its text, or else all there.
    std::vector<std::string> all;
    std::vector<std::string> not_amounts;
    for (const SearchWord& word : match_.words()) {
      walk_identifiers(word);
      all.push_back(word.text);
      if (!word.total_cents) not_amounts.push_back(word.text);
    }
    const int64_t indexed = can_look_up(all) ? indexed_up_to(db_, scope_) : 0;
    TextCandidates beside_total{not_amounts, can_look_up(not_amounts) ? indexed : 0};
    for (const SearchWord& word : match_.words()) {
      if (word.total_cents)
        walk_candidates(beside_total, {"scope = $1 AND total_cents = $5", {word.total_cents}, kSerialExpression}, {});
    }
    TextCandidates in_text{all, indexed};
    if (!filter_.establishment.empty() || !filter_.point_of_sale.empty()) {
      walk_tills(in_text);
    } else if (filter_.days) {
      for (const auto& [day, serials] : days()) {
        walk_candidates(in_text, {"scope = $1 AND issued_on = $5", {day}}, serials);
      }
    } else if (!filter_.type.empty()) {
      walk_candidates(in_text, {"scope = $1 AND type = $5", {filter_.type}}, {});
    } else {
      walk_candidates(in_text, {"scope = $1"}, {});
    }
    // The text index may have these as they were before.
    if (indexed > 0) walk({"scope = $1 AND revision > 1"}, {.last = indexed});
  }

  void walk_tills(TextCandidates& in_text) {
    SerialRange within;
    if (filter_.days) {
      within = {.after = within.last, .last = 0};
      for (const auto& [day, serials] : days()) {
        within = {std::min(within.after, serials.after), std::max(within.last, serials.last)};
      }
    }
    for (const std::string& establishment :
         given_or_all(filter_.establishment, "establishment", "scope = $1", {scope_})) {
      for (const std::string& point_of_sale : given_or_all(
               filter_.point_of_sale, "point_of_sale", "scope = $1 AND establishment = $2", {scope_, establishment})) {
        walk_candidates(in_text,
                        {"scope = $1 AND establishment = $5 AND point_of_sale = $6",
                         {establishment, point_of_sale},
                         kSerialExpression},
                        within);
      }
    }
  }

  // All the values of a column, with one step through its index for each. The account may no longer list them.
  std::vector<std::string> given_or_all(const std::string& given, std::string_view column, std::string_view condition,
                                        Params params) {
    if (!given.empty()) return {given};
    const std::string least = concat("SELECT MIN(", column, ") FROM documents WHERE ", condition);
    return db_.all(concat("WITH RECURSIVE used (code) AS (", least, " UNION ALL SELECT (", least, " AND ", column,
                          " > code) FROM used WHERE code IS NOT NULL) SELECT code FROM used WHERE code IS NOT NULL"),
                   params, &Row::text);
  }

  // A caller may date a document as it likes, so days overlap in the order of creation. They come from the one with
  // the newest document, so that the first few fill the page.
  std::vector<std::pair<std::string, SerialRange>> days() {
    std::vector<std::pair<std::string, SerialRange>> found;
    db_.visit(
        "WITH RECURSIVE days (day) AS (SELECT MIN(issued_on) FROM documents WHERE scope = $1 AND issued_on >= $2 "
        "UNION ALL SELECT (SELECT MIN(issued_on) FROM documents WHERE scope = $1 AND issued_on > day) "
        "FROM days WHERE day < $3) "
        "SELECT (SELECT MAX(serial) FROM documents WHERE scope = $1 AND issued_on = day AND serial < $4), day, "
        "(SELECT MIN(serial) FROM documents WHERE scope = $1 AND issued_on = day) FROM days WHERE day <= $3",
        {scope_, filter_.days->from, filter_.days->to, page_.before}, [&](Row& row) {
          if (row.skip_null()) return;
          const int64_t newest = row.integer();
          std::string day = row.text();
          found.emplace_back(std::move(day), SerialRange{row.integer() - 1, newest});
        });
    std::ranges::sort(found, std::greater(), [](const auto& day) { return day.second.last; });
    return found;
  }

  // Skips what the text index rules out.
  void walk_candidates(TextCandidates& candidates, const IndexPath& path, SerialRange within) {
    walk(path, {std::max(within.after, candidates.indexed_up_to), within.last});
    if (is_settled({within.after, std::min(within.last, candidates.indexed_up_to)})) return;
    if (!candidates.ranges) candidates.ranges = ranges_that_may_hold(db_, scope_, candidates.texts);
    for (const SerialRange& range : *candidates.ranges) {
      walk(path, {std::max(within.after, range.after), std::min(within.last, range.last)});
    }
  }

  // Whether nothing in the range can be on the page.
  bool is_settled(SerialRange range) const { return narrowed(range).after >= narrowed(range).last; }

  SerialRange narrowed(SerialRange range) const {
    const bool is_full = std::ssize(found_) == page_.rows();
    return {std::max(range.after, is_full ? found_.back() : 0), std::min(range.last, page_.before - 1)};
  }

  void walk(const IndexPath& path, SerialRange within = {}) {
    if (is_settled(within)) return;
    std::vector<Param> params{scope_, narrowed(within).after, narrowed(within).last, page_.rows()};
    params.insert(params.end(), path.values.begin(), path.values.end());
    const std::string_view serial = path.order;
    const std::string sql = concat("SELECT serial FROM documents WHERE ", path.condition, " AND ", serial, " > $2 AND ",
                                   serial, " <= $3 AND ", match_.sql(params), " ORDER BY ", serial, " DESC LIMIT $4");
    db_.visit(sql, params, [&](Row& row) { found_.push_back(row.integer()); });
    std::ranges::sort(found_, std::greater());
    found_.erase(std::ranges::unique(found_).begin(), found_.end());
    if (std::ssize(found_) > page_.rows()) found_.resize(page_.limit + 1);
  }

  Connection& db_;
  ScopeId scope_;
  const DocumentFilter& filter_;
  const PageRequest& page_;
  MatchCondition match_;
  std::vector<int64_t> found_;  // Newest first.
};

}  // namespace

// "12" is part of most generation codes, so the document with that number would be pages away.
std::vector<int64_t> matching_serials(Connection& db, ScopeId scope, const DocumentFilter& filter,
                                      const PageRequest& page) {
  const auto word = std::ranges::find_if(filter.words, all_digits);
  const auto number = word == filter.words.end() ? std::nullopt : number_key(*word);
  if (number.value_or(0) == 0 || !filter.control_number.empty()) return Search(db, scope, filter, page).run();

  const auto last_seen = db.one("SELECT number FROM documents WHERE serial = $1", {page.before}, &Row::integer);
  if (last_seen && last_seen != number) return Search(db, scope, filter, page, number).run();
  DocumentFilter by_number = filter;
  by_number.control_number = *word;
  std::vector<int64_t> serials = Search(db, scope, by_number, page).run();
  if (serials.size() > page.limit) return serials;
  const PageRequest rest{.limit = page.limit - serials.size()};
  std::ranges::copy(Search(db, scope, filter, rest, number).run(), std::back_inserter(serials));
  return serials;
}

}  // namespace sudte::store
