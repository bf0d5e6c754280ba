#include "fiscal/refund.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <functional>
#include <random>

#include "base/text.hpp"
#include "fiscal/fixture.hpp"
#include "fiscal/random_sales.hpp"
#include "simulator/arithmetic.hpp"

namespace sudte::fiscal {
namespace {

using testing::ElementsAre;

// A sealed sale, and its refunds so far.
class Refunds {
 public:
  explicit Refunds(const Json& sale) : held_{sealed("doc_1", sale)} {}

  const Figures& original() const { return held_[0].figures; }
  const std::vector<Adjustment>& made() const { return held_[0].adjustments; }

  Checked<Draft> read(const Json& body) const {
    return read_refund(body, {.issuer = issuer(), .catalogs = Catalogs::builtin(), .now = now(), .originals = held_});
  }
  Pointers faults(std::string_view body) const { return pointers_of(read(json(body))); }

  // Gives its total.
  std::string take(std::string_view body = "{}") { return keep(read(json(body))); }
  std::string take_one(int line = 1) {
    return keep(read(with(json(R"({"lines": [{"quantity": 1}]})"), "/lines/0/line", line)));
  }
  std::string take_by_hand(std::string_view sale) {
    return keep(fiscal::read(patched(json(R"({"type": "05", "related": [{"document_id": "doc_1"}]})"), sale), held_));
  }

  std::string keep(const Checked<Draft>& draft) {
    if (!draft) return draft.error().front().detail;
    Figures note = original_of("note", *draft).figures;
    // What MH would check, by two readings.
    EXPECT_EQ(simulator::arithmetic_fault(note.members), std::nullopt) << note.members.dump();
    const Json exact = passed_through(note.members);
    EXPECT_EQ(complaint(exact), "") << exact.dump();
    held_[0].adjustments.push_back({std::move(note), draft->terms});
    return draft->total.fixed(2);
  }

  template <class Figure>
  Decimal sum(Figure figure) const {
    Decimal total;
    for (const Adjustment& each : made()) total += std::invoke(figure, each.figures);
    return total;
  }

 private:
  Originals held_;
};

TEST(Refund, TakesItsOriginalsPricesWithholdingAndPlace) {
  const Json sale = tax_credit(
      R"({"items": [{"description": "Cemento", "quantity": 2, "unit_price": 113}], "prices_include_vat": true})");
  EXPECT_EQ(Refunds(sale).take_one(), "113.00");
  EXPECT_EQ(Refunds(patched(sale, R"({"vat_withholding": true})")).take(), "224.00");

  const Draft note =
      Refunds(patched(sale, R"({"establishment": "S001", "payment": {"condition": "credit", "term": {"days": 8}}})"))
          .read(json("{}"))
          .value();
  EXPECT_EQ(concat(note.establishment, note.point_of_sale), "S001P007");
  EXPECT_EQ(at(json(note.sections), "/resumen/condicionOperacion"), Json(2));
  EXPECT_THAT(note.links, ElementsAre(Link{DocumentId("doc_1"), true}));
}

TEST(Refund, GivesBackAShelfPriceWhole) {
  Refunds refunds(
      tax_credit(R"({"items": [{"description": "Pan", "quantity": 7, "unit_price": 1}], "prices_include_vat": true})"));
  for (int unit = 0; unit < 7; ++unit) EXPECT_EQ(refunds.take_one(), "1.00");
}

TEST(Refund, KeepsEachLinesWithholdingWithinACent) {
  for (int64_t cents = 11'200; cents < 11'420; cents += 11) {
    const Json sale = invoice(
        R"({"vat_withholding": true, "items": [{"description": "Saco", "quantity": 3}, {"description": "Bolsa", "quantity": 3, "unit_price": 1.28}]})");
    Refunds refunds(with(sale, "/items/0/unit_price", Decimal::scaled(cents, 2)));
    for (int part = 0; part < 3; ++part)
      refunds.take(R"({"lines": [{"line": 1, "quantity": 1}, {"line": 2, "quantity": 1}]})");
    EXPECT_EQ(refunds.sum(&Figures::vat_withheld), refunds.original().vat_withheld);
  }
}

TEST(Refund, KeepsTheThirdPartyAndTheExportsData) {
  Refunds refunds(patched(example("11"), R"({"third_party_sale": {"name": "Mandante", "nit": "06140707901070"}})"));
  EXPECT_EQ(refunds.take(R"({"lines": [{"line": 1, "quantity": 25}]})"), "5592.00");
  const Json& note = refunds.made()[0].figures.members;
  EXPECT_EQ(note["ventaTercero"], refunds.original().members["ventaTercero"]);
  EXPECT_EQ(at(note, "/emisor/regimen"), "1000.000");
  EXPECT_EQ(at(note, "/documento/codPais"), "GT");
  EXPECT_EQ(at(note, "/resumen/totalFlete"), Json(190));
}

TEST(Refund, ATipGoesBackWhenNamedOrWithTheLastItem) {
  const Json sale = invoice(R"({"charges": [{"description": "Propina", "amount": 1}]})");
  Refunds last(sale);
  EXPECT_EQ(last.faults(R"({"lines": [{"line": 2}]})"), Pointers{"/lines"});
  EXPECT_EQ(last.take_one(), "5.65");
  EXPECT_EQ(last.take_one(), "6.65");
  Refunds named(sale);
  EXPECT_EQ(named.take(R"({"lines": [{"line": 1, "quantity": 1}, {"line": 2}]})"), "6.65");
  EXPECT_EQ(named.take(), "5.65");
}

TEST(Refund, AnAdvanceIsSharedOut) {
  Refunds refunds(invoice(R"({"charges": [{"description": "Anticipo", "amount": -4}]})"));
  EXPECT_EQ(refunds.take_one(), "3.65");
  EXPECT_EQ(refunds.take(), "3.65");
}

TEST(Refund, NamesWhatIsWrongWithItsLines) {
  Refunds refunds(invoice());
  EXPECT_EQ(refunds.faults(R"({"lines": []})"), Pointers{"/lines"});
  EXPECT_EQ(refunds.faults(R"({"lines": [{"line": 2}]})"), Pointers{"/lines/0/line"});
  EXPECT_EQ(refunds.faults(R"({"lines": [{"line": 1, "quantity": 0}]})"), Pointers{"/lines/0/quantity"});
  EXPECT_EQ(refunds.faults(R"({"lines": [{"line": 1, "quantity": 1}, {"line": 1, "quantity": 1}]})"),
            Pointers{"/lines/1/line"});
  EXPECT_EQ(refunds.faults(R"({"items": [{"line": 1}]})"), Pointers{"/items"});
  EXPECT_EQ(refunds.faults(R"({"expected_total": 5})"), Pointers{"/expected_total"});
  EXPECT_EQ(refunds.take(R"({"lines": [{"line": 1, "quantity": 3}]})"), "De esa línea solo quedan 2 por devolver.");
  EXPECT_EQ(refunds.read(json(R"({"lines": [{"line": 1, "quantity": 0.0001}]})"))->warnings.at(0).code, "total-cero");
  EXPECT_EQ(refunds.take(), "11.30");
  EXPECT_EQ(refunds.take(), "El documento ya se devolvió por completo.");
}

TEST(Refund, CountsTheNotesThatWereWrittenByHand) {
  Refunds goods(tax_credit());
  goods.take_by_hand(R"({"items": [{"description": "Cemento", "quantity": 4, "unit_price": 100}]})");
  EXPECT_EQ(goods.take(), "678.00");
  EXPECT_EQ(goods.made()[1].figures.lines[0].quantity, Decimal(6));

  Refunds money(tax_credit());
  money.take_by_hand(R"({"items": [{"description": "Rebaja", "quantity": 1, "unit_price": 150}]})");
  EXPECT_EQ(money.take_one(), "113.00");
  EXPECT_EQ(money.take(), "847.50");

  Refunds overpaid(tax_credit(R"({"vat_withholding": true})"));
  overpaid.take_by_hand(R"({"items": [{"description": "Cemento", "quantity": 5, "unit_price": 100}]})");
  EXPECT_EQ(overpaid.faults("{}"), Pointers{"/lines"});
}

// Some of what the preview of all that is left names, or now and then all of it.
Json random_part(const Draft& rest, std::mt19937_64& random) {
  Json lines;
  for (const auto& [number, left] : rest.terms.refunded) {
    const Decimal part =
        left.times_ratio(Decimal(1), Decimal(static_cast<int64_t>(1 + random() % 5)), random() % 2 == 0 ? 0 : 3);
    if (random() % 2 == 0 && !part.is_zero() && part <= left)
      lines.push_back(Json::object({{"line", number}, {"quantity", part}}));
  }
  return Json::object({{"lines", std::move(lines)}});
}

TEST(RandomSale, RefundedInAnyPartsAddsUpExactly) {
  RandomSales sales(test_seed());
  std::mt19937_64 random(test_seed());
  for (const std::string_view type : {"01", "03", "11", "14"}) {
    for (int round = 0; round < 40; ++round) {
      const Json sale = sales.sale(type);
      SCOPED_TRACE(sale.dump());
      Refunds refunds(sale);
      const Figures& whole = refunds.original();
      for (auto rest = refunds.read(json("{}")); rest; rest = refunds.read(json("{}"))) {
        const auto part = refunds.read(random_part(*rest, random));
        refunds.keep(part && refunds.made().size() < 6 ? part : rest);
        ASSERT_LE(refunds.sum(&Figures::total), whole.total);
      }
      ASSERT_EQ(refunds.sum(&Figures::total), whole.total);
      ASSERT_EQ(refunds.sum(&Figures::vat_withheld), whole.vat_withheld);
      ASSERT_EQ(refunds.sum(&Figures::income_withheld), whole.income_withheld);
      ASSERT_EQ(refunds.sum([](const Figures& note) { return note.sales.taxed; }), whole.discounted_sales().taxed);
      if (whole.vat == Vat::kAdded) {
        ASSERT_EQ(refunds.sum(&Figures::vat_amount), whole.vat_amount());
      }
    }
  }
}

}  // namespace
}  // namespace sudte::fiscal
