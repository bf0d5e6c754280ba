#include "store/tables/document_lists.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "store/search/text_index.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {
namespace {

using lifecycle::kStatusName;
using lifecycle::Status;

// The serials of the newest documents that pass a filter, read through one index.
class Search {
 public:
  enum class Index { kScope, kExternalId, kAttention, kInvalidation, kStatus, kDay, kType, kCorrected };

  Search(Connection& db, ScopeId scope, const DocumentFilter& filter, const PageRequest& page)
      : db_(db), scope_(scope), filter_(filter), page_(page) {
    for (const std::string& word : filter.words) words_.push_back(folded(word));
    for (const std::string& word : words_) patterns_.push_back(containing(word));
  }

  std::vector<int64_t> run() {
    const auto& statuses = filter_.statuses;
    if (!filter_.external_id.empty()) {
      walk(Index::kExternalId, "external_id = $4", filter_.external_id);
    } else if (filter_.needs_attention) {
      walk(Index::kAttention, "needs_attention = $4 AND needs_attention = 1", 1);
    } else if (filter_.invalidation) {
      walk(Index::kInvalidation, "invalidation = $4 AND invalidation <> ''",
           lifecycle::kInvalidationStatusName(*filter_.invalidation));
    } else if (!statuses.empty() && std::ranges::find(statuses, Status::kAccepted) == statuses.end()) {
      for (const Status status : statuses)
        walk(Index::kStatus, "status = $4 AND status <> 'accepted'", kStatusName(status));
    } else {
      walk_many();
    }
    return found_;
  }

 private:
  // The indexes that can hold most of the scope's documents, so that words are worth looking up in theirs.
  void walk_many() {
    if (can_look_up(words_)) indexed_up_to_ = indexed_up_to(db_, scope_);
    if (filter_.days) {
      walk_days();
    } else if (!filter_.type.empty()) {
      walk_candidates(Index::kType, "type = $4", filter_.type, {});
    } else {
      walk_candidates(Index::kScope, "serial + 0 > $4", 0, {});
    }
    // The text index may have these as they were before.
    if (indexed_up_to_ > 0) walk(Index::kCorrected, "revision > 1 AND revision > $4", 1, {.last = indexed_up_to_});
  }

  // Skips what the text index rules out.
  void walk_candidates(Index index, std::string_view condition, const Param& value, SerialRange within) {
    walk(index, condition, value, {std::max(within.after, indexed_up_to_), within.last});
    if (is_settled({within.after, std::min(within.last, indexed_up_to_)})) return;
    if (!candidates_) candidates_ = ranges_that_may_hold(db_, scope_, words_);
    for (const SerialRange& range : *candidates_) {
      walk(index, condition, value, {std::max(within.after, range.after), std::min(within.last, range.last)});
    }
  }

  // Whether nothing in the range can be on the page.
  bool is_settled(SerialRange range) const { return narrowed(range).after >= narrowed(range).last; }

  SerialRange narrowed(SerialRange range) const {
    const bool is_full = std::ssize(found_) == page_.rows();
    return {std::max(range.after, is_full ? found_.back() : 0), std::min(range.last, page_.before - 1)};
  }

  static std::string containing(std::string_view text) {
    std::string pattern = "%";
    for (const char character : text) {
      if (character == '%' || character == '_' || character == '!') pattern += '!';
      pattern += character;
    }
    return pattern + "%";
  }

  // A caller may date a document as it likes, so days overlap in the order of creation. They are read from the one
  // with the newest document, until no other can reach the page.
  void walk_days() {
    std::map<int64_t, std::pair<std::string, int64_t>, std::greater<>> days;  // Each with its oldest serial.
    db_.visit(
        "WITH RECURSIVE days (day) AS (SELECT MIN(issued_on) FROM documents WHERE scope = $1 AND issued_on >= $2 "
        "UNION ALL SELECT (SELECT MIN(issued_on) FROM documents WHERE scope = $1 AND issued_on > day) "
        "FROM days WHERE day < $3) "
        "SELECT (SELECT MAX(serial) FROM documents WHERE scope = $1 AND issued_on = day AND serial < $4), day, "
        "(SELECT MIN(serial) FROM documents WHERE scope = $1 AND issued_on = day) FROM days WHERE day <= $3",
        {scope_, filter_.days->from, filter_.days->to, page_.before}, [&](Row& row) {
          if (row.skip_null()) return;
          const int64_t newest = row.integer();
          days.emplace(newest, std::pair{row.text(), row.integer()});
        });
    for (const auto& [newest, day] : days) {
      walk_candidates(Index::kDay, "issued_on = $4", day.first, {day.second - 1, newest});
    }
  }

  // The other conditions are on expressions, so that no planner prefers their indexes.
  void walk(Index index, std::string_view condition, const Param& value, SerialRange within = {}) {
    if (is_settled(within)) return;
    std::vector<Param> params{scope_, narrowed(within).last, page_.rows(), value, narrowed(within).after};
    const auto next = [&](const Param& param) {
      params.push_back(param);
      return "$" + std::to_string(params.size());
    };
    std::string sql = concat("SELECT serial FROM documents WHERE scope = $1 AND ", condition);
    sql +=
        index == Index::kExternalId ? " AND serial + 0 <= $2 AND serial + 0 > $5" : " AND serial <= $2 AND serial > $5";
    if (filter_.needs_attention) sql += " AND needs_attention + 0 = 1";
    if (filter_.invalidation) {
      sql += " AND invalidation || '' = " + next(lifecycle::kInvalidationStatusName(*filter_.invalidation));
    }
    if (!filter_.type.empty()) sql += " AND type || '' = " + next(filter_.type);
    if (filter_.days) {
      sql += " AND issued_on || '' >= " + next(filter_.days->from);
      sql += " AND issued_on || '' <= " + next(filter_.days->to);
    }
    if (!filter_.statuses.empty()) {
      sql += " AND status || '' IN (''";
      for (const Status status : filter_.statuses) sql += ", " + next(kStatusName(status));
      sql += ")";
    }
    for (const std::string& pattern : patterns_) {
      sql += concat(" AND ", kSearchedText, " LIKE ", next(pattern), " ESCAPE '!'");
    }
    sql += index == Index::kExternalId ? " ORDER BY serial + 0 DESC LIMIT $3" : " ORDER BY serial DESC LIMIT $3";

    db_.visit(sql, params, [&](Row& row) { found_.push_back(row.integer()); });
    std::ranges::sort(found_, std::greater());
    found_.erase(std::ranges::unique(found_).begin(), found_.end());
    if (std::ssize(found_) > page_.rows()) found_.resize(page_.limit + 1);
  }

  Connection& db_;
  ScopeId scope_;
  const DocumentFilter& filter_;
  const PageRequest& page_;
  std::vector<std::string> words_;  // Folded.
  std::vector<std::string> patterns_;
  int64_t indexed_up_to_ = 0;  // Zero unless the text index is in use.
  std::optional<std::vector<SerialRange>> candidates_;
  std::vector<int64_t> found_;  // Newest first.
};

// One query for any number of serials. They are integers of ours, and travel as one parameter.
std::vector<Document> with_serials(Connection& db, const std::vector<int64_t>& serials, std::string_view order) {
  const std::string_view list = db.dialect() == Dialect::kSqlite
                                    ? "IN (SELECT value FROM json_each($1))"
                                    : "= ANY (CAST(TRANSLATE($1, '[]', '{}') AS BIGINT[]))";
  return select_documents(db, concat("WHERE d.serial ", list, " ORDER BY ", order),
                          {Json(Json::Array(serials.begin(), serials.end())).dump()});
}

}  // namespace

Page<Document> list_documents(Connection& db, ScopeId scope, const DocumentFilter& filter, const PageRequest& page) {
  return {with_serials(db, Search(db, scope, filter, page).run(), "d.serial DESC"), page};
}

std::vector<Document> documents_after(Connection& db, ScopeId scope, DayCursor& cursor, std::string_view last_day,
                                      int64_t limit) {
  while (!cursor.day.empty() && cursor.day <= last_day) {
    const std::vector<int64_t> serials = db.all(
        "SELECT serial FROM documents WHERE scope = $1 AND issued_on = $2 AND serial > $3 ORDER BY serial LIMIT $4",
        {scope, cursor.day, cursor.serial, limit}, &Row::integer);
    if (!serials.empty()) {
      cursor.serial = serials.back();
      return with_serials(db, serials, "d.serial");
    }
    cursor = {*db.one("SELECT MIN(issued_on) FROM documents WHERE scope = $1 AND issued_on > $2", {scope, cursor.day},
                      &Row::text)};
  }
  return {};
}

std::vector<DayTotal> day_totals(Connection& db, ScopeId scope, const Days& days) {
  return db.all(
      "SELECT issued_on, type, status, COUNT(*), SUM(total_cents), COUNT(CASE WHEN released = '' THEN 1 END) "
      "FROM documents "
      "WHERE scope = $1 AND issued_on >= $2 AND issued_on <= $3 GROUP BY issued_on, type, status "
      "ORDER BY issued_on, type, status",
      {scope, days.from, days.to}, [](Row& row) {
        return DayTotal{row.text(),
                        row.as<TypeCode>(),
                        named(kStatusName, row.text()),
                        row.integer(),
                        Decimal::scaled(row.integer(), 2),
                        row.integer()};
      });
}

std::map<Status, int64_t> status_counts(Connection& db, ScopeId scope) {
  std::map<Status, int64_t> counts;
  int64_t others = 0;
  db.visit("SELECT status, COUNT(*) FROM documents WHERE scope = $1 AND status <> 'accepted' GROUP BY status", {scope},
           [&](Row& row) {
             const Status status = named(kStatusName, row.text());
             others += counts[status] = row.integer();
           });
  counts[Status::kAccepted] = db.number("SELECT COUNT(*) FROM documents WHERE scope = $1", {scope}) - others;
  return counts;
}

Pending count_pending(Connection& db, ScopeId scope) {
  return *db.one(
      concat("SELECT COUNT(*), MIN(created_at) FROM documents WHERE scope = $1 AND status <> 'accepted' AND status IN ",
             kPendingStatuses),
      {scope}, [](Row& row) { return Pending{row.integer(), row.optional_instant()}; });
}

}  // namespace sudte::store
