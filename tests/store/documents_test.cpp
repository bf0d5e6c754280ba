#include "store/tables/documents.hpp"

#include "fixture.hpp"
#include "store/tables/revisions.hpp"
#include "store/tables/timeline.hpp"

namespace sudte::store {
namespace {

// No member is at its default, so one that the store forgets makes it unequal.
lifecycle::State busiest_state() {
  using namespace lifecycle;
  const Message message{"004", "YA EXISTE \"Ñ\"", {"una", "otra"}};
  return {Status::kInvalidated,
          3,
          true,
          false,
          "doc_9"_doc,
          true,
          true,
          true,
          "NEXT-CODE"_code,
          true,
          Outcome::kSealed,
          {1, 2},
          4,
          2,
          5,
          true,
          kNow + 1ms,
          kNow + 2ms,
          kNow + 3ms,
          kNow + 4ms,
          kNow + 5ms,
          "SEAL",
          kNow + 6ms,
          message,
          Attention::kAmbiguousSeal,
          kNow + 7ms,
          Invalidation{InvalidationStatus::kAccepted, 2, "doc_8"_doc, 3, "EVENT"_code, true, 1, "LOST"_code,
                       Outcome::kSilence, "EVENT-SEAL", Message{}, true, true},
          "SALT"};
}

TEST_P(StoreTest, ADocumentComesBackAsItWasStored) {
  Document stored = sale("a");
  stored.external_id = "venta'; DROP TABLE documents; -- $1 ñ";
  stored.replaces = "doc_0"_doc;
  stored.contingency_id = "con_1"_period;
  stored.state = busiest_state();
  stored.summary = {"DTE-01"_number,
                    kNow,
                    *Decimal::parse("99999999999.99"),
                    "José",
                    "a@example.com",
                    "06140202901024",
                    "7654321",
                    Json::object({{"caja", std::string("\0", 1)}}),
                    true,
                    Json::Array{Json::object({{"code", "total-cero"}})},
                    Json::object({{"restated", true}})};
  add(stored);

  const auto members = [](const Document& d) {
    const Summary& s = d.summary;
    return std::tie(d.id, d.scope, d.type, d.external_id, d.generation_code, d.establishment, d.point_of_sale,
                    d.replaces, d.contingency_id, d.created_at, d.version, s.control_number, s.issued_at, s.total,
                    s.customer_name, s.customer_email, s.customer_number, s.customer_nrc, s.metadata, s.has_links,
                    s.warnings, s.entry_terms);
  };
  const Document found = find_document(db, kOurs, "a"_doc).value();
  EXPECT_TRUE(members(found) == members(stored));
  EXPECT_TRUE(found.state == stored.state);
  EXPECT_TRUE(find_document(db, kOurs, add(sale("b")).id)->state == lifecycle::State{});
}

TEST_P(StoreTest, AnotherScopeSeesNothing) {
  add(sale("a"));
  EXPECT_EQ(find_by_generation_code(db, kOurs, "CODE-a"_code)->id, "a");
  EXPECT_FALSE(find_by_generation_code(db, kTheirs, "CODE-a"_code));
  EXPECT_FALSE(find_document(db, kTheirs, "a"_doc));
  EXPECT_EQ(find_in_any_scope(db, "a"_doc)->scope, kOurs);
}

TEST_P(StoreTest, AnIdThatIsNotTextFindsNothing) {
  add(sale("a"));
  EXPECT_FALSE(find_document(db, kOurs, "a\0b"_doc));
  EXPECT_FALSE(find_document(db, kOurs, "a\xff"_doc));
}

TEST_P(StoreTest, OnlyOneOfTwoDriversUpdatesAVersion) {
  const Document before = add(sale("a"));
  Document late = change(before, [](Document& document) { document.state.status = Status::kAccepted; });
  late.state.status = Status::kRejected;
  EXPECT_FALSE(update_document(db, before, late));
  EXPECT_EQ(find_document(db, kOurs, "a"_doc)->state.status, Status::kAccepted);
}

TEST_P(StoreTest, AnExternalIdHasOneLiveHolderInEachScopeAndSpace) {
  const auto with_id = [](const std::string& id, ScopeId scope = kOurs) {
    Document document = sale(id);
    document.external_id = "venta-1";
    document.scope = scope;
    return document;
  };
  const Document first = add(with_id("a"));
  EXPECT_THROW(add(with_id("b")), Unavailable);
  add(with_id("c", kTheirs));
  insert_document(db, with_id("d"), "05");
  const Document released = change(first, [](Document& document) { document.state.live = false; });
  const Document second = add(with_id("b"));
  EXPECT_THAT(ids(with_external_id(db, kOurs, "venta-1", "sale")), ElementsAre("a", "b"));

  const auto reinstate = [](Document& document) { document.state.live = true; };
  EXPECT_THROW(transact(db, kOurs, [&] { change(released, reinstate); }), Unavailable);
  change(second, [](Document& document) { document.state.live = false; });
  change(released, reinstate);
  EXPECT_THROW(add(with_id("e")), Unavailable);
}

TEST_P(StoreTest, ASaleIsWhatReplacementsAndExternalIdsJoin) {
  const auto add_to_sale = [&](const std::string& id, const std::string& external_id, const std::string& replaces) {
    Document document = sale(id);
    document.external_id = external_id;
    document.replaces = DocumentId(replaces);
    return change(add(document), [](Document& stored) { stored.state.live = false; });
  };
  add_to_sale("first", "venta-1", "");
  add_to_sale("posted-again", "venta-1", "");
  add_to_sale("other", "venta-2", "");
  const Document renamed = add_to_sale("renamed", "", "posted-again");
  add_to_sale("last", "venta-3", "renamed");
  EXPECT_THAT(ids(documents_of_sale(db, renamed)), ElementsAre("first", "posted-again", "renamed", "last"));
}

TEST_P(StoreTest, NoGenerationCodeIsStoredTwice) {
  Document twin = add(sale("a"));
  twin.id = "b"_doc;
  twin.scope = kTheirs;
  EXPECT_THROW(add(twin), Unavailable);
}

TEST_P(StoreTest, NoNumberIsDrawnTwiceAndNoRevisionIsRewritten) {
  insert_revision(db, sale("a"), "{}", Sequence{2026, "M001", 1});
  EXPECT_THROW(insert_revision(db, sale("b"), "{}", Sequence{2026, "M001", 1}), Unavailable);
  EXPECT_THROW(insert_revision(db, sale("a"), "[]", std::nullopt), Unavailable);
  insert_revision(db, sale("b"), "{}", Sequence{2027, "M001", 1});
  insert_revision(db, sale("c"), "{}", Sequence{2026, "M002", 1});
  EXPECT_EQ(signed_revision(db, sale("a")).payload, "{}");
}

TEST_P(StoreTest, EachRevisionKeepsItsPayloadAndItsLatestSignature) {
  Document first = add(sale("a"));
  const std::string payload(3'000'000, 'x');
  insert_revision(db, first, payload, std::nullopt);
  EXPECT_EQ(signed_revision(db, first).signature, "");
  insert_signature(db, first, "old certificate");
  first = change(first, [](Document&) {});
  insert_signature(db, first, kBinary);

  const Document second = change(first, [](Document& document) {
    document.state.revision = 2;
    document.summary.total = Decimal(5);
  });
  EXPECT_THROW(signed_revision(db, second), Unavailable);
  insert_revision(db, second, "corrected", std::nullopt);

  EXPECT_TRUE(signed_revision(db, first).payload == payload);
  EXPECT_EQ(signed_revision(db, first).signature, kBinary);
  EXPECT_EQ(signed_revision(db, second).signature, "");
  EXPECT_EQ(revision_summary(db, "a"_doc, 1).total.text(), "11.3");
  EXPECT_EQ(find_document(db, kOurs, "a"_doc)->summary.total.text(), "5");
}

TEST_P(StoreTest, LinksFollowTheCurrentRevision) {
  add(sale("a"));
  add(sale("b"));
  Document note = add(sale("note"));
  insert_link(db, note, "a"_doc, true);
  insert_link(db, add(sale("mention")), "a"_doc, false);
  EXPECT_THAT(ids(referrers_of(db, "a"_doc, true)), ElementsAre("note"));

  note = change(note, [](Document& document) { document.state.revision = 2; });
  insert_link(db, note, "b"_doc, true);
  EXPECT_THAT(referrers_of(db, "a"_doc, true), IsEmpty());
  EXPECT_THAT(ids(originals_of(db, note)), ElementsAre("b"));
}

TEST_P(StoreTest, KeepsEveryInvalidationEvent) {
  Document document = sale("a");
  document.state.invalidation.emplace();
  insert_invalidation(db, document, {"[1]", std::string(kBinary)});
  EXPECT_THROW(insert_invalidation(db, document, {"[0]", "signature"}), Unavailable);
  document.state.invalidation->event = 2;
  insert_invalidation(db, document, {"[2]", "signature"});
  EXPECT_EQ(signed_invalidation(db, document).payload, "[2]");
  document.state.invalidation->event = 1;
  EXPECT_EQ(signed_invalidation(db, document).signature, kBinary);
}

TEST_P(StoreTest, TheTimelineRunsBackwardsAndKeepsRepliesAsReceived) {
  append_to_timeline(db, "a"_doc, kNow, "revision", Json::object({{"revision", 1}}));
  append_to_timeline(db, "b"_doc, kNow, "revision", Json::object());
  append_to_timeline(db, "a"_doc, kNow + 1s, "reply", Json::object(), kBinary);

  const auto newest = timeline_of(db, "a"_doc, {.limit = 1});
  EXPECT_TRUE(newest.has_more);
  EXPECT_EQ(newest.rows.at(0).position, 2);
  EXPECT_EQ(newest.rows.at(0).reply, kBinary);
  const auto oldest = timeline_of(db, "a"_doc, {.limit = 1, .before = 2});
  EXPECT_FALSE(oldest.has_more);
  EXPECT_EQ(oldest.rows.at(0).detail.dump(), R"({"revision":1})");
  EXPECT_EQ(oldest.rows.at(0).reply, "");
}

}  // namespace
}  // namespace sudte::store
