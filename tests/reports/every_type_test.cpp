#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "fiscal/figures.hpp"
#include "fiscal/types/versions.hpp"
#include "reports/printout.hpp"
#include "reports/samples.hpp"

namespace sudte::reports {
namespace {

// Members that hold a code, which the page names in words or does without.
bool is_code(std::string_view member) {
  static const std::set<std::string_view> codes{"ambiente",
                                                "bienTitulo",
                                                "campo",
                                                "codActividad",
                                                "codDocAsociado",
                                                "codDomiciliado",
                                                "codEstable",
                                                "puntoVenta",
                                                "puntoVentaContri",
                                                "codIncoterms",
                                                "codPuntoVenta",
                                                "codigo",
                                                "codigoRetencionMH",
                                                "condicionOperacion",
                                                "departamento",
                                                "distrito",
                                                "modoTransp",
                                                "municipio",
                                                "plazo",
                                                "recintoFiscal",
                                                "regimen",
                                                "tipDocSolicita",
                                                "tipDocResponsable",
                                                "tributos",
                                                "uniMedida"};
  return member.starts_with("tipo") || codes.contains(member);
}

// A line's share of VAT is informative, and the summary shows its sum.
bool is_left_out(std::string_view member) { return is_code(member) || member == "ivaItem"; }

void expect_shown(const Printout& printout, std::string_view member, const Json& value) {
  for (const auto& [name, inner] : value.members()) expect_shown(printout, name, inner);
  for (const Json& element : value.elements()) expect_shown(printout, member, element);
  if (is_left_out(member)) return;
  if (value.is_string()) {
    EXPECT_TRUE(printout.shows(value.text())) << member << " " << value.text();
  } else if (!value.decimal().is_zero()) {
    EXPECT_TRUE(printout.shows(value.decimal().abs().text())) << member << " " << value.text();
  }
}

std::vector<Json> example_documents() {
  std::vector<Json> documents;
  for (const char* folder :
       {SUDTE_SOURCE_DIR "/examples/documents/expected", SUDTE_SOURCE_DIR "/tests/fiscal/old_versions"}) {
    for (const auto& file : std::filesystem::directory_iterator(folder)) {
      documents.push_back(Json::parse(read_file(file.path()).value()).value());
    }
  }
  return documents;
}

TEST(EveryType, ShowsAllThatWasSignedAndItsQrScans) {
  std::set<std::string> printed;
  for (const Json& dte : example_documents()) {
    const fiscal::Figures figures = fiscal::figures_of(dte).value();
    printed.insert(concat(figures.type->code, " ", std::to_string(figures.type->version)));
    for (const Paper paper : {Paper::kLetter, Paper::kRoll80}) {
      SCOPED_TRACE(concat(figures.type->code, paper == Paper::kLetter ? " letter" : " ticket"));
      const Printout printout({.dte = dte, .seal = kSeal}, paper);
      expect_shown(printout, "", dte);
      EXPECT_TRUE(printout.shows(figures.type->name));
      EXPECT_THAT(printout.misplaced_words(), testing::IsEmpty());
      EXPECT_THAT(printout.qr_text(), testing::EndsWith(concat(figures.generation_code, "&fechaEmi=", figures.date)));
    }
  }
  EXPECT_EQ(printed.size(), fiscal::describe_every_version().size());
}

TEST(EveryType, AnOldAddressNamesItsMunicipality) {
  const Json dte =
      Json::parse(read_file(SUDTE_SOURCE_DIR "/tests/fiscal/old_versions/03-credito-fiscal-v3.json").value()).value();
  EXPECT_TRUE(Printout({.dte = dte}, Paper::kRoll80)
                  .shows(dte["emisor"]["direccion"]["complemento"].text() + ", San Salvador, San Salvador"));
}

TEST(EveryType, AnInvalidationShowsAllThatWasSigned) {
  const Json event = invalidation();
  for (const Paper paper : {Paper::kLetter, Paper::kRoll80}) {
    expect_shown(Printout({.dte = event, .seal = kSeal}, paper), "", event);
  }
}

}  // namespace
}  // namespace sudte::reports
