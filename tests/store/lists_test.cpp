#include <algorithm>

#include "base/random.hpp"
#include "fixture.hpp"
#include "store/tables/document_lists.hpp"
#include "store/tables/serials.hpp"

namespace sudte::store {
namespace {

bool passes(const Document& document, const DocumentFilter& filter) {
  const std::string day = local_date_text(document.summary.issued_at);
  return document.scope == kOurs && (filter.external_id.empty() || filter.external_id == document.external_id) &&
         (filter.statuses.empty() || std::ranges::count(filter.statuses, document.state.status) > 0) &&
         (filter.type.empty() || filter.type == document.type) &&
         (filter.establishment.empty() || filter.establishment == document.establishment) &&
         (filter.point_of_sale.empty() || filter.point_of_sale == document.point_of_sale) &&
         (filter.control_number.empty() || document.summary.control_number.text().ends_with(filter.control_number)) &&
         (filter.customer.empty() || filter.customer == document.summary.customer_number ||
          filter.customer == document.summary.customer_nrc) &&
         (!filter.days || (filter.days->from <= day && day <= filter.days->to)) &&
         (!filter.invalidation ||
          (document.state.invalidation && document.state.invalidation->status == filter.invalidation)) &&
         (!filter.needs_attention || document.state.attention != lifecycle::Attention::kNone);
}

DocumentFilter random_filter(Random& random) {
  DocumentFilter filter;
  if (random.below(5) == 0) filter.external_id = "venta-" + std::to_string(random.below(4));
  if (random.below(3) == 0) filter.statuses.push_back(static_cast<Status>(random.below(3)));
  if (random.below(3) == 0) filter.statuses.push_back(static_cast<Status>(3 + random.below(2)));
  if (random.below(3) == 0) filter.type = "03"_type;
  if (random.below(2) == 0) filter.days.emplace();
  if (filter.days && random.below(2) == 0) filter.days->from = local_date_text(kNow - 24h * random.below(8));
  if (filter.days && random.below(2) == 0) filter.days->to = local_date_text(kNow - 24h * random.below(8));
  filter.needs_attention = random.below(6) == 0;
  if (random.below(4) == 0) filter.invalidation = static_cast<lifecycle::InvalidationStatus>(random.below(3));
  if (random.below(3) == 0) filter.establishment = "S00" + std::to_string(random.below(3));
  if (random.below(3) == 0) filter.point_of_sale = "P00" + std::to_string(random.below(3));
  if (random.below(6) == 0) filter.control_number = std::to_string(random.below(3));
  if (random.below(5) == 0) filter.customer = std::to_string(10 + random.below(3));
  return filter;
}

std::vector<std::string> every_page(Connection& db, const DocumentFilter& filter) {
  std::vector<std::string> found;
  for (PageRequest request{.limit = 4};; request.before = *serial_of(db, Listed::kDocuments, kOurs, found.back())) {
    const Page<Document> page = list_documents(db, kOurs, filter, request);
    for (const Document& document : page.rows) found.push_back(document.id.text());
    if (!page.has_more) return found;
  }
}

TEST_P(StoreTest, PagesAgreeWithAPlainFilterOverEveryDocument) {
  SeededRandom random(1);
  std::vector<Document> newest_first;
  db.begin_write(kOurs);
  for (int count = 0; count < 80; ++count) {
    Document document = sale(std::to_string(count));
    document.scope = random.below(5) == 0 ? kTheirs : kOurs;
    document.type = random.below(2) == 0 ? "01"_type : "03"_type;
    document.external_id = "venta-" + std::to_string(random.below(4));
    document.summary.issued_at -= 24h * random.below(6);
    document.establishment = "S00" + std::to_string(random.below(2));
    document.point_of_sale = "P00" + std::to_string(random.below(3));
    document.summary.control_number = ControlNumber("DTE-" + std::to_string(random.below(3)));
    document.summary.customer_number = std::to_string(10 + random.below(3));
    document.summary.customer_nrc = std::to_string(10 + random.below(3));
    newest_first.insert(newest_first.begin(), change(add(document), [&](Document& later) {
                          later.state.live = false;
                          later.state.status = static_cast<Status>(random.below(8));
                          if (random.below(3) == 0) later.state.attention = lifecycle::Attention::kOverdue;
                          if (random.below(2) == 0) {
                            later.state.invalidation.emplace().status =
                                static_cast<lifecycle::InvalidationStatus>(random.below(3));
                          }
                        }));
  }
  db.commit();

  for (int round = 0; round < 500; ++round) {
    const DocumentFilter filter = random_filter(random);
    std::vector<Document> expected = newest_first;
    std::erase_if(expected, [&](const Document& document) { return !passes(document, filter); });
    ASSERT_EQ(every_page(db, filter), ids(expected)) << "round " << round;
  }
}

TEST_P(StoreTest, SearchIgnoresCaseAndAccentsAndHasNoWildcards) {
  Document named = sale("a");
  named.summary.customer_name = "Panadería El Ñandú 100%";
  add(named);
  add(sale("b"));
  EXPECT_THAT(every_page(db, {.words = {"ÑANDU", "panaderia"}}), ElementsAre("a"));
  EXPECT_THAT(every_page(db, {.words = {"%"}}), ElementsAre("a"));
  EXPECT_THAT(every_page(db, {.words = {"code-B"}}), ElementsAre("b"));
  EXPECT_THAT(every_page(db, {.words = {"dte_a"}}), IsEmpty());
  EXPECT_FALSE(serial_of(db, Listed::kDocuments, kTheirs, "a"));
}

TEST_P(StoreTest, ReportsFollowElSalvadorsDays) {
  for (const auto& [id, time] : {std::pair{"late", "2026-12-31T23:59:59-06:00"},
                                 {"early", "2026-12-01T00:00:00-06:00"},
                                 {"january", "2027-01-01T00:00:00-06:00"},
                                 {"november", "2026-11-30T23:59:59-06:00"},
                                 {"noon", "2026-12-01T12:00:00-06:00"}}) {
    Document document = sale(id);
    document.summary.issued_at = test::at(time);
    add(document);
  }
  DayCursor cursor{"2026-12-01"};
  for (const char* id : {"early", "noon", "late"}) {
    EXPECT_THAT(ids(documents_after(db, kOurs, cursor, "2026-12-31", 1)), ElementsAre(id));
  }
  EXPECT_THAT(documents_after(db, kOurs, cursor, "2026-12-31", 1), IsEmpty());
  cursor = {"2027-01-02"};
  EXPECT_THAT(documents_after(db, kOurs, cursor, "2027-01-31", 1), IsEmpty());

  const std::vector<DayTotal> totals = day_totals(db, kOurs, {"2026-12-01", "2026-12-31"});
  ASSERT_EQ(totals.size(), 2);
  EXPECT_EQ(std::tuple(totals[0].day, totals[0].documents, totals[0].total.text()),
            std::tuple("2026-12-01", 2, "22.6"));
}

TEST_P(StoreTest, CountsWhatIsPending) {
  Document oldest = sale("a");
  oldest.created_at -= 1h;
  add(oldest);
  add(sale("b"));
  change(add(sale("c")), [](Document& document) { document.state.status = Status::kRejected; });
  const Pending pending = count_pending(db, kOurs);
  EXPECT_EQ(pending.documents, 2);
  EXPECT_EQ(pending.oldest, kNow - 1h);
  EXPECT_THAT(every_page(db, {.needs_attention = true}), ElementsAre("c"));

  change(add(sale("d")), [](Document& document) { document.state.status = Status::kAccepted; });
  EXPECT_EQ(status_counts(db, kOurs),
            (std::map<Status, int64_t>{{Status::kSigned, 2}, {Status::kAccepted, 1}, {Status::kRejected, 1}}));
}

}  // namespace
}  // namespace sudte::store
