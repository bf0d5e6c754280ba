#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "fiscal/arithmetic/words.hpp"
#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

// The sale's only item, patched.
Json with_item(const Json& sale, std::string_view patch) {
  return with(sale, "/items/0", patched(at(sale, "/items/0"), patch));
}

// Expects the members that `wanted` names, and ignores the others.
void expect_figures(const Json& section, std::string_view wanted) {
  const Json figures = json(wanted);
  for (const auto& [name, figure] : figures.members()) EXPECT_EQ(section[name], figure) << name;
}

// "20=1.68 D1=0.87"
std::string taxes_of(const Json& dte) {
  std::vector<std::string> taxes;
  for (const Json& tax : dte["resumen"]["tributos"].elements()) {
    taxes.push_back(concat(tax["codigo"].text(), "=", tax["valor"].text()));
  }
  return joined(taxes, " ");
}

TEST(Totals, AnInvoiceHoldsItsVat) {
  const Json dte = dte_of(invoice());
  expect_figures(dte["resumen"], R"({"totalGravada": 11.3, "totalIva": 1.3, "tributos": null, "totalPagar": 11.3})");
  expect_figures(at(dte, "/cuerpoDocumento/0"), R"({"ivaItem": 1.3, "uniMedida": 59, "tipoItem": 1})");
  EXPECT_EQ(dte["receptor"], Json());
}

TEST(Totals, WithholdingAndPerceptionComeAfterTheOperation) {
  expect_figures(dte_of(tax_credit(R"({"vat_withholding": true})"))["resumen"],
                 R"({"montoTotalOperacion": 1130, "ivaRete": 10, "totalPagar": 1120,
                     "totalLetras": "MIL CIENTO VEINTE 00/100 USD"})");
  EXPECT_EQ(payable(tax_credit(R"({"vat_perception": true})")), "1140.00");
  EXPECT_EQ(payable(with_item(invoice(R"({"vat_withholding": true})"), R"({"unit_price": 113})")), "224.00");
}

TEST(Totals, HalfACentGoesUpAndNothingLessDoes) {
  EXPECT_EQ(payable(with_item(invoice(), R"({"quantity": 3, "unit_price": 0.335})")), "1.01");
  const Json identified = with(invoice(), "/customer", taxpayer());
  EXPECT_EQ(payable(with_item(identified, R"({"quantity": 1, "unit_price": 900000000.00499999})")), "900000000.00");
}

TEST(Totals, VatIsComputedOnTheTotal) {
  const Json item = json(R"({"description": "Clavo", "quantity": 1, "unit_price": 0.03})");
  EXPECT_EQ(taxes_of(dte_of(with(tax_credit(), "/items", Json::Array(100, item)))), "20=0.39");
}

TEST(Totals, PricesAreRestatedInTheTypesTerms) {
  EXPECT_EQ(payable(with_item(invoice(R"({"prices_include_vat": false})"), R"({"unit_price": 5})")), "11.30");
  // No base in cents comes to 0.91 with its own rounded IVA.
  const Json shelf =
      dte_of(with_item(tax_credit(R"({"prices_include_vat": true})"), R"({"quantity": 1, "unit_price": 0.91})"));
  expect_figures(shelf["resumen"], R"({"totalGravada": 0.81, "totalPagar": 0.91})");
  EXPECT_EQ(at(shelf, "/cuerpoDocumento/0/precioUni").text(), "0.80530973");
}

TEST(Totals, EachStatusHasItsColumnAndItsDiscount) {
  const Json dte = dte_of(tax_credit(R"({"discounts": {"taxed": 10, "exempt": 5, "not_subject": 1}, "items": [
    {"description": "a", "quantity": 2, "unit_price": 60, "discount": 10},
    {"description": "b", "quantity": 1, "unit_price": 50, "tax_status": "exempt"},
    {"description": "c", "quantity": 1, "unit_price": 40, "tax_status": "not_subject"}]})"));
  expect_figures(dte["resumen"], R"({"totalGravada": 110, "totalExenta": 50, "totalNoSuj": 40, "subTotalVentas": 200,
                                     "totalDescu": 26, "porcentajeDescuento": 8, "subTotal": 184, "totalPagar": 197})");
  EXPECT_EQ(at(dte, "/cuerpoDocumento/1/tributos"), Json());
}

TEST(Totals, FuelLeviesStayOutsideTheVatBase) {
  const Json dte = dte_of(with_item(tax_credit(R"({"discounts": {"taxed": "0.08"}})"),
                                    R"({"quantity": "4.336", "unit_price": 3, "unit": 22, "taxes": ["D1", "C8"]})"));
  EXPECT_EQ(taxes_of(dte), "20=1.68 D1=0.87 C8=0.43");
  EXPECT_EQ(dte["resumen"]["totalPagar"].text(), "15.91");
}

TEST(Totals, APumpsPriceIsWhatTheCustomerPays) {
  for (const Json& sale : {invoice(), tax_credit()}) {
    const Json pumped = with_item(patched(sale, R"({"prices_include_vat": true, "prices_include_levies": true})"),
                                  R"({"quantity": "5.249", "unit_price": "3.81", "unit": 22, "taxes": ["D1", "C8"]})");
    EXPECT_EQ(payable(pumped), "20.00");
  }
}

TEST(Totals, TourismTaxIsOnThePriceNetOfVatUnlessGiven) {
  const Json night = with_item(invoice(), R"({"quantity": 1, "unit_price": 113, "taxes": ["59"]})");
  EXPECT_EQ(payable(night), "118.00");
  EXPECT_EQ(payable(with_item(night, R"({"taxes": [{"code": 59, "amount": 4.5}]})")), "117.50");
}

TEST(Totals, ABodyTaxIsATaxedLineAndAnInformativeOneAddsNothing) {
  const Json dte =
      dte_of(with_item(tax_credit(), R"({"taxes": [{"code": "57", "amount": 100}, {"code": "C5", "amount": 8}]})"));
  expect_figures(at(dte, "/cuerpoDocumento/1"), R"({"tipoItem": 4, "codTributo": "57", "cantidad": 1, "uniMedida": 99,
                                                    "ventaGravada": 100, "tributos": ["20"]})");
  EXPECT_EQ(taxes_of(dte), "20=143 C5=8");
  EXPECT_EQ(dte["resumen"]["totalPagar"].text(), "1243");
}

TEST(Totals, ACreditAboveTheSaleIsABalanceInFavour) {
  EXPECT_EQ(payable(invoice(R"({"charges": [{"description": "Propina", "amount": "1.13"}]})")), "12.43");
  const Json summary = dte_of(invoice(R"({"charges": [{"description": "Anticipo", "amount": -20}]})"))["resumen"];
  expect_figures(summary, R"({"totalNoGravado": -20, "totalPagar": 0, "saldoFavor": -8.7})");
  expect_figures(at(summary, "/pagos/0"), R"({"codigo": "99", "montoPago": 0})");
}

TEST(Totals, ALineCanBeGivenAwayWithADiscountInCents) {
  EXPECT_EQ(payable(with_item(invoice(), R"({"quantity": 3, "unit_price": 0.335, "discount": 1.01})")), "0.00");
}

TEST(Totals, AnExportAddsFreightAndInsurance) {
  const Json dte = dte_of(example("11"));
  expect_figures(dte["resumen"], R"({"totalGravada": 10750, "totalPagar": 11184, "codIncoterms": "04"})");
  EXPECT_EQ(taxes_of(dte), "C3=0");
}

TEST(Totals, IncomeWithholdingIsTenPercentOrAnAmount) {
  EXPECT_EQ(payable(example("14")), "225.00");
  EXPECT_EQ(payable(patched(example("14"), R"({"income_withholding": 1})")), "249.00");
  EXPECT_EQ(payable(patched(example("14"), R"({"income_withholding": false})")), "250.00");
}

TEST(Totals, TheOtherTypesFollowTheirOwnFormulas) {
  EXPECT_EQ(payable(example("07")), "15.90");
  EXPECT_EQ(payable(with(example("07"), "/items/1/withholding_code", "C4")), "56.70");
  EXPECT_EQ(payable(example("08")), "847.50");
  expect_figures(dte_of(example("09"))["cuerpoDocumento"],
                 R"({"subTotal": 5650, "iva": 650, "montoSujetoPercepcion": 5000, "ivaPercibido": 100,
                     "comision": 175, "ivaComision": 22.75, "liquidoApagar": 5452.25})");
  EXPECT_EQ(payable(example("15")), "1250.00");
  EXPECT_EQ(payable(example("17")), "360.00");
}

TEST(Totals, TwoThousandLinesFitAndOneMoreDoesNot) {
  const Json item = json(R"({"description": "x", "quantity": 1, "unit_price": 1})");
  const Json full = with(invoice(), "/items", Json::Array(2000, item));
  EXPECT_EQ(payable(full), "2000.00");
  EXPECT_EQ(faults_of(with(full, "/items", Json::Array(2001, item))), Pointers{"/items"});
  EXPECT_EQ(faults_of(patched(full, R"({"charges": [{"description": "Propina", "amount": 1}]})")), Pointers{"/items"});
}

TEST(Payments, OneMethodMayTakeTheRest) {
  EXPECT_EQ(dte_of(invoice(
                R"({"payment": {"methods": [{"code": 2, "amount": 10, "reference": "A1"}, {"code": 1}]}})"))["resumen"]
                                                                                                            ["pagos"],
            json(R"([{"codigo": "02", "montoPago": 10, "referencia": "A1", "plazo": null, "periodo": null},
                     {"codigo": "01", "montoPago": 1.3, "referencia": null, "plazo": null, "periodo": null}])"));
}

TEST(Payments, CreditStatesItsTermAndNoAmount) {
  const Json summary = dte_of(tax_credit(R"({"payment": {"condition": "credit", "term": {"months": 2}}})"))["resumen"];
  expect_figures(summary, R"({"condicionOperacion": 2,
    "pagos": [{"codigo": null, "montoPago": 0, "referencia": null, "plazo": "02", "periodo": 2}]})");
}

TEST(Words, SpellAnAmountInSpanish) {
  for (const auto& [amount, words] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"0.05", "CERO 05"},
           {"1", "UNO 00"},
           {"16.5", "DIECISÉIS 50"},
           {"31", "TREINTA Y UNO 00"},
           {"99.995", "CIEN 00"},
           {"101", "CIENTO UNO 00"},
           {"1000", "MIL 00"},
           {"21521", "VEINTIÚN MIL QUINIENTOS VEINTIUNO 00"},
           {"100000", "CIEN MIL 00"},
           {"1000000", "UN MILLÓN 00"},
           {"31001000", "TREINTA Y UN MILLONES MIL 00"},
           {"1001000000", "MIL UN MILLONES 00"},
           {"70900000040.99", "SETENTA MIL NOVECIENTOS MILLONES CUARENTA 99"},
       }) {
    EXPECT_EQ(in_words(Decimal::parse(amount).value()), concat(words, "/100 USD"));
  }
}

}  // namespace
}  // namespace sudte::fiscal
