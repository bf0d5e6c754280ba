// What each annex and each box takes of a document.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "books/sample_month.hpp"

namespace sudte::books {
namespace {

using fiscal::with;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

Json withholding_on(std::string_view type, int number, std::string_view base, std::string_view rate = "22") {
  const Json item = Json::object({{"type", type},
                                  {"generation_code", code(number)},
                                  {"date", "2026-12-01"},
                                  {"description", "Retención"},
                                  {"amount", base},
                                  {"withholding_code", rate}});
  return Json::object(
      {{"type", "07"}, {"customer", customer("PROVEEDOR", "06140000000099")}, {"items", Json::Array{item}}});
}

Json card_statement(std::string_view amount) {
  return fiscal::patched(
      Json::object({{"type", "09"}, {"customer", customer("AFILIADO", "000000026")}, {"amount", amount}}),
      R"({"period": {"from": "2026-12-01", "to": "2026-12-07"}})");
}

fiscal::Figures old_version(std::string_view name) {
  return fiscal::figures(
      fiscal::json(read_file(concat(SUDTE_SOURCE_DIR, "/tests/fiscal/old_versions/", name, ".json")).value()));
}

// A medium taxpayer's December, which withholds 13% on haulage. November left a remainder of 4.00.
SampleMonth worked_month() {
  SampleMonth month;
  month.history.previous = Boxes{{155, Decimal(4)}};
  month.issue(1, "11-20", sale("01", "11.30")).invalidated_on = "2026-12-04";
  month.issue(2, "12-01", sale("01", "5"));
  month.issue(3, "12-01", sale("01", "25"));
  month.issue(4, "12-01", sale("01", "7")).invalidated_on = "2026-12-01";
  month.issue(5, "12-03",
              with(sale("03", "210", R"({"discounts": {"taxed": 10}, "vat_withholding": true})"), "/customer",
                   customer("CLIENTE UNO", "06140000000011")));
  const Json second_customer = customer("CLIENTE DOS", "000000026");
  month.issue(6, "12-07", with(sale("03", "100"), "/customer", second_customer));
  month.issue(7, "12-10", related_to(with(sale("05", "20"), "/customer", second_customer), "03", 6));
  month.issue(8, "12-14", sale("11", "90", R"({"export": {"freight": 8, "insurance": 2}})"));
  month.issue(9, "12-15", sale("14", "50", R"({"customer": {"name": "FLETERO TRES", "document_number": "000000034"},
                                               "income_withholding": true})"));
  month.issue(10, "12-15",
              with(withholding_on("14", 9, "50", "C4"), "/customer", customer("FLETERO TRES", "000000034")));

  const Json fuel = sale("03", "3", R"({"items": [{"description": "Diésel", "quantity": 10, "unit_price": 3, "unit": 22,
                                                   "taxes": ["D1", "C8"]}]})");
  Received& late = month.receive(21, "11-28", fuel, "GASOLINERA CUATRO", "06140000000022");
  late.period = month.month;
  late.classes = {1, 2, 2, 1};
  month.receive(22, "12-02", sale("03", "100", R"({"vat_perception": true})"), "MAYORISTA CINCO", "06140000000033");
  month.receive(23, "12-04", withholding_on("03", 5, "200"), "CLIENTE UNO", "06140000000011");
  month.receive(24, "12-08", card_statement("113"), "BANCO SEIS", "06140000000044");
  return month;
}

TEST(WorkedMonth, GivesEveryAnnex) {
  const SampleMonth month = worked_month();
  const auto sealed = [](int number) { return concat(seal(number), ";", bare_code(number)); };
  EXPECT_THAT(month.annex(1),
              ElementsAre(concat("03/12/2026;4;03;DTE03M001P001000000000000005;", sealed(5),
                                 ";;06140000000011;CLIENTE UNO;0.00;0.00;200.00;26.00;0.00;0.00;200.00;;1;3;1"),
                          concat("07/12/2026;4;03;DTE03M001P001000000000000006;", sealed(6),
                                 ";;;CLIENTE DOS;0.00;0.00;100.00;13.00;0.00;0.00;100.00;000000026;1;3;1"),
                          concat("10/12/2026;4;05;DTE05M001P001000000000000007;", sealed(7),
                                 ";;;CLIENTE DOS;0.00;0.00;20.00;2.60;0.00;0.00;20.00;000000026;1;3;1")));
  const auto range = [](int first, int last) {
    return concat("N/A;N/A;N/A;N/A;", bare_code(first), ";", bare_code(last));
  };
  EXPECT_THAT(
      month.annex(2),
      ElementsAre(
          concat("20/11/2026;4;01;", range(1, 1), ";;0.00;0.00;0.00;-11.30;0.00;0.00;0.00;0.00;0.00;-11.30;1;3;2"),
          concat("01/12/2026;4;01;", range(2, 3), ";;0.00;0.00;0.00;30.00;0.00;0.00;0.00;0.00;0.00;30.00;1;3;2"),
          concat("14/12/2026;4;11;", range(8, 8), ";;0.00;0.00;0.00;0.00;100.00;0.00;0.00;0.00;0.00;100.00;1;7;2")));
  EXPECT_THAT(
      month.annex(3),
      ElementsAre(
          concat("28/11/2026;4;03;", bare_code(21),
                 ";06140000000022;GASOLINERA CUATRO;3.00;0.00;0.00;30.00;0.00;0.00;0.00;3.90;33.00;;1;2;2;1;3"),
          concat("02/12/2026;4;03;", bare_code(22),
                 ";06140000000033;MAYORISTA CINCO;0.00;0.00;0.00;100.00;0.00;0.00;0.00;13.00;100.00;;1;1;2;5;3")));
  EXPECT_THAT(month.annex(5),
              ElementsAre(concat("2;000000034;FLETERO TRES;15/12/2026;", sealed(9), ";50.00;6.50;1;1;2;5;5")));
  EXPECT_THAT(month.annex(6), ElementsAre(concat("06140000000044;08/12/2026;", sealed(24), ";100.00;2.00;;6")));
  EXPECT_THAT(month.annex(7), ElementsAre(concat("06140000000011;04/12/2026;07;", sealed(23), ";200.00;2.00;;7")));
  EXPECT_THAT(month.annex(8), ElementsAre(concat("06140000000033;02/12/2026;03;", sealed(22), ";100.00;1.00;;8")));
  EXPECT_THAT(month.annex(12), ElementsAre(concat(";15/12/2026;07;", seal(10), ";DTE07M001P001000000000000010;",
                                                  bare_code(10), ";50.00;6.50;000000034;12")));
  EXPECT_THAT(month.annex(reports::kAnnulledFile),
              ElementsAre(concat("DTE-01-M001P001-000000000000001;4;0;0;01;D;", seal(1), ";0;0;", code(1)),
                          concat("DTE-01-M001P001-000000000000004;4;0;0;01;D;", seal(4), ";0;0;", code(4))));
  for (const int empty : {4, 9, 10, 11}) EXPECT_THAT(month.annex(empty), IsEmpty()) << empty;
}

TEST(WorkedMonth, GivesItsTaxToTheCent) {
  const SampleMonth month = worked_month();
  EXPECT_EQ(month.boxes({96, 140, 91, 95, 97, 150}), "16.55 2.15 100.00 300.00 20.00 38.55");
  EXPECT_EQ(month.boxes({65, 66, 80, 110, 128, 145, 160}), "3.00 50.00 130.00 4.00 6.50 27.40 11.15");
  EXPECT_EQ(month.boxes({105, 100}), "396.55 183.00");
  EXPECT_EQ(month.boxes({166, 168, 172, 190, 198, 155, 167}), "5.00 6.15 6.50 6.50 12.65 0.00 0.00");
  EXPECT_THAT(month.warnings(), ElementsAre("invalidacion-de-otro-mes 01", "credito-por-retencion 10",
                                            "comision-sin-credito-fiscal 24", "fovial-y-cotrans 21"));
}

TEST(Annexes, AnEmptyMonthHasNoLineAndNoDoubt) {
  const SampleMonth month;
  for (int number = 1; number <= reports::kAnnulledFile; ++number) EXPECT_THAT(month.annex(number), IsEmpty());
  EXPECT_THAT(month.warnings(), IsEmpty());
}

TEST(Annexes, ASaleIsNetOfDiscountsAndOfLevies) {
  SampleMonth month;
  month.issue(1, "12-01", sale("03", "1", R"({"discounts": {"exempt": 5, "taxed": 10}, "items": [
      {"description": "a", "quantity": 1, "unit_price": 50, "tax_status": "exempt"},
      {"description": "b", "quantity": 1, "unit_price": 20, "tax_status": "not_subject"},
      {"description": "c", "quantity": 10, "unit_price": 11, "unit": 22, "taxes": ["D1"]}]})"));
  EXPECT_THAT(month.columns(1, 10, 20), ElementsAre("45.00;20.00;100.00;13.00;0.00;0.00;165.00;;1;3;1"));
  EXPECT_EQ(month.boxes({85, 86}), "45.00 20.00");
  EXPECT_THAT(month.warnings(), ElementsAre("proporcionalidad 01"));
  EXPECT_THAT(month.annex(1, {.income_kind = 2, .operation_kind = 12}), ElementsAre(testing::EndsWith(";12;2;1")));
}

TEST(Annexes, APartyHasANitOrADuiOrElseItsNrc) {
  SampleMonth month;
  const auto identify = [&](int number, std::string_view type, std::string_view identity) {
    fiscal::Party& party = month.issue(number, "12-01", sale("03", "1")).figures.customer.value();
    party = {.name = "=A1;\"B\"\r\nC",
             .document_type = std::string(type),
             .document_number = std::string(identity),
             .nrc = "76543-2"};
  };
  identify(1, "13", "00000002-6");
  identify(2, "03", "123456789");
  EXPECT_THAT(month.columns(1, 8, 9), ElementsAre(";'=A1B  C", "765432;'=A1B  C"));
  EXPECT_THAT(month.columns(1, 17, 17), ElementsAre("000000026", ""));
}

TEST(Annexes, AnExcludedSubjectsNumberHasItsKindAndFourteenCharacters) {
  SampleMonth month;
  month.issue(1, "12-01", sale("14", "10", R"({"customer": {"document_number": "06140000000011"}})"));
  month.issue(2, "12-01",
              sale("14", "10", R"({"customer": {"document_type": "03", "document_number": "AB3456789012345678"}})"));
  EXPECT_THAT(month.columns(5, 1, 2), ElementsAre("1;06140000000011", "3;AB345678901234"));
  EXPECT_THAT(month.warnings(), ElementsAre("identificacion-incompleta 02"));
}

TEST(Annexes, ExportsAreSortedByDestinationAndKind) {
  SampleMonth month;
  const auto mixed = [](int goods, int services) {
    return sale("11", "1",
                concat(R"({"customer": {"country": "US"}, "items": [
        {"description": "a", "quantity": 1, "unit_price": )",
                       std::to_string(goods), R"(},
        {"description": "b", "quantity": 1, "kind": "service", "unit_price": )",
                       std::to_string(services), "}]}"));
  };
  month.issue(1, "12-01", mixed(75, 25));
  month.issue(2, "12-02", mixed(25, 75));
  month.issue(3, "12-03", sale("11", "10")).figures.customer.value().country = "9483";
  month.issue(4, "12-04", sale("11", "10")).figures.customer.value().country = "SV";
  EXPECT_THAT(month.columns(2, 15, 22),
              ElementsAre("0.00;75.00;25.00;0.00;0.00;100.00;1;7", "0.00;25.00;75.00;0.00;0.00;100.00;1;9",
                          "10.00;0.00;0.00;0.00;0.00;10.00;1;7", "0.00;0.00;0.00;10.00;0.00;10.00;1;7"));
  EXPECT_EQ(month.boxes({90, 91, 94, 93, 150}), "100.00 10.00 100.00 10.00 0.00");
  EXPECT_THAT(month.warnings(), ElementsAre("zona-franca 04"));
}

TEST(Annexes, SalesForAPartyThatIsNotDomiciledHaveTheirOwnColumns) {
  constexpr std::string_view kForeign =
      R"({"third_party_sale": {"name": "AFUERA", "nit": "06140000000055", "tax_domicile": 2}})";
  SampleMonth month;
  month.issue(1, "12-01", sale("03", "100", kForeign));
  month.issue(2, "12-01", sale("01", "100", kForeign));
  EXPECT_THAT(month.columns(1, 12, 16), ElementsAre("0.00;0.00;100.00;13.00;100.00"));
  EXPECT_THAT(month.columns(2, 14, 20), ElementsAre("0.00;0.00;0.00;0.00;0.00;100.00;100.00"));
  EXPECT_EQ(month.boxes({88, 141, 89, 142, 150}), "100.00 13.00 88.50 11.51 24.51");
}

TEST(Annexes, SalesForADomiciledPartyAreInAnnex4AloneWithTheirSettlement) {
  constexpr std::string_view kLocal =
      R"({"third_party_sale": {"name": "MANDANTE", "nit": "06140000000055", "tax_domicile": 1}})";
  SampleMonth month;
  month.issue(1, "12-01", sale("03", "100", kLocal));
  month.issue(2, "12-02", sale("01", "11.30", kLocal));
  const Json listed =
      Json::object({{"type", "03"}, {"generation_code", code(1)}, {"date", "2026-12-01"}, {"taxed", 100}});
  month.issue(3, "12-20", with(fiscal::example("08"), "/items", Json::Array{listed}));
  EXPECT_THAT(month.annex(4),
              ElementsAre(concat("06140000000055;MANDANTE;01/12/2026;03;", seal(1), ";DTE03M001P001000000000000001;",
                                 bare_code(1), ";100.00;13.00;", seal(3), ";DTE08M001P001000000000000003;",
                                 bare_code(3), ";20/12/2026;;4"),
                          concat("06140000000055;MANDANTE;02/12/2026;01;", seal(2), ";DTE01M001P001000000000000002;",
                                 bare_code(2), ";10.00;1.30;;;;;;4")));
  EXPECT_THAT(month.annex(1), IsEmpty());
  EXPECT_THAT(month.annex(2), IsEmpty());
  EXPECT_EQ(month.boxes({108, 150}), "110.00 0.00");
  EXPECT_THAT(month.warnings(), ElementsAre("tercero-sin-liquidar 02"));
}

TEST(Annexes, AReceivedSettlementIsASaleWithNoAnnex) {
  SampleMonth month;
  month.receive(1, "12-22", fiscal::example("08"));
  EXPECT_EQ(month.boxes({98, 144, 150}), "750.00 97.50 97.50");
  EXPECT_THAT(month.warnings(), ElementsAre("liquidacion-recibida 01"));
}

TEST(Annexes, AReceivedExportIsAnExemptPurchaseOfAFreeZone) {
  SampleMonth month;
  month.receive(1, "12-01", sale("11", "100"));
  EXPECT_THAT(month.columns(3, 7, 15), ElementsAre("100.00;0.00;0.00;0.00;0.00;0.00;0.00;0.00;100.00"));
  EXPECT_THAT(month.warnings(), ElementsAre("exportacion-recibida 01"));
}

TEST(Annexes, WhatTheDeclarantTookFromOthersIsOwedInFull) {
  SampleMonth month;
  month.inputs.boxes[110] = Decimal(1000);
  month.issue(1, "12-01",
              with(sale("03", "200", R"({"vat_perception": true})"), "/customer", customer("C", "06140000000011")));
  month.issue(2, "12-02", withholding_on("03", 90, "300"));
  month.issue(3, "12-08", card_statement("226"));
  const auto ids = [](std::string_view type, int number) {
    return concat("DTE", type, "M001P001", zero_padded(static_cast<uint64_t>(number), 15), ";", seal(number), ";",
                  bare_code(number));
  };
  EXPECT_THAT(month.annex(9), ElementsAre(concat("06140000000011;01/12/2026;03;", ids("03", 1), ";200.00;2.00;;9")));
  EXPECT_THAT(month.annex(10), ElementsAre(concat("06140000000099;02/12/2026;07;", ids("07", 2), ";300.00;3.00;;10")));
  EXPECT_THAT(month.annex(11), ElementsAre(concat(";08/12/2026;", ids("09", 3), ";200.00;4.00;000000026;11")));
  EXPECT_EQ(month.boxes({169, 170, 171, 155, 198}), "2.00 3.00 4.00 974.00 9.00");
}

TEST(Annexes, ANoteOnAWithholdingFollowsIt) {
  const auto note = [](std::string_view type, std::string_view amount, std::string_view rate) {
    return with(related_to(sale(type, amount), "07", 1), "/withholding_code", rate);
  };
  SampleMonth month;
  month.issue(1, "12-01", withholding_on("03", 90, "300"));
  month.issue(2, "12-02", note("05", "1", "22"));
  month.issue(3, "12-03", note("06", "1.30", "C4"));
  month.receive(4, "12-04", note("06", "0.50", "22"));
  EXPECT_THAT(month.columns(10, 7, 8), ElementsAre("300.00;3.00", "100.00;1.00"));
  EXPECT_THAT(month.columns(12, 7, 8), ElementsAre("10.00;1.30"));
  EXPECT_THAT(month.columns(7, 6, 7), ElementsAre("50.00;0.50"));
  EXPECT_THAT(month.annex(1), IsEmpty());
  EXPECT_THAT(month.annex(3), IsEmpty());
  EXPECT_EQ(month.boxes({170, 172, 162}), "2.00 1.30 0.50");
  EXPECT_THAT(month.warnings(), Contains("nota-sobre-retencion 02 03 04"));
}

TEST(Annexes, SomeWithholdingsHaveNoneAndASaleNeedsItsReceipt) {
  SampleMonth month;
  month.issue(1, "12-01", with(withholding_on("03", 90, "100", "C9"), "/items/0/withheld", "7"));
  month.receive(2, "12-02", withholding_on("03", 91, "100", "C4"));
  month.issue(3, "12-03", sale("03", "200", R"({"vat_withholding": true})"));
  for (const int number : {7, 10, 12}) EXPECT_THAT(month.annex(number), IsEmpty());
  EXPECT_EQ(month.boxes({162, 187}), "0.00 0.00");
  EXPECT_THAT(month.warnings(), ElementsAre("retencion-sin-anexo 01 02", "falta-comprobante-de-retencion 03"));
}

TEST(Annexes, OldVersionsGoWhereTheNewOnesDo) {
  SampleMonth month;
  int number = 0;
  for (const char* name : {"01-factura-v1", "03-credito-fiscal-v3", "05-nota-de-credito-v3", "07-retencion-v1",
                           "09-contable-de-liquidacion-v1", "11-exportacion-v1", "14-sujeto-excluido-v1"}) {
    month.issue(++number, "12-01", old_version(name));
  }
  EXPECT_THAT(month.columns(1, 3, 3), ElementsAre("03", "05"));
  EXPECT_THAT(month.columns(2, 3, 3), ElementsAre("01", "11"));
  for (const int annex : {5, 10, 11}) EXPECT_EQ(month.annex(annex).size(), 1U) << annex;
}

TEST(VatReturn, TheDebitOfConsumersComesFromTheMonthsTotal) {
  SampleMonth month;
  const fiscal::Figures ticket = fiscal::figures(fiscal::dte_of(sale("01", "1")));
  for (int number = 1; number <= 100; ++number) month.issue(number, "12-01", ticket);
  EXPECT_EQ(month.boxes({96, 140}), "88.50 11.51");
  EXPECT_THAT(month.sales_book(), testing::HasSubstr("\"Totales\",,,,,,,,,,0.00,0.00,88.50,11.51,"));
}

TEST(VatReturn, TheTwoBalancesAreCarriedApart) {
  SampleMonth month;
  month.history.previous = Boxes{{155, Decimal(20)}, {167, Decimal(3)}};
  month.issue(1, "12-01", sale("03", "100"));
  EXPECT_EQ(month.boxes({110, 164, 155, 167, 198}), "20.00 3.00 7.00 3.00 0.00");
  month.inputs.boxes = {{110, Decimal(1)}, {195, Decimal(2)}};
  EXPECT_EQ(month.boxes({160, 168, 155, 167, 198}), "12.00 9.00 0.00 0.00 11.00");
  EXPECT_THAT(month.warnings(), ElementsAre("saldo-distinto"));
}

TEST(VatReturn, NotesThatOutweighTheirSideChangeSides) {
  SampleMonth month;
  month.receive(1, "12-01", related_to(sale("05", "100"), "03", 90));
  EXPECT_THAT(month.columns(3, 10, 15), ElementsAre("100.00;0.00;0.00;0.00;13.00;100.00"));
  EXPECT_EQ(month.boxes({81, 131, 145, 198}), "100.00 13.00 -13.00 13.00");
  EXPECT_THAT(month.warnings(), ElementsAre("suma-negativa"));
}

TEST(VatReturn, TakesWhatTheAccountantKnows) {
  SampleMonth month;
  month.issue(1, "12-01", sale("03", "1000"));
  month.inputs =
      changed_inputs({}, fiscal::json(R"({"boxes": {"75": 100, "125": "13", "132": " 1.5 ", "520": 10, "196": ""},
                                                     "additions": {"80": 200, "130": 26}})"))
          .value();
  EXPECT_EQ(month.boxes({130, 145, 168, 198}), "26.00 37.50 92.50 82.50");
  EXPECT_THAT(month.warnings(), ElementsAre("cifras-sin-anexo"));
  EXPECT_FALSE(changed_inputs(month.inputs, fiscal::json(R"({"boxes": {"520": null}})")).value().boxes.contains(520));
  EXPECT_THAT(
      fiscal::pointers_of(changed_inputs(
          {}, fiscal::json(
                  R"({"boxes": {"130": 1, "198": 1, "7": 1, "110": "4,00", "164": -1}, "additions": {"110": 1}})"))),
      ElementsAre("/boxes/130", "/boxes/198", "/boxes/7", "/boxes/110", "/boxes/164", "/additions/110"));
}

}  // namespace
}  // namespace sudte::books
