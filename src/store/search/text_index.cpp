#include "store/search/text_index.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte::store {
namespace {

constexpr int64_t kDocumentsPerBlock = 32;
// Sales wait while a batch is written.
constexpr int64_t kDocumentsPerBatch = 16 * kDocumentsPerBlock;
// Reading a few blocks for nothing costs less than another query.
constexpr int64_t kLongestBridgedGap = 3;
constexpr int64_t kBlocksPerScope = int64_t{1} << 32U;

int64_t first_block_id(ScopeId scope) { return static_cast<int64_t>(scope) * kBlocksPerScope; }
int64_t last_block_id(ScopeId scope) { return first_block_id(scope) + kBlocksPerScope - 1; }

// Each once, as three bytes. Only those of printable ASCII, on which FTS5, LIKE and this code cannot disagree.
std::vector<uint32_t> trigrams_of(std::string_view text) {
  std::vector<uint32_t> trigrams;
  uint32_t window = 0;
  size_t run = 0;
  for (const char character : text) {
    run = character > ' ' && character <= '~' ? run + 1 : 0;
    window = (window << 8U | static_cast<unsigned char>(character)) & 0xFFFFFFU;
    if (run >= 3) trigrams.push_back(window);
  }
  std::ranges::sort(trigrams);
  trigrams.erase(std::ranges::unique(trigrams).begin(), trigrams.end());
  return trigrams;
}

// The scope is one more element, and negative so that it is no trigram.
std::string as_postgres_array(ScopeId scope, std::string_view text) {
  std::string array = "{" + std::to_string(-static_cast<int64_t>(scope));
  for (const uint32_t trigram : trigrams_of(text)) array.append(",").append(std::to_string(trigram));
  return array + "}";
}

std::string as_fts5_query(std::string_view text) {
  std::string query;
  for (const uint32_t trigram : trigrams_of(text)) {
    query += " \"";
    for (const unsigned shift : {16U, 8U, 0U}) {
      const auto character = static_cast<char>(trigram >> shift);
      query.append(character == '"' ? 2 : 1, character);
    }
    query += '"';
  }
  return query;
}

TextBlock last_block(Connection& db, ScopeId scope) {
  const auto read = [](Row& row) { return TextBlock{row.integer(), {row.integer(), row.integer()}}; };
  return db
      .one(
          "SELECT id, after_serial, last_serial FROM search_blocks WHERE id BETWEEN $1 AND $2 "
          "ORDER BY id DESC LIMIT 1",
          {first_block_id(scope), last_block_id(scope)}, read)
      .value_or(TextBlock{first_block_id(scope), {0, 0}});
}

}  // namespace

bool can_look_up(const std::vector<std::string>& folded_words) {
  return !trigrams_of(joined(folded_words, " ")).empty();
}

int64_t indexed_up_to(Connection& db, ScopeId scope) { return last_block(db, scope).serials.last; }

std::vector<SerialRange> ranges_that_may_hold(Connection& db, ScopeId scope,
                                              const std::vector<std::string>& folded_words) {
  std::vector<SerialRange> ranges;
  int64_t previous = 0;
  const auto add = [&](Row& row) {
    const int64_t id = row.integer();
    const SerialRange serials{row.integer(), row.integer()};
    if (ranges.empty() || previous - id - 1 > kLongestBridgedGap) ranges.push_back(serials);
    ranges.back().after = serials.after;
    previous = id;
  };
  const std::string text = joined(folded_words, " ");
  if (db.dialect() == Dialect::kSqlite) {
    db.visit(
        "SELECT id, after_serial, last_serial FROM search_blocks WHERE id IN (SELECT rowid FROM search_trigrams "
        "WHERE search_trigrams MATCH $1 AND rowid BETWEEN $2 AND $3) ORDER BY id DESC",
        {as_fts5_query(text), first_block_id(scope), last_block_id(scope)}, add);
  } else {
    db.visit(
        "SELECT id, after_serial, last_serial FROM search_blocks "
        "WHERE id = ANY (ARRAY(SELECT id FROM search_trigrams WHERE trigrams @> $1::int[])) ORDER BY id DESC",
        {as_postgres_array(scope, text)}, add);
  }
  return ranges;
}

std::vector<ScopeId> scopes_with_documents_after(Connection& db, int64_t serial) {
  return db.all(
      "WITH RECURSIVE used (id) AS (SELECT MIN(scope) FROM documents UNION ALL "
      "SELECT (SELECT MIN(scope) FROM documents WHERE scope > used.id) FROM used WHERE id IS NOT NULL) "
      "SELECT id FROM used WHERE (SELECT serial FROM documents WHERE scope = used.id "
      "ORDER BY scope DESC, serial DESC LIMIT 1) > $1",
      {serial}, &Row::scope);
}

std::vector<TextBlock> next_blocks(Connection& db, ScopeId scope) {
  TextBlock block = last_block(db, scope);
  constexpr std::string_view kUnindexed = " FROM documents WHERE scope = $1 AND serial > $2 ORDER BY serial";
  // The index alone tells this, and most scopes end here.
  const int64_t after = block.serials.last;
  if (db.finds_none(concat("SELECT serial", kUnindexed, " LIMIT 1 OFFSET $3"),
                    {scope, after, kDocumentsPerBatch - 1})) {
    return {};
  }
  std::vector<TextBlock> blocks;
  std::string text;
  int64_t documents = 0;
  db.visit(concat("SELECT serial, ", kSearchedText, kUnindexed, " LIMIT $3"), {scope, after, kDocumentsPerBatch},
           [&](Row& row) {
             const int64_t serial = row.integer();
             text.append(row.text()).append(" ");
             if (++documents % kDocumentsPerBlock != 0) return;
             block = {block.id + 1, {block.serials.last, serial}};
             blocks.push_back(block);
             blocks.back().terms = db.dialect() == Dialect::kSqlite ? text : as_postgres_array(scope, text);
             text.clear();
           });
  return blocks;
}

void index_blocks(Connection& db, const std::vector<TextBlock>& blocks) {
  for (const auto& [id, serials, terms] : blocks) {
    if (!db.changes_one("INSERT INTO search_blocks (id, after_serial, last_serial) VALUES ($1, $2, $3) "
                        "ON CONFLICT (id) DO NOTHING",
                        {id, serials.after, serials.last})) {
      continue;
    }
    db.execute(db.dialect() == Dialect::kSqlite ? "INSERT INTO search_trigrams (rowid, body) VALUES ($1, $2)"
                                                : "INSERT INTO search_trigrams (id, trigrams) VALUES ($1, $2)",
               {id, terms});
  }
}

}  // namespace sudte::store
