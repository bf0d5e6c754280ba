// A document is found by each of its numbers, however they are typed.
#include "base/files.hpp"
#include "fixture.hpp"
#include "store/search/text_index.hpp"
#include "store/search/words.hpp"
#include "store/sql/upgrade_2.hpp"
#include "store/tables/document_lists.hpp"
#include "store/tables/documents.hpp"
#include "store/tables/revisions.hpp"
#include "store/tables/serials.hpp"

namespace sudte::store {
namespace {

constexpr const char* kFoundCode = "0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10";
constexpr const char* kFoundSeal = "2026AF5337A9580B68E1CF84267705EDDB96WXYZ";

std::vector<std::string> passing(Connection& db, const DocumentFilter& filter, size_t page_size = 25) {
  std::vector<std::string> found;
  for (PageRequest request{page_size};; request.before = *serial_of(db, Listed::kDocuments, kOurs, found.back())) {
    const Page<Document> page = list_documents(db, kOurs, filter, request);
    for (const Document& document : page.rows) found.push_back(document.id.text());
    if (!page.has_more) return found;
  }
}

std::vector<std::string> having(Connection& db, std::string_view text, size_t page_size = 25) {
  const std::vector<std::string_view> words = split(text, ' ');
  return passing(db, {.words = {words.begin(), words.end()}}, page_size);
}

Document of_a_taxpayer(Document document) {
  document.generation_code = GenerationCode(kFoundCode);
  document.summary.control_number = ControlNumber("DTE-03-M001P001-000000000004321");
  document.summary.total = Decimal(1130);
  document.summary.customer_name = "El Roble";
  document.summary.customer_number = "06140202901023";
  document.summary.customer_nrc = "7654321";
  return document;
}

TEST(SearchWords, ReadAnAmountAsPeopleWriteIt) {
  for (const auto& [word, cents] : std::initializer_list<std::pair<const char*, int64_t>>{{"113", 11300},
                                                                                          {"$113", 11300},
                                                                                          {"US$113.5", 11350},
                                                                                          {"1,130", 113000},
                                                                                          {"1,130.00", 113000},
                                                                                          {"113,50", 11350},
                                                                                          {"0.05", 5},
                                                                                          {".50", 50},
                                                                                          {"0", 0},
                                                                                          {"-$2.26", -226}}) {
    EXPECT_EQ(meanings_of({word}).front().total_cents, cents) << word;
  }
  for (const char* word : {"$", ".", "-", "000123", "1.130", "1,13,0", "1e3", "1.2.3", "12a", "99999999999999999999"}) {
    EXPECT_EQ(meanings_of({word}).front().total_cents, std::nullopt) << word;
  }
}

TEST_P(StoreTest, WordsFindNumbersThatTheTextIndexNeverSaw) {
  const Document unsealed = add(of_a_taxpayer(sale("a")));
  Document theirs = of_a_taxpayer(sale("b"));
  theirs.scope = kTheirs;
  theirs.generation_code = GenerationCode("0F6B1C52-7A3E-4D19-9C84-000000000000");
  theirs.state.seal = kFoundSeal;
  add(theirs);
  transact(db, kOurs, [&] {
    for (int count = 0; count < 520; ++count) add(sale("other" + std::to_string(count)));
  });
  const std::vector<TextBlock> blocks = next_blocks(db, kOurs);
  transact(db, kNoScope, [&] { index_blocks(db, blocks); });
  ASSERT_GT(indexed_up_to(db, kOurs), 0);
  EXPECT_THAT(having(db, kFoundSeal), IsEmpty());
  change(unsealed, [](Document& sealed) { sealed.state.seal = kFoundSeal; });

  for (const char* text : {kFoundSeal, "2026af5337a9", "1,130.00", "$1130", "$ 1,130", "roble US$ 1130.00", "4321",
                           "0614-020290-102-3", "0614 020290 102 3", "roble 0614020290102 3", "06140202901023 1130",
                           "765432-1", "0765432 1", "0f6b1c527a3e4d199c842b5e8a7d3f10", "0F6B1C527A"}) {
    EXPECT_THAT(having(db, text), ElementsAre("a")) << text;
  }
  for (const char* text : {"2026AF5337A8", "1,130.01", "roble 11.30", "0614-020290-102-4", "76543.21", "0F6B1C527B"}) {
    EXPECT_THAT(having(db, text), IsEmpty()) << text;
  }
  EXPECT_THAT(passing(db, {.type = "03"_type, .words = {kFoundSeal}}), IsEmpty());
}

TEST_P(StoreTest, AShortControlNumberComesBeforeTheTextsThatHoldIt) {
  for (const char* id : {"a-12", "b-120", "c-12", "d-7", "e-512", "f-12", "g-1212"}) add(sale(id));
  for (const size_t page_size : {1U, 2U, 3U, 4U, 25U}) {
    EXPECT_THAT(having(db, "12", page_size), ElementsAre("f-12", "c-12", "a-12", "g-1212", "e-512", "b-120"));
  }
  EXPECT_THAT(having(db, "code-c 12"), ElementsAre("c-12"));
  EXPECT_THAT(passing(db, {.control_number = "012"}), ElementsAre("f-12", "c-12", "a-12"));
  EXPECT_THAT(passing(db, {.control_number = "dte-C-12"}), ElementsAre("c-12"));
  EXPECT_THAT(passing(db, {.control_number = std::string(30, '9')}), IsEmpty());
}

TEST_P(StoreTest, ACustomerIsFoundInAnySpellingAndFollowsACorrection) {
  const Document taxpayer = add(of_a_taxpayer(sale("a")));
  for (const auto& [id, number] : {std::pair{"dui", "007654321"}, {"passport", "GT-123 x"}, {"nobody", ""}}) {
    Document document = sale(id);
    document.summary.customer_number = number;
    add(document);
  }
  for (const char* typed :
       {"0614-020290-102-3", "0614\u00A0020290\u2013102 3", "6140202901023", "765432-1", "07654321"}) {
    EXPECT_THAT(passing(db, {.customer = typed}), ElementsAre("a")) << typed;
  }
  EXPECT_THAT(passing(db, {.customer = "00765432-1"}), ElementsAre("dui", "a"));
  EXPECT_THAT(passing(db, {.customer = "gt123X"}), ElementsAre("passport"));
  for (const char* typed : {"0", "-", "%", "0614"}) EXPECT_THAT(passing(db, {.customer = typed}), IsEmpty()) << typed;

  change(taxpayer, [](Document& corrected) {
    ++corrected.state.revision;
    corrected.summary.control_number = ControlNumber("DTE-03-M001P001-000000000004400");
    corrected.summary.customer_number = "000000018";
    corrected.summary.customer_nrc = "";
  });
  EXPECT_THAT(passing(db, {.customer = "7654321"}), IsEmpty());
  EXPECT_THAT(passing(db, {.control_number = "4400", .customer = "0000-000000-001-8"}), ElementsAre("a"));
}

TEST_P(StoreTest, AGenerationCodeServesAsAnIdWithinItsScope) {
  add(of_a_taxpayer(sale("a")));
  for (const char* code : {kFoundCode, "0f6b1c527a3e4d199c842b5e8a7d3f10"}) {
    EXPECT_EQ(find_document(db, kOurs, DocumentId(code)).value().id.text(), "a");
    EXPECT_EQ(serial_of(db, Listed::kDocuments, kOurs, code), serial_of(db, Listed::kDocuments, kOurs, "a"));
    EXPECT_FALSE(find_document(db, kTheirs, DocumentId(code)));
    EXPECT_FALSE(serial_of(db, Listed::kDocuments, kTheirs, code));
    EXPECT_FALSE(serial_of(db, Listed::kEvents, kOurs, code));
  }
}

TEST_P(StoreTest, TheUpgradeTakesCustomersFromPayloadsAndPassesOverDamage) {
  const std::string payload = read_file(SUDTE_SOURCE_DIR "/examples/documents/expected/03-credito-fiscal.json").value();
  transact(db, kOurs, [&] {
    for (int count = 1; count <= 450; ++count) {
      Document document = sale("a-" + std::to_string(count));
      if (count == 450) document.state = {.status = Status::kAccepted, .seal = kFoundSeal};
      insert_revision(db, add(document), count == 7 ? "{" : payload, std::nullopt);
    }
    db.execute("UPDATE documents SET number = NULL, seal = NULL", {});
    finish_upgrade_to_2(db);
  });
  EXPECT_EQ(passing(db, {.customer = "0614-020290-102-4"}).size(), 449);
  EXPECT_THAT(passing(db, {.control_number = "200", .customer = "765432-1"}), ElementsAre("a-200"));
  EXPECT_THAT(passing(db, {.control_number = "7"}), ElementsAre("a-7"));
  EXPECT_THAT(having(db, kFoundSeal), ElementsAre("a-450"));
  EXPECT_EQ(find_document(db, kOurs, DocumentId("a-450"))->summary.customer_nrc, "7654321");
  EXPECT_EQ(revision_summary(db, DocumentId("a-1"), 1).customer_number, "06140202901024");
}

}  // namespace
}  // namespace sudte::store
