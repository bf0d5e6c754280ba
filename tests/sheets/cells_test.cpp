#include "reading.hpp"
#include "sheets/cells/dates.hpp"
#include "sheets/cells/numbers.hpp"

namespace sudte::sheets {
namespace {

using Cases = std::vector<std::pair<std::string, std::string>>;

// A case that begins with ! is a part of the refusal.
void expect_cases(const Cases& cases, const std::function<Readable<std::string>(const Cell&)>& read) {
  for (const auto& [typed, wanted] : cases) {
    const auto value = read({.text = typed});
    if (wanted.starts_with('!')) {
      EXPECT_THAT(value ? "read as " + *value : value.error(), testing::HasSubstr(wanted.substr(1))) << typed;
    } else {
      EXPECT_EQ(value ? *value : value.error(), wanted) << typed;
    }
  }
}

void expect_numbers(const Habits& habits, const Cases& cases) {
  expect_cases(cases, [&](const Cell& cell) { return number_in(cell, habits).map(&Decimal::text); });
}

void expect_dates(Habits habits, const Cases& cases) {
  habits.today = kToday;
  expect_cases(cases, [&](const Cell& cell) { return date_in(cell, habits); });
}

// clang-format off
TEST(Cells, NumbersInEitherConvention) {
  expect_numbers({}, {{"5,65", "5.65"}, {"1.234,5", "1234.5"}, {"1,234,567", "1234567"}, {"1.234.567", "1234567"},
                      {"US$ 1,234.50", "1234.5"}, {"1\u00A0234,50\u00A0$", "1234.5"}, {"0,125", "0.125"},
                      {"1234,567", "1234.567"}, {"3,7550", "3.755"}, {"$ -", "0"}, {"($5.00)", "-5"}, {"-$5", "-5"},
                      {"1,250", "!puede ser 1250 o 1.25"}, {"1.250", "!puede ser"}, {"3.755", "!puede ser"},
                      {"1,23,456", "!no es un número"}, {"1.234.5", "!no es un"}, {"1,234,56", "!no es un"},
                      {"1 1/2", "!no es un"}, {"½", "!no es un"}, {"2 3", "!no es un"}, {"5 €", "!no es un"},
                      {"1E+03", "!no es un"}, {"10%", "!no es un"}, {"()", "!no es un"}, {"5²", "!no es un"},
                      {"1000000000000", "!demasiado grande"}});
}

TEST(Cells, ThreeDecimalsNeedAPointAndAReason) {
  expect_numbers({.has_decimal_point = true}, {{"1.250", "1.25"}, {"1,250", "!puede ser"}});
  expect_numbers({.is_comma_separated = true}, {{"3.755", "3.755"}, {"1.250", "!puede ser"}});
  expect_numbers({.is_comma_separated = true, .has_decimal_comma = true}, {{"3.755", "!puede"}, {"1,250", "!puede"}});
}

TEST(Cells, Dates) {
  expect_dates({}, {{"25/12/2026", "2026-12-25"}, {"5/12/26", "2026-12-05"}, {"03.04.2026", "2026-04-03"},
                    {"2026/12/5", "2026-12-05"}, {"20261225", "2026-12-25"}, {"25-dic.-26", "2026-12-25"},
                    {"viernes, 25 de Diciembre de 2026", "2026-12-25"}, {"martes 3 mar 2026", "2026-03-03"},
                    {"Dec 5, 2026", "2026-12-05"}, {"46381", "2026-12-25"}, {"46381.5", "2026-12-25T12:00:00-06:00"},
                    {"25/12/2026 0:00", "2026-12-25"}, {"25/12/2026 2:30 p. m.", "2026-12-25T14:30:00-06:00"},
                    {"25/12/2026 2:30pm", "2026-12-25T14:30:00-06:00"},
                    {"2026-12-25T10:15:30", "2026-12-25T10:15:30-06:00"},
                    {"2026-12-25T03:00:00Z", "2026-12-24T21:00:00-06:00"},
                    {"12/25/2026", "!el mes antes del día"}, {"12/05/2026", "!2026-12-05 o 2026-05-12"},
                    {"11/05/2026", "!2026-11-05 o 2026-05-11"}, {"11/10/2026", "2026-10-11"},
                    {"31/02/2026", "!no es una fecha"}, {"25-dic", "!no es una"}, {"25", "!no es una"},
                    {"25/12/2026 25:00", "!no es una"}, {":", "!no es una"}, {"1 m:m", "!no es una"}});
  expect_dates({.has_day_first = true}, {{"12/05/2026", "2026-05-12"}});
  expect_dates({.has_month_first = true}, {{"05/12/2026", "!el mes antes"}, {"12/12/2026", "2026-12-12"}});
  expect_dates({.counts_days_from_1904 = true}, {{"44919", "2026-12-25"}});
}

TEST(Cells, ANitOrADuiGetsItsZerosBackAndNothingElse) {
  expect_cases({{"0614-020290-102-4", "06140202901024"}, {"6140202901024", "06140202901024"},
                {"6,140,202,901,024", "06140202901024"}, {"6140202901024.00", "06140202901024"},
                {"6,140202901024E+12", "06140202901024"}, {"'06140202901024", "06140202901024"},
                {"=\"06140202901024\"", "06140202901024"}, {"12345678", "012345678"}, {"1234561", "1234561"},
                {"1234563", "001234563"}, {"01234567", "01234567"}, {"0614020290102", "0614020290102"},
                {"6.14E+12", "!perdió dígitos"}, {"6140200000000", "!perdió dígitos"}},
               nit_or_dui_in);
}
// clang-format on

TEST(Cells, OneMonthFirstDateMakesTheOthersOfItsSheetDoubtful) {
  EXPECT_THAT(outcome_of("venta,tipo,descripcion,cantidad,precio,fecha\na,01,P,1,1,05/12/2026\nb,01,P,1,1,12/25/2026"),
              testing::StartsWith("Fila 2, columna F (fecha): «05/12/2026» parece tener el mes antes"));
}

TEST(Cells, ARateIsReadByItsValue) {
  const auto withheld = [](std::string_view typed) {
    return outcome_of(concat("venta;tipo;descripcion;cantidad;precio;retencion_renta\na;14;P;1;200;", typed));
  };
  EXPECT_EQ(withheld("10,00 %"), withheld("sí"));
  EXPECT_EQ(withheld("0.00%"), withheld("no"));
  EXPECT_THAT(withheld("1.0%"), testing::HasSubstr("no se entiende"));
  EXPECT_THAT(withheld("0,1"), testing::HasSubstr("puede ser $0.10 o el 10%"));
}

TEST(Cells, UsualWordsMeanTheSameAsTheTemplates) {
  EXPECT_EQ(outcome_of("venta,tipo,Descripción del servicio,cantidad,Precio U.,Fecha de factura,Exento de IVA,pago,"
                       "plazo,unidad,Arrendatario\na,1,P,1,1,15/12/2026,sí,Contado,Al contado,Lb.,Ana"),
            outcome_of("venta,tipo,descripcion,cantidad,precio,fecha,exento,pago,plazo,unidad,cliente\n"
                       "a,1,P,1,1,15/12/2026,sí,efectivo,0,36,Ana"));
}

TEST(Cells, EachColumnGivesItsMember) {
  EXPECT_EQ(outcome_of("venta;tipo;producto;cantidad;Precio con IVA;descuento;exento;servicio;tributos;Forma de pago;"
                       "plazo;retención IVA;DUI;tipo de documento;giro;municipio\n"
                       "a;CCF;Diésel;1;3;10 %;No sujeta;X;D1, c8;Tarjeta de crédito;30 días;1%;12345678;Pasaporte;"
                       "47111;Santa Tecla"),
            R"([{"external_id":"a","type":"03","customer":{"document_number":"12345678","activity_code":"47111",)"
            R"("address":{"district":"Santa Tecla"},"document_type":"Pasaporte"},)"
            R"("payment":{"methods":[{"code":"03"}],"term":{"days":"30"}},"vat_withholding":true,)"
            R"("items":[{"description":"Diésel","quantity":"1","discount_percent":"10%","unit_price":"3",)"
            R"("price_includes_vat":true,"tax_status":"not_subject","kind":"service","taxes":["D1","C8"]}]}])");
  EXPECT_THAT(outcome_of("venta;tipo;descripcion;cantidad;precio;% descuento\na;1;P;1;1;0,1"),
              testing::HasSubstr("puede ser 0.1% o 10%"));
}

}  // namespace
}  // namespace sudte::sheets
