#include "base/files.hpp"
#include "reading.hpp"
#include "reports/zip.hpp"

namespace sudte::sheets {
namespace {

using testing::HasSubstr;

std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files) {
  reports::ZipStream zip;
  std::string bytes;
  for (const auto& [name, content] : files) bytes += zip.add(name, content, {}).value();
  while (const auto piece = zip.finish_piece().value()) bytes += *piece;
  return bytes;
}

std::string inline_cells(std::string_view texts) {
  std::string cells;
  for (const std::string_view text : split(texts, ','))
    cells += concat("<c t='inlineStr'><is><t>", text, "</t></is></c>");
  return cells;
}

// The styles are: plain, a date, a percentage, the digits of a code, money whose format has letters, a code with a
// prefix, and a number with a % that is only text.
struct Workbook {
  std::string bytes() const {
    const std::string sheet = concat("<x:worksheet xmlns:x='x'><x:sheetData><x:row>",
                                     inline_cells("venta,tipo,descripcion,cantidad," + columns), "</x:row>", rows,
                                     "</x:sheetData><mergeCells>", merges, "</mergeCells></x:worksheet>");
    return zip_of(
        {{"xl/workbook.xml",
          concat("<workbook>", settings, "<sheets><sheet name='Enero' r:id='a'/>", sheets, "</sheets></workbook>")},
         {"xl/_rels/workbook.xml.rels",
          "<Relationships><Relationship Id='a' Target='/xl/s.xml'/><Relationship Type='r/styles' Target='f.xml'/>"
          "<Relationship Id='b' Target='n.xml'/><Relationship Type='r/sharedStrings' Target='t.xml'/></Relationships>"},
         {"xl/f.xml",
          "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='000\\-0'/>"
          "<numFmt numFmtId='165' formatCode='[$USD-440A] 0.00 &quot;dólares&quot;'/>"
          "<numFmt numFmtId='166' formatCode='&quot;F-&quot;000'/><numFmt numFmtId='167' formatCode='0.0\\%'/>"
          "</numFmts><cellXfs><xf/>"
          "<xf numFmtId='14'/><xf numFmtId='9'/><xf numFmtId='164'/><xf numFmtId='165'/>"
          "<xf numFmtId='166'/><xf numFmtId='167'/></cellXfs></styleSheet>"},
         {"xl/t.xml", concat("<sst><si><r><t>Pan</t></r><r><t> </t></r><r><t>", shared_text,
                             "</t></r><rPh><t>no</t></rPh></si></sst>")},
         {"xl/n.xml",
          concat("<worksheet><sheetData><row>", inline_cells("b,01,Sal"), "</row></sheetData></worksheet>")},
         {"xl/s.xml", sheet}});
  }

  std::string rows;
  std::string columns = "precio";
  std::string merges;
  std::string settings;
  std::string sheets;
  std::string shared_text = "&amp; sal_x000D_";
};

std::string sale_row(std::string_view last_cells, std::string_view attributes = "") {
  return concat("<row ", attributes, ">", inline_cells("a,01"), "<c t='s'><v>0</v></c><c><v>2</v></c>", last_cells,
                "</row>");
}

TEST(Xlsx, CellsOfEveryKind) {
  const Workbook book{
      .rows =
          sale_row("<c s='4'><f>1.13*5</f><v>5.6499999999999995</v></c><c r='G2' s='2'><v>7.0000000000000007E-2</v></c>"
                   "<c s='1'><v>44919</v></c><c><v>6.140202901024E+12</v></c><c s='3'><v>74</v></c>"
                   "<c t='b'><v>1</v></c><c t='str'><f>A1</f><v></v></c>"),
      .columns = "precio,,descuento,fecha,nit,codigo,exento,correo",
      .settings = "<workbookPr date1904='true'/>"};
  EXPECT_EQ(
      outcome_of(book.bytes()),
      R"([{"external_id":"a","type":"01","issued_at":"2026-12-25","customer":{"document_number":"06140202901024"},)"
      R"("items":[{"code":"007-4","description":"Pan & sal","quantity":"2","unit_price":"5.65",)"
      R"("discount_percent":"7%","tax_status":"exempt"}]}])");
  EXPECT_THAT(outcome_of(Workbook{sale_row("<c><v>1.25E-1</v></c>")}.bytes()), HasSubstr(R"("unit_price":"0.125")"));
}

// Or else the same sheet, sent in both formats, would issue each sale twice.
TEST(Xlsx, AFormatsTextIsReadAsItsCsvHasIt) {
  const auto row = [](std::string_view id) {
    return concat("<row><c s='5'><v>", id, "</v></c>", inline_cells("01,Pan,1"),
                  "<c s='5'><v>50</v></c><c s='6'><v>10</v></c><c s='1'><v>46381</v></c></row>");
  };
  EXPECT_EQ(outcome_of(Workbook{row("7") + row("12345"), "precio,descuento,Vence"}.bytes()),
            outcome_of("venta,tipo,descripcion,cantidad,precio,descuento,Vence\n"
                       "F-007,01,Pan,1,50,10.0%,25/12/2026\nF-12345,01,Pan,1,50,10.0%,25/12/2026"));
}

TEST(Xlsx, ASheetThatIsNotReadIsNamed) {
  const Workbook book{.rows = sale_row("<c><v>1</v></c>"), .sheets = "<sheet name='Más' r:id='b'/>"};
  EXPECT_EQ(reading_of(book.bytes()).warnings, "Fila 1: Solo se leyó la hoja «Enero» del libro, y no «Más».\n");
}

TEST(Xlsx, AMergedVentaHoldsForItsRowsAndAMergedAmountIsRefused) {
  Workbook book{
      .rows = sale_row("<c><v>1</v></c>") + "<row><c r='C3' t='s'><v>0</v></c><c><v>3</v></c><c><v>4</v></c></row>",
      .merges = "<mergeCell ref='A2:A1048576'/>"};
  EXPECT_EQ(reading_of(book.bytes()).sales.elements().at(0)["items"].elements().size(), 2);
  book.merges += "<mergeCell ref='E2:E3'/>";
  EXPECT_THAT(outcome_of(book.bytes()), HasSubstr("Fila 3, columna E (precio): Está combinada"));
}

TEST(Xlsx, WhatCouldBeMisreadIsRefused) {
  const std::string price = "<c><v>1</v></c>";
  for (const auto& [book, fault] : std::vector<std::pair<Workbook, std::string>>{
           {{sale_row("<c><f>B1</f></c>")}, "Fila 2, columna E (precio): Tiene una fórmula sin calcular"},
           {{.rows = sale_row("<c><f>B1</f><v>0</v></c>"), .settings = "<calcPr fullCalcOnLoad='1'/>"}, "sin calcular"},
           {{sale_row("<c t='e'><v>#DIV/0!</v></c>")}, "(precio): Tiene el error «#DIV/0!»"},
           {{sale_row("<c s='1'><v>46143</v></c>")}, "(precio): La hoja convirtió este dato en una fecha"},
           {{sale_row("<c s='2'><v>0.5</v></c>")}, "(precio): «50%» no es un número"},
           {{sale_row(price + "<c><v>1.2345678901234568E+17</v></c>"), "precio,codigo"}, "perdió dígitos"},
           {{sale_row(price, "r='7' hidden='1'")}, "Fila 7: Está oculta"},
           {{sale_row(price + price)}, "Fila 2, columna F: Tiene un dato, y la columna no tiene nombre"},
           {{sale_row(price, "r='1'")}, "dañado"},
           {{.rows = sale_row(price), .sheets = "<sheet name='Febrero' r:id='a'/>"},
            "«Enero» y «Febrero» tienen datos"}}) {
    EXPECT_THAT(reading_of(book.bytes()).faults, HasSubstr(fault));
  }
  const Workbook with_hidden{.rows = sale_row(price), .sheets = "<sheet name='Viejo' state='hidden' r:id='a'/>"};
  EXPECT_EQ(reading_of(with_hidden.bytes()).faults, "");
  EXPECT_THAT(outcome_of(with_hidden.bytes().substr(0, 400)), HasSubstr("dañado"));
  EXPECT_THAT(outcome_of(zip_of({{"content.xml", "<a/>"}})), HasSubstr(".ods"));
}

TEST(Xlsx, ASmallFileCannotClaimMuchMemory) {
  EXPECT_THAT(outcome_of(zip_of({{"xl/workbook.xml", std::string(33 << 20, ' ')}})), HasSubstr("demasiado grande"));
  Workbook book{.shared_text = std::string(100'000, 'x')};
  for (int row = 0; row < 200; ++row) book.rows += sale_row("");
  EXPECT_THAT(outcome_of(book.bytes()), HasSubstr("16 MB de texto"));
}

// LibreOffice saved them in Spanish, from one sheet with a title, merged cells, formulas and a total.
TEST(Xlsx, RealFilesSayTheSameAsACleanCsv) {
  const auto outcome_of_file = [](std::string_view name) {
    return outcome_of(read_file(concat(SUDTE_SOURCE_DIR, "/fuzz/seeds/sheet/", name)).value());
  };
  EXPECT_THAT(outcome_of_file("clean.csv"), testing::StartsWith(R"([{"external_id":"2026-12-local-1")"));
  for (const std::string_view name : {"libreoffice.xlsx", "libreoffice_1252.csv", "libreoffice_utf16.txt"})
    EXPECT_EQ(outcome_of_file(name), outcome_of_file("clean.csv")) << name;
}

}  // namespace
}  // namespace sudte::sheets
