#pragma once

#include <limits>
#include <string>
#include <vector>

#include "store/sql/connection.hpp"

// Tells a search which documents it need not read. It never decides a match.
//
// A scope's documents are cut into blocks, in the order of their serials, and each block is indexed once by the
// trigrams of its text. Neighbours share most trigrams, so this costs far less than indexing each document. A scope's
// writes take turns, so no document can commit later into a block that is indexed.
//
// A search must also read the documents after the last block, and those that have been corrected.
namespace sudte::store {

// What a search looks in, as SQL on `documents`.
inline constexpr std::string_view kSearchedText = "search_text || ' ' || LOWER(generation_code)";

struct SerialRange {
  int64_t after = 0;
  int64_t last = std::numeric_limits<int64_t>::max();
};

// Whether some word has three ASCII characters in a row.
bool can_look_up(const std::vector<std::string>& folded_words);
// The last serial of the last block, or zero.
int64_t indexed_up_to(Connection& db, ScopeId scope);
// Newest first.
std::vector<SerialRange> ranges_that_may_hold(Connection& db, ScopeId scope,
                                              const std::vector<std::string>& folded_words);

struct TextBlock {
  int64_t id = 0;
  SerialRange serials;
  std::string terms;  // As the dialect's index takes them.
};

// Those that have a document after that serial.
std::vector<ScopeId> scopes_with_documents_after(Connection& db, int64_t serial);
// A batch of blocks to index next, or none until the scope has enough documents for one. It only reads.
std::vector<TextBlock> next_blocks(Connection& db, ScopeId scope);
// Harmless if another node has just done it.
void index_blocks(Connection& db, const std::vector<TextBlock>& blocks);

}  // namespace sudte::store
