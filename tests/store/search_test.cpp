// The text index changes what a search costs, and nothing else.
#include "base/random.hpp"
#include "node.hpp"
#include "store/search/text_index.hpp"
#include "store/tables/document_lists.hpp"
#include "store/tables/serials.hpp"
#include "store/upkeep/whole_tables.hpp"

namespace sudte::store {
namespace {

std::vector<std::string> first_pages(Connection& db, const DocumentFilter& filter) {
  std::vector<std::string> found;
  PageRequest request{.limit = 5};
  for (int pages = 0; pages < 4; ++pages) {
    const Page<Document> page = list_documents(db, kOurs, filter, request);
    for (const Document& document : page.rows) found.push_back(document.id.text());
    if (!page.has_more) break;
    request.before = *serial_of(db, Listed::kDocuments, kOurs, found.back());
  }
  return found;
}

void index_now(Connection& db, ScopeId scope) {
  for (auto blocks = next_blocks(db, scope); !blocks.empty(); blocks = next_blocks(db, scope)) {
    // Twice, as two nodes may.
    for (int count = 0; count < 2; ++count) transact(db, kNoScope, [&] { index_blocks(db, blocks); });
  }
}

std::string random_name(Random& random) {
  constexpr std::array kPieces{"María",  "ÑANDÚ", "100%", "a_b", "\"El\"", "O'Hara",
                               "商店街", "S.A.",  "ß",    "x*(", " ",      "-"};
  std::string name;
  for (int count = 0; count < 3; ++count) name += kPieces.at(random.below(kPieces.size()));
  return name + std::to_string(random.below(100'000));
}

// Some characters in a row from a text that a search looks in.
std::string random_word(Random& random, const Document& document) {
  const std::array texts{document.summary.customer_name, document.generation_code.text(),
                         document.summary.control_number.text()};
  const std::string& text = texts.at(random.below(texts.size()));
  while (true) {
    std::string word = text.substr(random.below(text.size()), 1 + random.below(14));
    if (is_utf8(word)) return word;
  }
}

DocumentFilter random_search_for(Random& random, const Document& document) {
  DocumentFilter filter;
  for (size_t count = 1 + random.below(2); count > 0; --count) filter.words.push_back(random_word(random, document));
  if (random.below(3) == 0) filter.words.push_back(document.summary.total.fixed(2));
  if (random.below(4) == 0) filter.establishment = document.establishment;
  if (random.below(4) == 0) filter.type = "03"_type;
  if (random.below(4) == 0) filter.days = Days{local_date_text(kNow - 72h), local_date_text(kNow - 24h)};
  return filter;
}

TEST_P(StoreTest, TheTextIndexChangesNoMatch) {
  SeededRandom random(1);
  std::vector<Document> documents;
  transact(db, kOurs, [&] {
    for (int count = 0; count < 1400; ++count) {
      Document document = sale(std::to_string(count));
      document.scope = random.below(6) == 0 ? kTheirs : kOurs;
      document.type = random.below(2) == 0 ? "01"_type : "03"_type;
      document.summary.customer_name = random_name(random);
      document.summary.total = Decimal(static_cast<int64_t>(random.below(4)));
      if (random.below(4) == 0) document.establishment = "S001";
      document.summary.issued_at -=
          24h * (random.below(30) == 0 ? random.below(5) : 4 - static_cast<size_t>(count) / 300);
      documents.push_back(add(document));
    }
  });
  index_now(db, kOurs);
  std::vector<DocumentFilter> filters;
  for (size_t index = 0; index < documents.size(); index += 7) {
    if (index % 5 == 0) {
      documents[index] = change(documents[index], [&](Document& corrected) {
        ++corrected.state.revision;
        corrected.summary.customer_name = random_name(random);
      });
    }
    filters.push_back(random_search_for(random, documents[index]));
  }
  ASSERT_GT(indexed_up_to(db, kOurs), 1024);
  std::vector<std::vector<std::string>> indexed;
  indexed.reserve(filters.size());
  for (const DocumentFilter& filter : filters) indexed.push_back(first_pages(db, filter));
  EXPECT_GT(std::ranges::count_if(indexed, [](const auto& found) { return !found.empty(); }), 100);

  db.execute("DELETE FROM search_blocks", {});
  for (size_t index = 0; index < filters.size(); ++index) {
    EXPECT_EQ(indexed[index], first_pages(db, filters[index])) << joined(filters[index].words, " ");
  }
}

TEST_P(StoreTest, AServerIndexesUnaidedAndCopiesLeaveTheIndexOut) {
  transact(db, kOurs, [&] {
    for (int count = 1; count <= 600; ++count) add(sale("sale-" + std::to_string(count)));
  });
  Node node(scratch.location());
  while (indexed_up_to(db, kOurs) == 0) node.wait_for(sleep_for(node.executor(), 20ms));
  const auto ranges = ranges_that_may_hold(db, kOurs, {"sale-100"});
  ASSERT_EQ(ranges.size(), 1);
  EXPECT_EQ(std::pair(ranges[0].after, ranges[0].last), std::pair(96L, 128L));
  EXPECT_THAT(ranges_that_may_hold(db, kTheirs, {"sale-100"}), IsEmpty());

  const Scratch elsewhere(Dialect::kSqlite);
  const auto copy = connect(elsewhere.location()).value();
  const RowMeter unheard = [](int64_t, int64_t) {};
  transact(*copy, kSchemaScope, [&] { copy_tables(db, *copy, unheard); });
  EXPECT_EQ(indexed_up_to(*copy, kOurs), 0);
  const std::string digest = digest_tables(*copy, unheard);
  index_now(*copy, kOurs);
  EXPECT_EQ(digest_tables(*copy, unheard), digest);
  EXPECT_THAT(first_pages(*copy, {.words = {"sale-100"}}), ElementsAre("sale-100"));
}

}  // namespace
}  // namespace sudte::store
