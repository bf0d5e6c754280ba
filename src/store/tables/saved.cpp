#include "store/tables/saved.hpp"

#include <deque>

#include "base/text.hpp"
#include "store/search/keys.hpp"
#include "store/sql/packing.hpp"

namespace sudte::store {
namespace {

constexpr std::string_view kSelectSaved = "SELECT id, kind, members, created_at, archived_at FROM saved ";

Saved read_saved_row(Row& row) {
  return {row.as<SavedId>(), named(fiscal::kSavedKindName, row.text()), parse_stored(row.text()), row.instant(),
          row.optional_instant()};
}

// Folded, with single spaces, and with `hyphen` for each hyphen.
std::string searchable(std::string_view text, std::string_view hyphen = "") {
  constexpr std::string_view kEnDash = "\u2013";
  std::string plain = folded(text);
  for (size_t at = plain.find(kEnDash); at != std::string::npos; at = plain.find(kEnDash, at))
    plain.replace(at, kEnDash.size(), "-");
  std::string result;
  for (const char character : plain) {
    if (character == '-') {
      result += hyphen;
    } else if (static_cast<unsigned char>(character) > ' ') {
      result += character;
    } else if (!result.ends_with(' ')) {
      result += ' ';
    }
  }
  return std::string(trimmed(result));
}

// A tab ends the name, and sorts before any letter.
std::string saved_search_text(const Saved& saved) {
  std::string text = concat(saved_name_key(saved.name()), "\t", searchable(saved.number()));
  for (const std::string_view name : {"trade_name", "nrc", "email", "phone"}) {
    if (!saved.members[name].is_null()) text += concat("\t", searchable(saved.members[name].text()));
  }
  return text;
}

}  // namespace

std::string saved_name_key(std::string_view name) {
  constexpr size_t kLongestBytes = 1000;  // A row of a PostgreSQL index holds 2,704.
  std::string key = searchable(name).substr(0, kLongestBytes);
  while (!is_utf8(key)) key.pop_back();
  return key;
}

std::string saved_number_key(SavedKind kind, std::string_view number) {
  if (kind == SavedKind::kCustomer) return identity_key(number);
  const std::string key = folded(trimmed(number));
  return all_digits(key) ? key.substr(std::min(key.find_first_not_of('0'), key.size() - 1)) : key;
}

void save(Connection& db, ScopeId scope, const Saved& saved) {
  db.execute(
      "INSERT INTO saved (id, scope, kind, members, number_key, search_text, created_at, archived_at) "
      "VALUES ($1, $2, $3, $4, $5, $6, $7, $8) "
      "ON CONFLICT (id) DO UPDATE SET members = $4, number_key = $5, search_text = $6, archived_at = $8",
      {saved.id, scope, fiscal::kSavedKindName(saved.kind), saved.members.dump(),
       saved_number_key(saved.kind, saved.number()), saved_search_text(saved), saved.created_at, saved.archived_at});
}

std::vector<Saved> saved_after(Connection& db, ScopeId scope, SavedKind kind, const SavedId& after, int64_t limit) {
  return db.all(
      concat(kSelectSaved, "WHERE scope = $1 AND kind = $2 AND archived_at IS NULL AND id > $3 ORDER BY id LIMIT $4"),
      {scope, fiscal::kSavedKindName(kind), after, limit}, read_saved_row);
}

std::optional<Saved> find_saved(Connection& db, ScopeId scope, SavedKind kind, const SavedId& id) {
  auto found = db.one(concat(kSelectSaved, "WHERE id = $1 AND scope + 0 = $2"), {id, scope}, read_saved_row);
  return found && found->kind == kind ? found : std::nullopt;
}

std::vector<Saved> saved_with_number(Connection& db, ScopeId scope, SavedKind kind, std::string_view number) {
  const std::string key = saved_number_key(kind, number);
  if (key.empty()) return {};
  return db.all(concat(kSelectSaved, "WHERE scope = $1 AND kind = $2 AND number_key = $3 AND archived_at IS NULL"),
                {scope, fiscal::kSavedKindName(kind), key}, read_saved_row);
}

std::vector<Saved> saved_with_name(Connection& db, ScopeId scope, SavedKind kind, std::string_view name) {
  const std::string key = saved_name_key(name);
  return db.all(concat(kSelectSaved,
                       "WHERE scope = $1 AND kind = $2 AND search_text >= $3 AND search_text < $4 "
                       "AND archived_at IS NULL"),
                {scope, fiscal::kSavedKindName(kind), key + "\t", key + "\n"}, read_saved_row);
}

Page<Saved> list_saved(Connection& db, ScopeId scope, const SavedFilter& filter, const PageRequest& page) {
  std::vector<Param> params{scope, fiscal::kSavedKindName(filter.kind), page.rows()};
  std::deque<std::string> texts;  // The parameters borrow them.
  const auto bound = [&](Param param) {
    params.push_back(param);
    return concat("$", std::to_string(params.size()));
  };
  const auto text = [&](std::string value) { return bound(texts.emplace_back(std::move(value))); };
  const auto place_of = [&](std::string word) {
    return concat(db.dialect() == Dialect::kSqlite ? "instr" : "strpos", "(search_text, ", text(std::move(word)), ")");
  };

  std::string where = concat("scope = $1 AND kind = $2 AND archived_at IS ", filter.is_archived ? "NOT " : "", "NULL");
  std::string order = "search_text, serial";
  if (!filter.number.empty()) where += " AND number_key = " + text(saved_number_key(filter.kind, filter.number));
  for (const std::string& word : filter.words)
    where += concat(" AND (", place_of(searchable(word)), " > 0 OR ", place_of(searchable(word, " ")), " > 0)");
  if (!filter.words.empty()) {
    const std::string is_number = "number_key = " + text(saved_number_key(filter.kind, filter.words.front()));
    order = concat("CASE WHEN ", is_number, " THEN 0 WHEN ", place_of(searchable(filter.words.front())),
                   " = 1 THEN 1 ELSE 2 END, ", order);
  }
  if (page.before != PageRequest().before)
    where += concat(" AND (", order, ") > (SELECT ", order, " FROM saved WHERE serial = ", bound(page.before), ")");
  return {db.all(concat(kSelectSaved, "WHERE serial IN (SELECT serial FROM saved WHERE ", where, " ORDER BY ", order,
                        " LIMIT $3) ORDER BY ", order),
                 params, read_saved_row),
          page};
}

}  // namespace sudte::store
