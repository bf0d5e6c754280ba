#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

// A document of that type, of one line, on doc_1.
Json adjustment(std::string_view type, std::string_view amount, std::string_view patch = "{}") {
  return patched(json(concat(R"({"type": ")", type, R"(", "related": [{"document_id": "doc_1"}],
                               "items": [{"description": "Ajuste", "quantity": 1, "unit_price": )",
                             amount, "}]}")),
                 patch);
}

TEST(Relations, ANoteTakesItsCustomerAndReferenceFromTheOriginal) {
  const Originals held{sealed("doc_1", tax_credit())};
  const Json note = dte_of(adjustment("05", "600"), held);
  const std::string& code = held[0].figures.generation_code.text();
  EXPECT_EQ(
      at(note, "/documentoRelacionado/0"),
      Json::object(
          {{"tipoDocumento", "03"}, {"tipoGeneracion", 2}, {"numeroDocumento", code}, {"fechaEmision", "2026-12-25"}}));
  EXPECT_EQ(at(note, "/cuerpoDocumento/0/numeroDocumento"), code);
  EXPECT_EQ(figures(note).customer->document_number, "06140202901024");
  EXPECT_EQ(note["receptor"]["direccion"], held[0].figures.members["receptor"]["direccion"]);
  EXPECT_EQ(figures(note).total, Decimal(678));
  EXPECT_THAT(read(adjustment("05", "600"), held)->links, testing::ElementsAre(Link{"doc_1"_doc, true}));
}

TEST(Relations, CreditNotesCannotTogetherExceedTheirOriginal) {
  Originals held{sealed("doc_1", tax_credit(R"({"discounts": {"taxed": 100}})"))};
  held[0].adjustments = {{figures(dte_of(adjustment("05", "600"), held))},
                         {figures(dte_of(adjustment("06", "5000"), held))}};
  EXPECT_EQ(payable(adjustment("05", "300"), held), "339.00");
  EXPECT_THAT(complaint(adjustment("05", "300.01"), held),
              testing::AllOf(testing::StartsWith("/items: "), testing::HasSubstr("quedan $300.00")));
  EXPECT_EQ(faults_of(with(adjustment("05", "1"), "/items/0/tax_status", "exempt"), held), Pointers{"/items"});
  EXPECT_EQ(faults_of(adjustment("05", "100", R"({"vat_withholding": true})"), held), Pointers{"/vat_withholding"});
  EXPECT_EQ(faults_of(adjustment("05", "300", R"({"charges": [{"description": "Flete", "amount": 1}]})"), held),
            Pointers{"/charges"});
}

TEST(Relations, TheCeilingHoldsHoweverTheOriginalIsNamed) {
  const Originals held{sealed("doc_1", tax_credit())};
  const std::string& code = held[0].figures.generation_code.text();
  const Json by_code = with(adjustment("05", "1001"), "/related/0", Json::object({{"number", lower_case(code)}}));
  EXPECT_THAT(references(by_code), testing::ElementsAre(code));
  EXPECT_EQ(faults_of(by_code, held), Pointers{"/items"});

  const Json elsewhere = patched(at(by_code, "/related/0"), R"({"type": "03", "date": "2026-12-25"})");
  const Json passed = passed_through(dte_of(with(with(by_code, "/related/0", elsewhere), "/customer", taxpayer())));
  EXPECT_THAT(references(passed), testing::ElementsAre(code));
  EXPECT_EQ(faults_of(passed, held), Pointers{"/dte/resumen/totalGravada"});
}

TEST(Relations, WithSeveralOriginalsEachLineNamesItsOwn) {
  const Originals held{sealed("doc_1", tax_credit()), sealed("doc_2", tax_credit())};
  const Json note = adjustment("05", "1000", R"({"related": [{"document_id": "doc_1"}, {"document_id": "doc_2"}]})");
  EXPECT_EQ(faults_of(note, held), Pointers{"/items/0/related_document"});
  EXPECT_EQ(at(dte_of(with(note, "/items/0/related_document", "doc_2"), held), "/cuerpoDocumento/0/numeroDocumento"),
            held[1].figures.generation_code.text());
}

TEST(Relations, OnlyALiveOriginalOfTheRightTypeIsAdjusted) {
  const Pointers at_the_id{"/related/0/document_id"};
  const Json note = adjustment("05", "1", "{}");
  EXPECT_EQ(faults_of(note), at_the_id);
  EXPECT_EQ(faults_of(note, {sealed("doc_1", with(invoice(), "/customer", taxpayer()))}), at_the_id);

  Originals held{sealed("doc_1", tax_credit())};
  for (const Original::Status standing : {Original::Status::kInvalidated, Original::Status::kRefused}) {
    held[0].status = standing;
    EXPECT_EQ(faults_of(note, held), at_the_id);
  }
  held[0].status = Original::Status::kPending;
  EXPECT_EQ(complaint(note, held), "");
}

TEST(Relations, AnOriginalIsAdjustedForThreeMonths) {
  Originals held{sealed("doc_1", invoice())};
  held[0].sealed_at = parse_rfc3339("2026-09-25T00:00:00-06:00");
  EXPECT_EQ(complaint(adjustment("18", "1"), held), "");
  held[0].sealed_at = parse_rfc3339("2026-09-24T23:59:59-06:00");
  EXPECT_THAT(complaint(adjustment("18", "1"), held), testing::HasSubstr("venció el 2026-12-24"));
}

TEST(Relations, ANoteIsForItsOriginalsCustomer) {
  const Json other = with(taxpayer(), "/document_number", "06140303901033");
  EXPECT_EQ(faults_of(with(adjustment("05", "1"), "/customer", other), {sealed("doc_1", tax_credit())}),
            Pointers{"/customer/document_number"});
}

TEST(Relations, ANoteOnAWithholdingAdjustsTheVatItself) {
  const Originals held{sealed("doc_1", example("07"))};
  const Json summary = dte_of(adjustment("05", "15.90"), held)["resumen"];
  EXPECT_EQ(summary["codigoRetencionMH"], "22");
  EXPECT_EQ(summary["montoTotalOperacion"].text(), "15.9");
  EXPECT_EQ(faults_of(adjustment("05", "15.91"), held), Pointers{"/items"});
}

TEST(Relations, AReturnSpeaksInItsOriginalsTerms) {
  EXPECT_EQ(at(dte_of(adjustment("18", "11.30"), {sealed("doc_1", invoice())}), "/resumen/totalIva").text(), "1.3");
  EXPECT_EQ(faults_of(adjustment("18", "11.31"), {sealed("doc_1", invoice())}), Pointers{"/items"});
  EXPECT_EQ(payable(adjustment("18", "100", R"({"income_withholding": true})"), {sealed("doc_1", example("14"))}),
            "90.00");

  const Originals exported{sealed("doc_1", example("11"))};
  EXPECT_EQ(at(dte_of(adjustment("18", "100"), exported), "/emisor/regimen"), "1000.000");
  EXPECT_EQ(faults_of(adjustment("18", "100", R"({"export": {"freight": 381}})"), exported),
            Pointers{"/export/freight"});
}

TEST(Relations, ASaleThatFollowsADeliveryNoteWaitsForItButDoesNotAdjustIt) {
  EXPECT_THAT(read(adjustment("03", "9999"), {sealed("doc_1", example("04"))}).value().links,
              testing::ElementsAre(Link{"doc_1"_doc, false}));
}

TEST(Relations, ASettlementTakesItsFiguresFromTheDocuments) {
  Originals held{sealed("doc_1", tax_credit()), sealed("doc_2", invoice())};
  const Json settlement = patched(example("08"), R"({"items": [{"document_id": "doc_1"}, {"document_id": "doc_2"}]})");
  EXPECT_THAT(references(settlement), testing::ElementsAre("doc_1", "doc_2"));
  EXPECT_EQ(payable(settlement, held), "1141.30");
  held[1].status = Original::Status::kInvalidated;
  EXPECT_EQ(payable(settlement, held), "1118.70");
}

}  // namespace
}  // namespace sudte::fiscal
