#include "fiscal/reissue.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fiscal/fixture.hpp"
#include "fiscal/random_sales.hpp"
#include "fiscal/types.hpp"
#include "simulator/arithmetic.hpp"

namespace sudte::fiscal {
namespace {

Checked<Draft> reissue_of(const Json& sale, const Json& body) {
  const Reissue reissue(body, sealed("doc_1", sale), Catalogs::builtin());
  return reissue.read({.issuer = issuer(), .catalogs = Catalogs::builtin(), .now = now()});
}

Json to_tax_credit() { return Json::object({{"type", "03"}, {"customer", taxpayer()}}); }

TEST(Reissue, AFacturaBecomesACreditoFiscalForTheSameMoney) {
  const Json sale =
      patched(with(invoice(), "/items/0/quantity", 10), R"({"establishment": "S001", "metadata": {"caja": "2"}})");
  const Draft draft = reissue_of(sale, to_tax_credit()).value();
  EXPECT_EQ(draft.total.fixed(2), "56.50");
  EXPECT_EQ(draft.establishment, "S001");
  EXPECT_EQ(draft.metadata, sale["metadata"]);
  EXPECT_EQ(draft.replaces, "doc_1");
  EXPECT_EQ(to_json(draft.warnings), Json());
}

TEST(Reissue, WithNoChangeEachExampleComesOutTheSame) {
  for (const DocumentType* type : current_types()) {
    if (!type->abilities.takes_replacement) continue;
    const Json sale = example(type->code);
    const auto draft = reissue_of(sale, json("{}"));
    ASSERT_TRUE(draft) << draft.error().front().pointer << draft.error().front().detail;
    EXPECT_EQ(draft->sections, read(sale)->sections);
  }
}

TEST(Reissue, AsksForATermThatAnImportedOriginalStatesInNoKnownUnit) {
  Original original = sealed("doc_1", tax_credit(R"({"payment": {"condition": "credit", "term": {"days": 30}}})"));
  original.figures.members = with(original.figures.members, "/resumen/pagos/0/plazo", "30");
  const auto draft = Reissue(json("{}"), original, Catalogs::builtin())
                         .read({.issuer = issuer(), .catalogs = Catalogs::builtin(), .now = now()});
  ASSERT_FALSE(draft);
  EXPECT_EQ(draft.error().front().pointer, "/payment/term");
}

TEST(Reissue, ReadsNewItemsInTheOriginalsTerms) {
  const Json sale = tax_credit(R"({"prices_include_vat": true, "vat_withholding": true})");
  EXPECT_EQ(reissue_of(sale, json(R"({"items": [{"description": "Cal", "quantity": 2, "unit_price": 113}]})"))
                ->total.fixed(2),
            "224.00");
  EXPECT_EQ(reissue_of(sale, json(R"({"vat_withholding": null})"))->total.fixed(2), "1000.00");
  EXPECT_EQ(at(json(reissue_of(sale, json(R"({"type": "01"})"))->sections), "/cuerpoDocumento/0/precioUni"), Json(100));
}

TEST(Reissue, KeepsADiscountAsThePercentageThatItWas) {
  const Json sale = invoice(R"({"discounts": {"percent": 10}})");
  EXPECT_EQ(reissue_of(sale, json(R"({"items": [{"description": "Cal", "quantity": 1, "unit_price": 226}]})"))
                ->total.fixed(2),
            "203.40");
}

TEST(Reissue, NeverChangesTheTotalInSilence) {
  const Json perceived = tax_credit(R"({"vat_perception": true})");
  EXPECT_THAT(reissue_of(perceived, json(R"({"type": "01"})")).error().front().detail,
              testing::HasSubstr("Se tomó del original"));
  EXPECT_EQ(reissue_of(perceived, json(R"({"type": "01", "vat_perception": false})"))->total.fixed(2), "1130.00");

  const Json to_export = Json::object({{"type", "11"}, {"customer", example("11")["customer"]}});
  EXPECT_EQ(pointers_of(reissue_of(tax_credit(), to_export)), Pointers{"/expected_total"});
  EXPECT_TRUE(reissue_of(tax_credit(), with(to_export, "/expected_total", 1000)));
  for (const std::string_view body :
       {R"({"export": null})", R"({"export": {"incoterm": "FOB"}, "vat_withholding": false})"}) {
    EXPECT_EQ(pointers_of(reissue_of(example("11"), json(body))), Pointers{"/expected_total"});
  }
  EXPECT_EQ(pointers_of(reissue_of(invoice(), json(R"({"replaces": "doc_2"})"))), Pointers{"/replaces"});
  EXPECT_EQ(pointers_of(reissue_of(invoice(), json("[]"))).front(), "");
}

TEST(RandomSale, KeepsItsTotalWhenReissued) {
  RandomSales sales(test_seed());
  for (const auto& [type, new_type] : {std::pair("01", "03"),
                                       {"03", "01"},
                                       {"01", "01"},
                                       {"03", "03"},
                                       {"04", "04"},
                                       {"06", "06"},
                                       {"07", "07"},
                                       {"09", "09"},
                                       {"11", "11"},
                                       {"14", "14"},
                                       {"15", "15"}}) {
    for (int round = 0; round < 30; ++round) {
      Json sale = sales.sale(type);
      if (std::string_view(new_type) == "01") sale.erase("vat_perception");
      const auto draft = reissue_of(sale, Json::object({{"type", new_type}}));
      ASSERT_TRUE(draft) << draft.error().front().pointer << draft.error().front().detail << new_type << sale.dump();
      ASSERT_EQ(draft->total, read(sale)->total) << sale.dump();
      const Json dte = original_of("doc_2", *draft).figures.members;
      ASSERT_EQ(simulator::arithmetic_fault(dte), std::nullopt) << new_type << sale.dump();
      ASSERT_EQ(complaint(passed_through(dte)), "") << new_type << sale.dump();
    }
  }
}

}  // namespace
}  // namespace sudte::fiscal
