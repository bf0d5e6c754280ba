// Which month a document counts in.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "books/row_json.hpp"
#include "books/sample_month.hpp"

namespace sudte::books {
namespace {

using reports::kAnnulledFile;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(Periods, WhatIsInvalidatedWithinItsMonthIsOnlyAnnulled) {
  SampleMonth month;
  month.issue(1, "12-01", sale("03", "200", R"({"vat_perception": true})")).invalidated_on = "2026-12-01";
  month.issue(2, "12-02", fiscal::example("04")).invalidated_on = "2026-12-02";
  month.issue(3, "12-03", fiscal::example("15")).invalidated_on = "2026-12-03";
  month.issue(4, "12-04", related_to(sale("18", "5"), "01", 90)).invalidated_on = "2026-12-04";
  month.issue(5, "12-05", sale("14", "5")).invalidated_on = "2026-12-20";
  EXPECT_THAT(month.columns(kAnnulledFile, 5, 5), ElementsAre("03", "04", "14"));
  for (int number = 1; number < kAnnulledFile; ++number) EXPECT_THAT(month.annex(number), IsEmpty()) << number;
  EXPECT_THAT(month.warnings(), IsEmpty());
}

TEST(Periods, AFacturaInvalidatedLaterStaysInItsMonthAndIsNegativeInTheEvents) {
  SampleMonth month;
  month.issue(1, "08-20", sale("11", "50")).invalidated_on = "2026-12-04";
  month.issue(2, "09-20", sale("01", "11.30")).invalidated_on = "2026-12-04";
  month.issue(3, "09-20", sale("01", "22.60")).invalidated_on = "2026-12-04";
  EXPECT_THAT(month.columns(2, 1, 3), ElementsAre("20/08/2026;4;11", "20/09/2026;4;01", "20/09/2026;4;01"));
  EXPECT_THAT(month.columns(2, 20, 22), ElementsAre("-50.00;1;7", "-11.30;1;3", "-22.60;1;3"));
  EXPECT_EQ(month.annex(kAnnulledFile).size(), 3U);
  EXPECT_EQ(month.boxes({91, 140, 155}), "-50.00 -3.90 3.90");
  EXPECT_THAT(month.warnings(),
              ElementsAre("invalidacion-de-otro-mes 02 03", "invalidacion-antigua 01", "suma-negativa"));

  month.month = month_of("2026-09");
  EXPECT_THAT(month.columns(2, 20, 20), ElementsAre("33.90"));
  EXPECT_THAT(month.annex(kAnnulledFile), IsEmpty());
  month.month = month_of("2026-10");
  EXPECT_THAT(month.rows(), IsEmpty());
}

TEST(Periods, APurchaseFromAnExcludedSubjectInvalidatedLaterIsAnnulledAndListed) {
  SampleMonth month;
  month.issue(1, "11-20", sale("14", "50")).invalidated_on = "2026-12-04";
  EXPECT_THAT(month.annex(5), IsEmpty());
  EXPECT_THAT(month.columns(kAnnulledFile, 5, 5), ElementsAre("14"));
  EXPECT_EQ(month.boxes({66}), "0.00");
  EXPECT_THAT(month.warnings(), ElementsAre("invalidacion-sin-anexo 01"));
  month.month = month_of("2026-11");
  EXPECT_EQ(month.boxes({66}), "50.00");
}

TEST(Periods, TheInvalidationOfAnyOtherTypeChangesItsOwnMonth) {
  SampleMonth month;
  month.issue(1, "11-30", sale("03", "100")).invalidated_on = "2026-12-01";
  EXPECT_THAT(month.rows(), IsEmpty());
  month.month = month_of("2026-11");
  EXPECT_THAT(month.annex(1), IsEmpty());
  EXPECT_THAT(month.columns(kAnnulledFile, 5, 5), ElementsAre("03"));
}

TEST(Periods, AReturnLowersItsDaysLineOrHasANegativeOne) {
  SampleMonth month;
  month.issue(1, "11-20", sale("01", "113"));
  month.issue(2, "12-01", related_to(sale("18", "11.30"), "01", 1));
  month.issue(3, "12-01", sale("01", "56.50"));
  month.issue(4, "12-01", related_to(sale("18", "5.65"), "01", 3));
  month.issue(5, "12-02", sale("11", "100"));
  month.issue(6, "12-02", related_to(sale("18", "22.60"), "01", 1));
  month.issue(7, "12-03",
              fiscal::with(related_to(sale("18", "30"), "11", 5), "/customer", fiscal::example("11")["customer"]));
  const auto only = [](int number) { return concat(bare_code(number), ";", bare_code(number)); };
  EXPECT_THAT(month.columns(2, 8, 9), ElementsAre(only(3), only(1), only(5), only(5)));
  EXPECT_THAT(month.columns(2, 14, 15), ElementsAre("39.55;0.00", "-22.60;0.00", "0.00;100.00", "0.00;-30.00"));
  EXPECT_EQ(month.boxes({96, 140, 91}), "15.00 1.95 70.00");
  EXPECT_THAT(month.warnings(), ElementsAre("retorno 02 04 06 07"));
}

TEST(Periods, AReturnToAnExcludedSubjectNetsAPurchaseOfItsMonthAlone) {
  const auto return_of = [](int number) {
    return fiscal::with(related_to(sale("18", "10"), "14", number), "/customer", fiscal::example("14")["customer"]);
  };
  SampleMonth month;
  month.issue(1, "11-20", sale("14", "70"));
  month.issue(2, "12-01", sale("14", "50"));
  month.issue(3, "12-05", return_of(2));
  month.issue(4, "12-05", return_of(1));
  EXPECT_THAT(month.columns(5, 7, 7), ElementsAre("40.00"));
  EXPECT_EQ(month.boxes({66}), "40.00");
  EXPECT_THAT(month.warnings(), ElementsAre("retorno 03", "retorno-sin-anexo 04"));
}

TEST(Periods, SpecialOperationsAreInTheDebitAndInNoAnnex) {
  const Json reported = fiscal::patched(fiscal::example("17"), R"({"prices_include_vat": false})");
  SampleMonth month;
  month.issue(1, "12-01", reported);
  month.issue(2, "12-02",
              fiscal::with(fiscal::with(reported, "/items/0/quantity", 40), "/items/0/earlier_event", code(1)));
  EXPECT_THAT(month.annex(2), IsEmpty());
  EXPECT_EQ(month.boxes({140, 150}), "0.00 39.00");
  EXPECT_THAT(month.warnings(), ElementsAre("operaciones-especiales 01 02"));
}

TEST(Periods, AnUnsealedSaleCountsAndARejectedOneIsListed) {
  SampleMonth month;
  month.issue(1, "12-01", sale("03", "100")).seal = "";
  month.issue(2, "12-01", sale("03", "200")).is_rejected = true;
  EXPECT_THAT(month.columns(1, 5, 6), ElementsAre(";" + bare_code(1)));
  EXPECT_EQ(month.boxes({150}), "13.00");
  EXPECT_TRUE(month.totals().is_provisional());
  EXPECT_THAT(month.warnings(), ElementsAre("sin-sello 01", "rechazado 02"));
}

TEST(Periods, AReceivedDocumentThatIsUnsealedOrInvalidatedIsHeldOut) {
  const Json purchase = sale("03", "100", R"({"vat_perception": true})");
  SampleMonth month;
  month.receive(1, "12-01", purchase).seal = "";
  month.receive(2, "12-01", purchase).is_invalidated = true;
  month.receive(3, "12-01", purchase).is_deductible = false;
  month.receive(4, "12-01", sale("01", "113"));
  EXPECT_THAT(month.annex(3), IsEmpty());
  // The perception of the one that is only not deductible was paid all the same.
  EXPECT_EQ(month.annex(8).size(), 1U);
  EXPECT_EQ(month.boxes({145, 163}), "0.00 1.00");
  EXPECT_THAT(month.warnings(), ElementsAre("recibido-sin-sello 01", "recibido-invalidado 02", "no-deducible 03"));
}

TEST(Periods, ANoteFollowsItsOriginalOut) {
  const Json purchase = sale("03", "100");
  SampleMonth month;
  const auto note_on = [&](const Received& original, int number, std::string_view type) {
    month.receive(number + 10, "12-05", related_to(sale(type, "10"), "03", number)).originals = {original};
  };
  Received& not_deductible = month.receive(1, "12-01", purchase);
  not_deductible.is_deductible = false;
  note_on(not_deductible, 1, "05");
  Received& unsealed = month.receive(2, "11-01", purchase);
  unsealed.seal = "";
  note_on(unsealed, 2, "06");
  Received& invalidated = month.receive(3, "11-01", purchase);
  invalidated.is_invalidated = true;
  note_on(invalidated, 3, "05");
  Received& too_old = month.receive(4, "07-01", purchase);
  too_old.period = month_of("2026-11");
  note_on(too_old, 4, "05");
  note_on(month.receive(5, "12-01", purchase), 5, "05");
  EXPECT_THAT(month.columns(3, 3, 3), ElementsAre("03", "05"));
  EXPECT_EQ(month.boxes({80, 130, 81, 131}), "100.00 13.00 10.00 1.30");
  EXPECT_THAT(month.warnings(), ElementsAre("no-deducible 01", "nota-sobre-excluido 11 12 13 14"));
}

TEST(Periods, ANoteOnSeveralPurchasesCountsWhileOneOfThemMay) {
  SampleMonth month;
  Received& original = month.receive(1, "11-01", sale("03", "100"));
  original.is_deductible = false;
  Received& note = month.receive(3, "12-05", related_to(sale("05", "10"), "03", 1));
  note.originals = {original};
  note.figures.members.set("documentoRelacionado", Json::Array{Json::object({{"numeroDocumento", code(1)}}),
                                                               Json::object({{"numeroDocumento", code(2)}})});
  EXPECT_EQ(month.boxes({131}), "1.30");
  EXPECT_THAT(month.warnings(), testing::Contains("nota-sobre-excluido-en-parte 03"));
}

TEST(Periods, ASealAloneChangesTheFilesAndNotTheReturn) {
  SampleMonth month;
  Issued& ticket = month.issue(1, "12-01", sale("01", "113"));
  const Row sealed = month.rows().at(0);
  ticket.seal = "";
  const Row filed = decode_row(encode(month.rows().at(0)));
  EXPECT_EQ(month.totals().unsealed(), 1);
  EXPECT_NE(declared_hash(filed), declared_hash(sealed));
  EXPECT_EQ(hash_without_seals(filed), hash_without_seals(sealed));
}

TEST(Periods, BalancesFiledBeforeAnEarlierMonthWasAmendedAreStale) {
  const Boxes filed{{110, Decimal(4)}};
  EXPECT_FALSE(has_stale_balances(filed, {}, {{155, Decimal(4)}}));
  EXPECT_TRUE(has_stale_balances(filed, {}, {{155, Decimal(9)}}));
  EXPECT_TRUE(has_stale_balances(filed, {}, {{155, Decimal(4)}, {167, Decimal(1)}}));
  EXPECT_FALSE(has_stale_balances(filed, {.boxes = filed}, {{155, Decimal(9)}}));
  SampleMonth month;
  month.history = {.previous = Boxes(), .has_stale_balances = true};
  EXPECT_THAT(month.warnings(), ElementsAre("saldo-desactualizado"));
}

TEST(Periods, APurchaseIsClaimedOnceWithinThreeMonths) {
  SampleMonth month;
  month.receive(1, "08-31", sale("03", "100")).period = month.month;
  month.receive(2, "09-01", sale("03", "200")).period = month.month;
  month.receive(3, "11-30", related_to(sale("05", "10"), "03", 2)).period = month.month;
  EXPECT_THAT(month.columns(3, 1, 3), ElementsAre("01/09/2026;4;03", "30/11/2026;4;05"));
  EXPECT_EQ(month.boxes({145}), "24.70");
  EXPECT_THAT(month.warnings(), ElementsAre("compra-vencida 01", "nota-de-credito-tardia 03"));
  month.month = month_of("2026-09");
  EXPECT_THAT(month.annex(3), IsEmpty());
}

TEST(Periods, WhatWasPaidAheadCountsOnlyInTheMonthOfItsDate) {
  SampleMonth month;
  month.receive(1, "11-28", sale("03", "100", R"({"vat_perception": true})")).period = month.month;
  month.receive(2, "11-28", fiscal::example("07")).period = month.month;
  month.receive(3, "11-28", fiscal::example("09")).period = month.month;
  EXPECT_EQ(month.boxes({130, 161, 162, 163}), "13.00 0.00 0.00 0.00");
  EXPECT_THAT(month.warnings(), ElementsAre("anticipo-de-otro-mes 01 02 03"));
  month.month = month_of("2026-11");
  EXPECT_EQ(month.boxes({130, 161, 162, 163}), "0.00 100.00 15.90 1.00");
}

}  // namespace
}  // namespace sudte::books
