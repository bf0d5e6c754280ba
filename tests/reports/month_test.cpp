#include "reports/month.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "reports/samples.hpp"
#include "reports/scratch.hpp"

namespace sudte::reports {
namespace {

using testing::EndsWith;

constexpr const char* kCreditNote = R"({"documentoRelacionado": [{"tipoDocumento": "03"}],
    "receptor": {"tipoDocumento": "36", "numDocumento": "06140202002020"}, "resumen": {
    "totalGravada": 100, "tributos": [{"codigo": "20", "valor": 13}], "montoTotalOperacion": 113, "totalPagar": 113}})";
constexpr const char* kInvoice = R"({"resumen": {
    "totalGravada": 11.3, "totalIva": 1.3, "tributos": null, "montoTotalOperacion": 11.3, "totalPagar": 11.3}})";

Json document(std::string_view type, std::string_view patch = "{}") {
  return patched(patched(tax_credit(), concat(R"({"identificacion": {"tipoDte": ")", type, "\"}}")), patch);
}

Json returned() { return patched(document("18", kInvoice), R"({"documentoRelacionado": [{"tipoDocumento": "01"}]})"); }

Json invoice_of(std::string_view date, std::string_view code) {
  return patched(document("01", kInvoice),
                 concat(R"({"identificacion": {"fecEmi": ")", date, R"(", "codigoGeneracion": ")", code, "\"}}"));
}

std::string written(const std::unique_ptr<Sheet>& sheet, const std::vector<Json>& live,
                    const std::vector<Json>& invalidated = {}) {
  std::string bytes;
  for (const Json& dte : live)
    bytes += sheet->add({fiscal::figures_of(completed(dte)).value(), "SEAL", false, "venta-1"});
  for (const Json& dte : invalidated)
    bytes += sheet->add({fiscal::figures_of(completed(dte)).value(), "VOID", true, "venta-2"});
  return bytes + sheet->finish();
}

// Columns are numbered from 1, as MH does.
std::string annex_columns(Annex annex, const Json& dte, size_t first, size_t last) {
  const std::string row = written(f07_annex(annex, {}), {dte});
  const auto views = split(trimmed(row), ';');
  const std::vector<std::string> cells(views.begin(), views.end());
  return cells.size() < last ? row : joined(std::span(cells).subspan(first - 1, last - first + 1), ";");
}

// Prints a Python expression over `rows`, which another program's CSV reader made of the sales book.
std::string read_book(const std::string& book, std::string_view expression) {
  const Scratch scratch;
  scratch.append("book.csv", book);
  scratch.append("read.py", concat("import csv\n"
                                   "rows = list(csv.DictReader(open('book.csv', encoding='utf-8-sig', newline='')))\n"
                                   "print(*(",
                                   expression, "), sep='|', end='')"));
  return scratch.run("python3 -X utf8 read.py");
}

TEST(TaxpayersAnnex, HasARowForEachLiveTaxCreditOrNoteOnOne) {
  const Json on_withholding = document("05", R"({"documentoRelacionado": [{"tipoDocumento": "07"}]})");
  EXPECT_EQ(written(f07_annex(Annex::kTaxpayers, {}),
                    {tax_credit(), document("01"), document("05", kCreditNote), on_withholding}, {tax_credit()}),
            "10/03/2031;4;03;DTE03M001P001000000000000042;SEAL;0F6B1C527A3E4D199C842B5E8A7D3F10;;06140202002020;"
            "Ñandú, S.A.;0.00;0.00;1000.00;130.00;0.00;0.00;1130.00;;1;3;1\r\n"
            "10/03/2031;4;05;DTE03M001P001000000000000042;SEAL;0F6B1C527A3E4D199C842B5E8A7D3F10;;06140202002020;"
            "Ñandú, S.A.;0.00;0.00;100.00;13.00;0.00;0.00;113.00;;1;3;1\r\n");
}

TEST(TaxpayersAnnex, PutsEachFigureInItsColumn) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"resumen": {"totalExenta": 50, "descuExenta": 5, "totalNoSuj": 20, "descuGravada": 100,
           "tributos": [{"codigo": "D1", "valor": 2}, {"codigo": "20", "valor": 117}]}})",
       "45.00;20.00;900.00;117.00;0.00;0.00;1082.00;;4"},
      {R"({"resumen": {"totalExenta": 50, "totalGravada": 0, "tributos": null}})",
       "50.00;0.00;0.00;0.00;0.00;0.00;50.00;;2"},
      {R"({"ventaTercero": {"codDomiciliado": 2}})", "0.00;0.00;0.00;0.00;1000.00;130.00;1130.00;;1"},
      {R"({"ventaTercero": {"codDomiciliado": 1}})", "0.00;0.00;0.00;0.00;0.00;0.00;0.00;;1"},
      {R"({"ventaTercero": {"codDomiciliado": null}})", "0.00;0.00;0.00;0.00;0.00;0.00;0.00;;1"},
      {R"({"receptor": {"nit": "000000018"}})", "0.00;0.00;1000.00;130.00;0.00;0.00;1130.00;000000018;1"},
  };
  for (const auto& [patch, columns] : cases) {
    EXPECT_EQ(annex_columns(Annex::kTaxpayers, document("03", patch), 10, 18), columns) << patch;
  }
  EXPECT_EQ(annex_columns(Annex::kTaxpayers, document("03", cases.back().first), 8, 8), "");
}

TEST(TaxpayersAnnex, ANameBreaksNoRow) {
  const Json dte = with_customer_name(tax_credit(), "=A1;\"B\"\r\nC");
  EXPECT_EQ(annex_columns(Annex::kTaxpayers, dte, 9, 10), "'=A1 B  C;0.00");
}

TEST(TaxpayersAnnex, TakesTheAccountantsChoices) {
  EXPECT_THAT(written(f07_annex(Annex::kTaxpayers, {.income_kind = 2, .operation_kind = 12}), {tax_credit()}),
              EndsWith(";12;2;1\r\n"));
}

TEST(ConsumersAnnex, SumsEachDayWithItsVat) {
  EXPECT_EQ(written(f07_annex(Annex::kConsumers, {}),
                    {invoice_of("2031-03-10", "A-1"), tax_credit(), invoice_of("2031-03-10", "B-2"),
                     invoice_of("2031-03-11", "C-3")},
                    {invoice_of("2031-03-11", "D-4")}),
            "10/03/2031;4;01;N/A;N/A;N/A;N/A;A1;B2;;0.00;0.00;0.00;22.60;0.00;0.00;0.00;0.00;0.00;22.60;1;3;2\r\n"
            "11/03/2031;4;01;N/A;N/A;N/A;N/A;C3;C3;;0.00;0.00;0.00;11.30;0.00;0.00;0.00;0.00;0.00;11.30;1;3;2\r\n");
}

TEST(ConsumersAnnex, SortsExportsByDestinationAndKind) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {R"({"receptor": {"codPais": "GT"}})", "1000.00;0.00;0.00;0.00"},
      {R"({"receptor": {"codPais": "US"}, "resumen": {"seguro": 5, "flete": 20}})", "0.00;1025.00;0.00;0.00"},
      {R"({"receptor": {"codPais": "GT"}, "emisor": {"tipoItemExpor": 2}})", "0.00;0.00;1000.00;0.00"},
      {R"({"receptor": {"codPais": "9483"}})", "1000.00;0.00;0.00;0.00"},
      {R"({"receptor": {"codPais": "SV"}})", "0.00;0.00;0.00;1000.00"},
      {R"({"receptor": {"codPais": "US"}, "emisor": {"tipoItemExpor": 3},
           "cuerpoDocumento": [{"tipoItem": 1, "ventaGravada": 750}, {"tipoItem": 2, "ventaGravada": 250}]})",
       "0.00;750.00;250.00;0.00"},
  };
  for (const auto& [patch, columns] : cases) {
    EXPECT_EQ(annex_columns(Annex::kConsumers, document("11", patch), 15, 18), columns) << patch;
  }
}

TEST(InvalidatedAnnex, ListsInvalidatedDocumentsButNotEvents) {
  EXPECT_EQ(written(f07_annex(Annex::kInvalidated, {}), {tax_credit()}, {tax_credit(), returned()}),
            concat("DTE-03-M001P001-000000000000042;4;0;0;03;D;VOID;0;0;", kCode, "\r\n"));
}

TEST(Month, AnEmptyOneGivesEmptyAnnexesAndABookOfZeros) {
  for (const Annex annex : {Annex::kTaxpayers, Annex::kConsumers, Annex::kInvalidated}) {
    EXPECT_EQ(written(f07_annex(annex, {}), {}), "");
  }
  EXPECT_EQ(read_book(written(sales_book(), {}), "r['Fecha'] + r['Total a pagar'] for r in rows"), "Totales0.00");
}

TEST(SalesBook, SubtractsNotesAndReturnsAndCountsNoInvalidatedDocument) {
  const std::string book = written(
      sales_book(), {tax_credit(), document("01", kInvoice), document("05", kCreditNote), returned(), document("14")},
      {tax_credit()});
  EXPECT_TRUE(book.starts_with("\xEF\xBB\xBF"));
  const std::vector<std::pair<const char*, const char*>> columns{
      {"Ventas gravadas sin IVA", "1000.00|10.00|-100.00|-10.00|0.00|900.00"},
      {"Débito fiscal", "130.00|1.30|-13.00|-1.30|0.00|117.00"},
      {"Otros tributos", "0.00|0.00|0.00|0.00|0.00|0.00"},
      {"Total a pagar", "1130.00|11.30|-113.00|-11.30|0.00|1017.00"},
      {"Estado", "Vigente|Vigente|Vigente|Vigente|Invalidado|"},
  };
  for (const auto& [name, cells] : columns) EXPECT_EQ(read_book(book, concat("r['", name, "'] for r in rows")), cells);
  EXPECT_EQ(read_book(book, "rows[0]['Documento del cliente'],"), "0614-020200-202-0");
}

TEST(SalesBook, UsersTextStaysTextInItsOwnCell) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"Uno; \"Dos\", Tres", "Uno; \"Dos\", Tres"},
      {"=1+1", "'=1+1"},
      {"+503", "'+503"},
      {"-2", "'-2"},
      {"@SUM(A1)", "'@SUM(A1)"},
      {"\t=1", " '=1"},
      {"a;=1", "a;'=1"},
      {"a\r\nb", "a  b"},
      {"Sur-Este", "Sur-Este"},
  };
  for (const auto& [name, cell] : cases) {
    const std::string book = written(sales_book(), {with_customer_name(tax_credit(), name)});
    EXPECT_EQ(read_book(book, "rows[0]['Cliente'], rows[0]['Total a pagar']"), concat(cell, "|1130.00"));
  }
}

}  // namespace
}  // namespace sudte::reports
