#include "reading.hpp"
#include "sheets/templates.hpp"

namespace sudte::sheets {
namespace {

using testing::HasSubstr;

constexpr std::string_view kHeader = "venta,tipo,descripcion,cantidad,precio";
constexpr std::string_view kCleanCsv = "venta,tipo,descripcion,cantidad,precio\na,01,Café,2,1234.5\na,01,Pan,1,0.25\n";

std::string as_utf16(std::string_view latin1) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : latin1) bytes.append({letter, '\0'});
  return bytes;
}

TEST(Csv, RowsThatShareAVentaAreOneSale) {
  EXPECT_EQ(outcome_of(concat(kHeader, ",cliente\na,3,Café,2,5.650,\nb,FSE,Sal,1,1,\na,,Pan,1,0.25,Ana")),
            R"([{"external_id":"a","type":"03","customer":{"name":"Ana"},"items":[)"
            R"({"description":"Café","quantity":"2","unit_price":"5.65"},)"
            R"({"description":"Pan","quantity":"1","unit_price":"0.25"}]},)"
            R"({"external_id":"b","type":"14","items":[{"description":"Sal","quantity":"1","unit_price":"1"}]}])");
}

TEST(Csv, EveryWayToSaveItGivesTheSameSales) {
  for (const std::string& saved : std::vector<std::string>{
           "\uFEFFventa;tipo;descripcion;cantidad;precio\r\na;1;Café;2;1.234,50\r\na;1;Pan;1;0,25\r\n",
           "sep=;\nVENTA;Tipo;Descripción;Cant.;Precio unitario ($)\na;Factura;Café;2;$ 1 234,5\na;factura;Pan;1;,25",
           "venta,tipo,descripci\xF3n,cantidad,precio\ra,01,Caf\xE9,2,\"$1,234.50\"\ra,01,Pan,1,0.25 USD\r",
           as_utf16(
               "venta\ttipo\tdescripcion\tcantidad\tprecio\r\na\t01\tCaf\xE9\t2\t1234.5\r\na\t01\tPan\t1\t.25\r\n"),
           concat("Ventas de diciembre, 2026;;;\n;;;\n;Precio;Venta;Cantidad;Concepto;Tipo de documento\n\n",
                  ";1234,5; a ;2,00;Café;01 - Factura\n;;;;;\n;0,25;a;1;Pan;\n;1234,75;TOTAL;3;;2\n"),
           concat(kHeader, ",correo,descuento,exento\na,01,Café,2,1234.5,N/A,-,\na,01,Pan,1,0.25,-,,\n",
                  ",,,,$0.00,0,,FALSE\n,,,,$ -,0,,FALSE"),
           concat("N°,venta,tipo,descripcion,cantidad,precio,#costo,Vendedor\n1,a,01,CafÃ©,2,1234.5,9,Ana\n",
                  "N°,venta,tipo,descripcion,cantidad,precio,#costo,Vendedor\n2,a,01,Pan,1,0.25,9,Ana\n",
                  "3,,,,,,,\n,,,,3,1234.75,,")}) {
    EXPECT_EQ(outcome_of(saved), outcome_of(kCleanCsv)) << saved;
  }
}

TEST(Csv, WhatIsLeftOutIsNamed) {
  EXPECT_EQ(reading_of(concat(kHeader, ",Vendedor\na,01,Total Quartz,1,1,Ana\n\nTotal enero,,,1,1,")).warnings,
            "Fila 1, columna F: «Vendedor» no es una columna de la plantilla, y no se leyó.\n"
            "Fila 4: Es una fila de totales, y no se leyó.\n");
}

TEST(Csv, ThreeDecimalsThatNothingConfirmsAreNamed) {
  EXPECT_THAT(reading_of(concat(kHeader, "\na,01,Local,1,1.255")).warnings, HasSubstr("se leyó con tres decimales"));
  EXPECT_EQ(reading_of(concat(kHeader, "\na,01,Diésel,2.5,3.755")).warnings, "");
}

TEST(Csv, NoSaleAboveTheHeaderIsLost) {
  EXPECT_THAT(outcome_of(concat("a,01,Pan,1,1\n", kHeader, "\nz,01,Sal,1,1")), HasSubstr("Fila 1: Parece una venta"));
  EXPECT_THAT(outcome_of(concat(kHeader, "\na,01,Pan,1,1\n\ncliente,", kHeader, "\nAna,b,01,Sal,1,1")),
              HasSubstr("Fila 4, columna F: La fila tiene más celdas"));
}

TEST(Csv, WhatCouldBeMisreadIsRefusedByRowAndColumn) {
  for (const auto& [rest, fault] : std::vector<std::pair<std::string, std::string>>{
           {"\r\n\r\na,01,\"Pan\nfrancés\",1,1\r\nb,01,Pan,dos,1",
            "Fila 4, columna D (cantidad): «dos» no es un número"},
           {"\na,01,Pan,1,5,65", "Fila 2, columna F: La fila tiene más celdas"},
           {",cliente\na,01,Pan,1,5,65,", "Fila 2, columna G: La fila tiene más celdas"},
           {"\na,01,\"Pan,1,1\nb,01,Sal,1,1\n", "En la fila 2, columna C, hay unas comillas"},
           {"\na,01,Pan,1,1\n,01,Sal,1,1", "Fila 3, columna A (venta): Falta"},
           {"\na,01,Pan,,1", "Fila 2, columna D (cantidad): Falta"},
           {"\na,01,Pan,1,1\na,03,Sal,1,1", "Fila 3, columna B (tipo): No coincide con la fila 2"},
           {"\na,CF,Pan,1,1", "(tipo): «CF» no es un tipo"},
           {"\na,05,Pan,1,1", "(tipo): «05» no es un tipo"},
           {"\n1.23457E+11,01,Pan,1,1", "(venta): La hoja convirtió"},
           {"\na,01,#¡REF!,1,1", "(descripcion): Tiene el error"},
           {"\na,01,P\x01n,1,1", "(descripcion): Tiene caracteres dañados"},
           {",descuneto\na,01,Pan,1,1,x", "Fila 1, columna F: «descuneto» no se conoce. ¿Es «descuento»?"},
           {",bono\na,01,Pan,1,1,0.10", "Fila 1, columna F: «bono» no es una columna de la plantilla, y tiene números"},
           {",Retención\na,03,Pan,1,1,sí", "«Retención» no es una columna de la plantilla, y podría cambiar"},
           {",precio con IVA\na,01,Pan,1,100,113", "(precio_con_iva): La fila tiene dos precios"},
           {",codigo\na,01,,1,-,7", "(precio): «-» puede ser cero"},
           {",cliente\na,01,Pan,1,1,#ERROR!", "(cliente): Tiene el error"},
           {"\na,01,Pan,1,1\n#N/A,#N/A,#N/A,#N/A,#N/A", "Fila 3, columna A (venta): Tiene el error"},
           {"\nLocal-1,01,Pan,1,1\nlocal-1,01,Sal,1,1", "Fila 3, columna A (venta): No coincide con la fila 2"},
           {",PVP\na,01,Pan,1,1,2", "«PVP» repite la columna «precio»"},
           {"\n,,,,\n", "La hoja no tiene ninguna fila"}}) {
    EXPECT_THAT(reading_of(concat(kHeader, rest)).faults, HasSubstr(fault));
  }
}

TEST(Csv, AFileThatIsNoSheetOfSalesSaysWhy) {
  EXPECT_THAT(outcome_of(""), HasSubstr("vacío"));
  EXPECT_THAT(outcome_of("\xD0\xCF\x11\xE0\xA1\xB1"), HasSubstr(".xls antiguo"));
  EXPECT_THAT(outcome_of("a,01,Pan,1,0.25\n"), HasSubstr("No se encontró la fila con los nombres"));
  EXPECT_EQ(outcome_of("venta,tipo,descripcion,precio\na,01,Pan,1"),
            "Fila 1, columna cantidad: Falta esta columna, que es obligatoria.\n");
}

TEST(Csv, AnInchMarkNeedsNoQuoting) {
  EXPECT_THAT(outcome_of(concat(kHeader, "\na,01,Tubo 1/2\" PVC,1,1\n")), HasSubstr(R"("Tubo 1/2\" PVC")"));
}

TEST(Csv, RowsAndFaultsAreBounded) {
  std::string sheet(kHeader);
  for (size_t row = 0; row < 1200; ++row) sheet += "\na,01,Pan,x,1";
  EXPECT_THAT(outcome_of(sheet), testing::EndsWith("Fila 1001, columna D (cantidad): «x» no es un número como 2 o "
                                                   "1234.56.\nHay más errores. Aquí están los primeros 1,000.\n"));
  for (size_t row = 0; row < 19'000; ++row) sheet += "\na";
  EXPECT_THAT(outcome_of(sheet), HasSubstr("más de 20,000 filas"));
}

TEST(Templates, EachIsReadBackWithAllItsColumns) {
  for (const Layout* layout : {&sales_layout(), &customers_layout(), &products_layout()}) {
    const std::string header = csv_template(*layout);
    const auto table = read_table(header + "x,x", *layout, kToday);
    ASSERT_TRUE(table.has_value());
    EXPECT_EQ(table->letters.size(), split(header, ',').size());
    EXPECT_THAT(read_table(xlsx_template(*layout, {}), *layout, kToday).error().at(0).detail,
                HasSubstr("ninguna fila"));
  }
}

}  // namespace
}  // namespace sudte::sheets
