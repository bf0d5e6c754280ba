#include "reports/pdf.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <future>

#include "base/text.hpp"
#include "fiscal/catalogs.hpp"
#include "reports/printout.hpp"
#include "reports/samples.hpp"

namespace sudte::reports {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kVerificationUrl =
    "https://admin.factura.gob.sv/consultaPublica?ambiente=01&codGen=0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10"
    "&fechaEmi=2031-03-10";

Json with_descriptions(const std::vector<std::string>& descriptions, Json dte = tax_credit()) {
  Json line = dte["cuerpoDocumento"].elements().front();
  Json lines;
  for (const std::string& description : descriptions) {
    line.set("numItem", lines.elements().size() + 1);
    line.set("descripcion", description);
    lines.push_back(line);
  }
  dte.set("cuerpoDocumento", lines);
  return dte;
}

std::vector<std::string> numbered_texts(size_t count) {
  std::vector<std::string> texts(count);
  for (size_t index = 0; index < count; ++index) texts[index] = concat("Piña(", std::to_string(index), ")");
  return texts;
}

class Pdf : public testing::TestWithParam<Paper> {
 protected:
  static Printout print(const Json& dte) { return {{.dte = completed(dte), .seal = kSeal}, GetParam()}; }
};

INSTANTIATE_TEST_SUITE_P(, Pdf, testing::Values(Paper::kLetter, Paper::kRoll80, Paper::kRoll58), [](const auto& row) {
  return row.param == Paper::kLetter ? "Letter" : "Roll" + std::to_string(millimeters_of(row.param));
});

TEST_P(Pdf, MarksWhatComesOffTheTotal) {
  const Json dte = patched(tax_credit(), R"({"resumen": {"descuGravada": 5, "ivaRete": 10, "ivaPerci": 20}})");
  const Printout printout({.dte = dte, .seal = kSeal}, GetParam());
  EXPECT_TRUE(printout.shows("(–) Descuento global a ventas gravadas $5.00"));
  EXPECT_TRUE(printout.shows("$1130.00 IVA percibido $20.00 (–) IVA retenido $10.00 Total a pagar"));
}

TEST_P(Pdf, NamesCodesInWordsAndMarksUnusedSections) {
  const Printout printout = print(tax_credit());
  for (const char* text : {kSeal, "2031-03-10 12:00:00", "Modelo de facturación", "Tipo de transmisión", "Contado",
                           "Calle Principal 1, Apaneca, Ahuachapán Centro, Ahuachapán", "Total a pagar $1130.00",
                           "Documentos relacionados: –", "Venta a cuenta de terceros: –"}) {
    EXPECT_TRUE(printout.shows(text)) << text;
  }
  EXPECT_EQ(printout.pages().size(), 1);
  constexpr std::array kSizes{"612 x 792", "226.772 x", "164.409 x"};
  EXPECT_EQ(printout.qr_text(), kVerificationUrl);
  EXPECT_THAT(printout.run("pdfinfo d.pdf"), HasSubstr(kSizes.at(static_cast<size_t>(GetParam()))));
}

TEST_P(Pdf, AnInvalidationPointsAtItsDocument) {
  const Printout printout = print(invalidation());
  for (const char* text : {"Evento de invalidación", kSeal, kCode, "Rescindir", "DUI 000000018"}) {
    EXPECT_TRUE(printout.shows(text)) << text;
  }
  EXPECT_EQ(printout.qr_text(), kVerificationUrl);
}

TEST_P(Pdf, CopiesAmountsWithoutComputingOrRounding) {
  const Printout printout = print(patched(tax_credit(), R"({"resumen": {"totalPagar": 7.7}, "cuerpoDocumento": [
      {"numItem": 1, "cantidad": 0.125, "precioUni": 8.84955752, "ventaGravada": 3}]})"));
  for (const char* text : {"Total a pagar $7.70", "0.125", "8.84955752"}) EXPECT_TRUE(printout.shows(text)) << text;
}

TEST_P(Pdf, AnInformativeTaxStaysOutOfTheTotals) {
  const Printout printout = print(patched(tax_credit(), R"({"resumen": {"tributos": [
      {"codigo": "C5", "descripcion": "Alcohol", "valor": 80}, {"codigo": "20", "descripcion": "IVA", "valor": 130}]}})"));
  EXPECT_TRUE(printout.shows("Sub-total $1000.00 IVA $130.00 Monto total de la operación $1130.00"));
  EXPECT_TRUE(printout.shows("$80.00"));
}

TEST_P(Pdf, ANameOfManyLinesLeavesRoomForTheRest) {
  Json dte = tax_credit();
  dte.set("emisor", Json::object({{"nombre", joined(std::vector<std::string>(125, "A"), "\n")}}));
  EXPECT_TRUE(print(dte).shows("Total a pagar $1130.00"));
}

TEST_P(Pdf, MarksItsStateOnEveryPage) {
  constexpr std::array kMarks{"SIN VALIDEZ LEGAL", "EN CONTINGENCIA", "DOCUMENTO INVALIDADO"};
  struct Case {
    const char* patch;
    const char* seal;
    bool invalidated;
    std::string_view mark;
  };
  for (const Case& row : {Case{"{}", kSeal, false, ""},
                          {R"({"identificacion": {"ambiente": "00"}})", kSeal, false, kMarks[0]},
                          {R"({"identificacion": {"tipoOperacion": 2}})", "", false, kMarks[1]},
                          {"{}", "", false, kMarks[1]},
                          {R"({"identificacion": {"tipoOperacion": 2}})", kSeal, false, ""},
                          {"{}", kSeal, true, kMarks[2]}}) {
    const Json dte =
        with_descriptions(numbered_texts(GetParam() == Paper::kLetter ? 90 : 400), patched(tax_credit(), row.patch));
    const Printout printout({dte, row.seal, row.invalidated}, GetParam());
    EXPECT_GT(printout.pages().size(), 1);
    for (const char* mark : kMarks) {
      for (const std::string& page : printout.pages()) {
        EXPECT_EQ(page.find(squeezed(mark)) != std::string::npos, mark == row.mark) << row.patch << mark;
      }
    }
  }
}

TEST_P(Pdf, KeepsEveryCharacterOrSpellsItOut) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"Piña (1) \\ <b> “€”", "Piña (1) \\ <b> “€”"},
      {"Cafe\u0301 molido", "Café molido"},
      {"Łódź, Şirket, Rīga, Москва, Αθήνα", "Łódź, Şirket, Rīga, Москва, Αθήνα"},
      {"Té 茶 🍍", "Té [U+8336] [U+1F34D]"},
      {"uno\r\ndos\ttres\u00A0cuatro", "uno dos tres cuatro"},
      {std::string("nulo\0fin", 8), "nulo[U+0000]fin"},
  };
  std::vector<std::string> descriptions(cases.size());
  std::ranges::transform(cases, descriptions.begin(), [](const auto& row) { return row.first; });
  const Printout printout = print(with_descriptions(descriptions));
  for (const auto& [given, shown] : cases) EXPECT_TRUE(printout.shows(shown)) << shown;
}

TEST_P(Pdf, TheLongestValuesStayOnThePaperAndApart) {
  std::string ideographs;
  for (int count = 0; count < 1500; ++count) ideographs += "茶";
  Json dte = patched(tax_credit(), R"({"resumen": {"totalPagar": 99999999999.99}, "cuerpoDocumento": [{
      "cantidad": 99999999999.12345678, "uniMedida": 9, "precioUni": 99999999999.12345678,
      "montoDescu": 99999999999.12345678, "ventaNoSuj": 99999999999.12345678, "ventaExenta": 99999999999.12345678,
      "ventaGravada": 99999999999.12345678, "noGravado": -99999999999.12345678}]})");
  Json issuer = dte["emisor"];
  issuer.set("nombreComercial", ideographs.substr(0, 450));
  dte.set("emisor", issuer);
  dte = with_customer_name(dte, std::string(250, 'W'));
  const Printout printout = print(with_descriptions({std::string(1500, 'W'), ideographs, "Último"}, dte));

  EXPECT_THAT(printout.misplaced_words(), IsEmpty());
  EXPECT_TRUE(printout.shows("Último"));
  EXPECT_EQ(printout.run("tr -cd W < d.txt | wc -c"), "1750\n");
}

TEST_P(Pdf, PrintsTwoThousandLinesInOrder) {
  const std::vector<std::string> descriptions = numbered_texts(2000);
  const Printout printout = print(with_descriptions(descriptions));
  EXPECT_EQ(printout.run("grep -o 'Piña([0-9]*)' d.txt"), joined(descriptions, "\n") + "\n");
  EXPECT_THAT(printout.pages(), Each(HasSubstr(kCode)));
  for (const std::string& page : printout.pages()) {
    if (GetParam() == Paper::kLetter && page.find("Piña") != std::string::npos) {
      EXPECT_THAT(page, HasSubstr("Descripción"));
    }
  }
}

TEST_P(Pdf, ThreadsGetTheSameBytes) {
  const Json dte = with_descriptions(numbered_texts(50));
  const auto render = [&dte, paper = GetParam()] {
    return render_document({.dte = dte, .seal = kSeal}, {paper}, fiscal::Catalogs::builtin()).value();
  };
  std::array<std::future<std::string>, 4> renders;
  for (auto& pending : renders) pending = std::async(std::launch::async, render);
  const std::string expected = render();
  for (auto& pending : renders) EXPECT_TRUE(pending.get() == expected);
}

TEST_P(Pdf, RefusesJsonThatIsNoDocument) {
  const Json unknown = patched(tax_credit(), R"({"identificacion": {"tipoDte": "99"}})");
  EXPECT_FALSE(render_document({.dte = unknown}, {GetParam()}, fiscal::Catalogs::builtin()));
}

}  // namespace
}  // namespace sudte::reports
