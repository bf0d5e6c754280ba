#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

using testing::HasSubstr;

TEST(Input, AsATillWritesItGivesTheSameDocument) {
  const Json clean = dte_of(tax_credit());
  for (const auto& [pointer, typed] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"/type", "3"},
           {"/type", R"(" 3 ")"},
           {"/establishment", R"("m001")"},
           {"/point_of_sale", R"("")"},
           {"/issued_at", R"("2026-12-25T16:15:30.9Z")"},
           {"/customer/name", R"(" Ñandú, S.A.\r\n")"},
           {"/customer/name", R"("\u00a0Ñandú, S.A.\u00a0")"},
           {"/customer/document_number", R"(" 0614 020290 102 4")"},
           {"/customer/document_number", R"("0614\u2013020290\u2013102\u20134")"},
           {"/customer/document_type", "36"},
           {"/customer/document_type", R"("nit")"},
           {"/customer/nrc", R"("00765432-1")"},
           {"/customer/nrc", "7654321"},
           {"/customer/activity_code", "46900"},
           {"/customer/phone", R"("")"},
           {"/customer/phone", R"("\u00a0")"},
           {"/customer/trade_name", "null"},
           {"/customer/address/department", "6"},
           {"/customer/address/municipality", "null"},
           {"/customer/address/municipality", R"("san salvador centro")"},
           {"/customer/address/district", R"("SAN SALVADOR")"},
           {"/items/0/quantity", R"(" 10.0 ")"},
           {"/items/0/quantity", "1e1"},
           {"/items/0/unit_price", "99.99999999999999"},
           {"/items/0/unit_price", R"("100.00\u00a0")"},
           {"/items/0/discount", R"("")"},
           {"/items/0/discount", "-1.4e-14"},
           {"/items/0/unit", "59.0"},
           {"/items/0/kind", R"("GOODS")"},
           {"/items/0/taxes", "[]"},
           {"/items/0/taxes", "[20]"},
           {"/vat_withholding", R"("false")"},
           {"/income_withholding", "false"},
           {"/discounts", R"({"taxed": 0, "exempt": null})"},
           {"/charges", "[]"},
           {"/related", "[]"},
           {"/export", R"({"freight": 0})"},
           {"/payment", R"({"condition": "Cash", "methods": [], "term": {"days": 0}})"},
           {"/payment", R"({"methods": [{"code": 1, "amount": 1130.0000000000002}]})"},
           {"/expected_total", "1129.9999999999998"},
           {"/dte", "null"},
       }) {
    EXPECT_EQ(dte_of(with(tax_credit(), pointer, json(typed))), clean) << pointer << " " << typed;
  }
}

TEST(Input, ADocumentsKindFollowsFromItsDigits) {
  const Json customer = dte_of(invoice(R"({"customer": {"document_number": "00000001-8"}})"))["receptor"];
  EXPECT_EQ(customer["tipoDocumento"], "13");
  EXPECT_EQ(customer["numDocumento"], "000000018");
  EXPECT_EQ(dte_of(invoice(R"({"customer": {"name": "", "address": {"street": null}}})"))["receptor"], Json());
}

TEST(Input, EachFaultIsNamedWhereItIs) {
  struct Case {
    std::string_view pointer;
    std::string_view value;
    std::string_view cause;
  };
  for (const auto& [pointer, value, cause] : std::initializer_list<Case>{
           {"/type", R"("02")", "01, 03, 04"},
           {"/type", "null", "obligatorio"},
           {"/establishment", R"("S009")", "S009"},
           {"/point_of_sale", R"("P007")", "P007"},
           {"/issued_at", R"("2026-12-25T10:00:00")", "zona horaria"},
           {"/issued_at", R"("2026-12-31T10:00:00-06:00")", "5 días"},
           {"/customer", "null", "exige los datos del cliente"},
           {"/customer", R"("Ñandú")", "objeto"},
           {"/customer/name", R"("a\u0000b")", "control"},
           {"/customer/document_number", "6140202901024", "ceros iniciales"},
           {"/customer/document_type", R"("03")", "NIT"},
           {"/customer/nrc", R"("N/A")", "dígitos"},
           {"/customer/activity_code", R"("00000")", "CAT-019"},
           {"/customer/email", R"("a@example.com; b@example.com")", "una sola"},
           {"/customer/address/district", "99", "departamento 06"},
           {"/customer/address/municipality", "22", "municipio 23"},
           {"/items", "[]", "vacía"},
           {"/items", "{}", "lista"},
           {"/items/0/quantity", "0", "mayor que cero"},
           {"/items/0/quantity", "1e-9", "mayor que cero"},
           {"/items/0/quantity", "1e999999999", "demasiado grande"},
           {"/items/0/unit_price", R"("5,65")", "coma"},
           {"/items/0/unit_price", R"("$5.65")", "símbolos"},
           {"/items/0/unit_price", "true", "número"},
           {"/items/0/unit_price", "-1", "negativo"},
           {"/items/0/unit_price", "100000000000", "máximo"},
           {"/items/0/discount", "1000.01", "$1000.00"},
           {"/items/0/tax_status", R"("gravado")", "taxed, exempt, not_subject"},
           {"/items/0/unit", "98", "CAT-014"},
           {"/discounts/exempt", "1", "$0.00"},
           {"/vat_withholding", R"("sí")", "true o false"},
           {"/income_withholding", "true", "No aplica"},
           {"/goods_title", R"("01")", "No aplica"},
           {"/payment/methods", R"([{"code": "01", "amount": 1129.99}])", "$1129.99"},
           {"/payment/term", R"({"days": 30})", "contado"},
           {"/expected_total", "1000", "$1130.00"},
           {"/metadata/caja", "[1]", "texto"},
       }) {
    const Json sale = with(tax_credit(), pointer, json(value));
    EXPECT_EQ(faults_of(sale), Pointers{std::string(pointer)}) << value;
    EXPECT_THAT(complaint(sale), HasSubstr(cause)) << pointer;
  }
}

TEST(Input, EveryFaultComesAtOnce) {
  EXPECT_THAT(faults_of(tax_credit(R"({"customer": {"activity_code": "00000"}, "payment": {"condition": "credit"},
    "items": [{"description": "x", "quantity": 0, "unit_price": "5,65"}, {"quantity": 1, "unit_price": 1}]})")),
              testing::UnorderedElementsAre("/customer/activity_code", "/items/0/quantity", "/items/0/unit_price",
                                            "/items/1/description", "/payment/term"));
}

TEST(Input, AWrongTypeMakesNoMemberUnknown) {
  for (const DocumentType* type : current_types()) {
    EXPECT_EQ(faults_of(with(example(type->code), "/type", "9x")), Pointers{"/type"});
  }
}

TEST(Input, AWrongFigureRaisesNoFaultsAboutTheTotal) {
  const Json sale = invoice(R"({"expected_total": 11.3, "payment": {"methods": [{"code": 1, "amount": 11.3}]}})");
  EXPECT_EQ(faults_of(with(sale, "/items/0/unit_price", "5,65")), Pointers{"/items/0/unit_price"});
  EXPECT_THAT(faults_of(with(with(sale, "/items/0/quantity", 1), "/items/0/code", repeated("x", 26))),
              testing::UnorderedElementsAre("/items/0/code", "/expected_total", "/payment/methods"));
}

TEST(Input, TheListOfFaultsIsBounded) {
  EXPECT_EQ(faults_of(with(invoice(), "/items", Json::Array(2000, Json::object()))).size(), FaultLog::kMaxFaults);
}

TEST(Input, AnUnknownMemberComesFirstWithTheNearestName) {
  EXPECT_THAT(complaint(json(R"({"type": "01", "itmes": []})")),
              testing::StartsWith("/itmes: Campo desconocido. ¿Quiso decir «items»?\n/items: "));
  EXPECT_THAT(complaint(with(invoice(), "/items/0/price", 1)), HasSubstr("«unit_price»"));
  EXPECT_THAT(complaint(with(invoice(), "/externalId", "a")), HasSubstr("«external_id»"));
  EXPECT_THAT(complaint(with(tax_credit(), "/customer/zzzzzz", 1)), HasSubstr("Se admiten: name, "));
  EXPECT_EQ(faults_of(invoice(R"({"a/b~": 1})")), Pointers{"/a~1b~0"});
}

TEST(Input, AnUnknownMemberIsRefusedEvenInAPartThatSaysNothing) {
  for (const auto& [type, pointer] : std::initializer_list<std::pair<std::string_view, std::string>>{
           {"06", "/third_party_sale/nmae"},
           {"06", "/payment/term/dyas"},
           {"09", "/delivered_by/nmae"},
           {"01", "/customer/address/stret"},
           {"18", "/customer/address/stret"},
       }) {
    EXPECT_EQ(faults_of(with(example(type), pointer, "")), Pointers{pointer});
  }
  EXPECT_EQ(faults_of(with(invoice(), "/customer/vip", false)), Pointers{"/customer/vip"});
}

TEST(Input, LengthsCountCharacters) {
  for (const auto& [pointer, longest] : std::initializer_list<std::pair<std::string, size_t>>{
           {"/external_id", 255},
           {"/notes", 3000},
           {"/customer/name", 250},
           {"/customer/address/street", 200},
           {"/items/0/description", 1500},
           {"/items/0/code", 25},
       }) {
    EXPECT_EQ(complaint(with(tax_credit(), pointer, repeated("😀", longest))), "");
    EXPECT_EQ(faults_of(with(tax_credit(), pointer, repeated("ñ", longest + 1))), Pointers{pointer});
  }
}

TEST(Input, ALargeInvoiceNeedsItsCustomer) {
  const Json large = with(invoice(), "/items/0/unit_price", 12'500);
  EXPECT_EQ(faults_of(large), Pointers{"/customer"});
  EXPECT_EQ(faults_of(with(large, "/customer/name", "Cliente")), Pointers{"/customer/document_number"});
  EXPECT_EQ(payable(with(large, "/items/0/discount", "0.01")), "24999.99");
}

TEST(Input, ATotalAboveWhatMhTakesIsRefused) {
  const Json largest = with(tax_credit(), "/items/0", json(R"({"description": "x", "quantity": 1,
                                                               "unit_price": 99999999999.99, "tax_status": "exempt"})"));
  EXPECT_EQ(payable(largest), "99999999999.99");
  EXPECT_EQ(faults_of(with(largest, "/items/0/tax_status", "taxed")), Pointers{"/items"});
  EXPECT_EQ(faults_of(with(largest, "/items/0/quantity", 99'999'999'999)), Pointers{"/items/0"});
}

TEST(Input, TheEnvelopeComesBackAsGiven) {
  const Draft draft = read(tax_credit(R"({"external_id": " Venta 1 ", "replaces": "doc_1", "establishment": "S001",
                                          "metadata": {"caja": " 7 ", "vacío": ""}})"))
                          .value();
  EXPECT_EQ(draft.external_id, " Venta 1 ");
  EXPECT_EQ(draft.replaces, "doc_1");
  EXPECT_EQ(draft.point_of_sale, "P007");
  EXPECT_EQ(draft.metadata, json(R"({"caja": " 7 ", "vacío": ""})"));
  EXPECT_EQ(draft.customer_email, "compras@example.com");
  EXPECT_EQ(at(json(draft.sections), "/emisor/direccion/complemento"), "Calle 3 #4");
}

TEST(Input, ACorrectionKeepsItsPlaceAndTime) {
  const CorrectedDocument corrected{"M001", "P002", now() - std::chrono::hours(20)};
  const Draft draft =
      read_sale(invoice(), {.issuer = issuer(), .catalogs = Catalogs::builtin(), .now = now(), .corrected = corrected})
          .value();
  EXPECT_EQ(draft.point_of_sale, "P002");
  EXPECT_EQ(draft.issued_at, corrected.issued_at);
}

TEST(Input, DatesAreSalvadoran) {
  const Json identity = dte_of(invoice(R"({"issued_at": "2026-01-01T05:30:00Z"})"))["identificacion"];
  EXPECT_EQ(identity["fecEmi"], "2025-12-31");
  EXPECT_EQ(identity["horEmi"], "23:30:00");
}

TEST(Input, ADiscountMayBeAPercentage) {
  EXPECT_EQ(payable(with(invoice(), "/items/0/discount_percent", 10)), "10.17");
  EXPECT_EQ(payable(with(invoice(), "/items/0/discount_percent", "12.5 %")), "9.89");
  EXPECT_EQ(payable(with(with(invoice(), "/items/0/unit_price", "0.333"), "/items/0/discount_percent", 100)), "0.00");
  EXPECT_EQ(payable(tax_credit(R"({"discounts": {"percent": 5}})")), "1073.50");
  EXPECT_EQ(faults_of(with(invoice(), "/items/0/discount_percent", 101)), Pointers{"/items/0/discount_percent"});
  EXPECT_EQ(faults_of(tax_credit(R"({"discounts": {"percent": 5, "taxed": 1}})")), Pointers{"/discounts/percent"});
  EXPECT_THAT(complaint(with(invoice(), "/items/0/discount", "10%")), HasSubstr("discount_percent"));
}

TEST(Input, FuelIsSoldByAmount) {
  const Json fuel = json(R"({"prices_include_vat": true, "prices_include_levies": true,
      "items": [{"description": "Regular", "amount": 20, "unit_price": "3.79", "unit": 22, "taxes": ["D1", "C8"]}]})");
  EXPECT_EQ(at(dte_of(merged(invoice(), fuel)), "/cuerpoDocumento/0/cantidad").text(), "5.27704485");
  for (int64_t cents = 100; cents < 6000; cents += 97) {
    const Json sold = with(fuel, "/items/0/amount", Decimal::scaled(cents, 2));
    EXPECT_EQ(payable(merged(invoice(), sold)), Decimal::scaled(cents, 2).fixed(2));
    EXPECT_EQ(payable(merged(tax_credit(), sold)), Decimal::scaled(cents, 2).fixed(2));
  }
  EXPECT_EQ(faults_of(with(invoice(), "/items/0/amount", 20)), Pointers{"/items/0/amount"});
  EXPECT_EQ(faults_of(with(merged(invoice(), fuel), "/items/0/unit_price", "abc")), Pointers{"/items/0/unit_price"});
}

TEST(Input, ADateIsNeverGuessed) {
  EXPECT_EQ(dte_of(with(example("05"), "/related/0/date", "15/12/2026")), dte_of(example("05")));
  EXPECT_THAT(complaint(with(example("05"), "/related/0/date", "05/06/2026")), HasSubstr("ambigua"));
  EXPECT_EQ(faults_of(with(example("05"), "/related/0/date", "2026-02-30")), Pointers{"/related/0/date"});
}

TEST(Input, NotesGoToTheAppendixWhereATypeHasNoRemarks) {
  EXPECT_EQ(at(dte_of(invoice(R"({"notes": "Gracias"})")), "/resumen/observaciones"), "Gracias");
  EXPECT_EQ(at(dte_of(with(example("15"), "/notes", "Gracias")), "/apendice/0/valor"), "Gracias");
}

}  // namespace
}  // namespace sudte::fiscal
