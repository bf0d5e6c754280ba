#include <gmock/gmock.h>

#include <filesystem>

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "fiscal/fixture.hpp"
#include "fiscal/importing/file_reader.hpp"
#include "fiscal/importing/ownership.hpp"
#include "fiscal/importing/periods.hpp"
#include "fiscal/purchase_classes.hpp"

namespace sudte::fiscal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kItsSeal = "20260123456789ABCDEF0123456789ABCDEFWXYZ";
constexpr const char* kAnotherSeal = "2026FEDCBA9876543210FEDCBA9876543210WXYZ";
constexpr const char* kAnotherCode = "AAAAAAAA-0000-4000-8000-000000000099";

std::string source_file(const std::string& path) { return read_file(SUDTE_SOURCE_DIR "/" + path).value(); }

std::string jws_of(const Json& payload) {
  return concat(base64url(R"({"typ":"JWT","alg":"RS512"})"), ".", base64url(payload.pretty()), ".", base64url("firma"));
}

Json reply_to(std::string_view code) {
  return Json::object({{"estado", "PROCESADO"},
                       {"codigoGeneracion", code},
                       {"selloRecibido", kItsSeal},
                       {"fhProcesamiento", "26/12/2026 08:00:01"}});
}

Json beside(Json dte, Json::Entries members) {
  dte.add(members);
  return dte;
}

template <class Kind = FoundDocument>
Kind only(std::string_view file) {
  const std::vector<Found> found = read_dte_file(file);
  EXPECT_EQ(found.size(), 1U);
  const auto* unreadable = std::get_if<Unreadable>(&found.front());
  EXPECT_TRUE(std::holds_alternative<Kind>(found.front())) << (unreadable ? unreadable->detail : "");
  return std::get<Kind>(found.front());
}

std::vector<std::string> warning_codes(const Warnings& warnings) {
  std::vector<std::string> codes;
  for (const Warning& warning : warnings) codes.push_back(warning.code);
  return codes;
}

FoundDocument sealed_copy(const Json& document) { return only(beside(document, {{"sello", kItsSeal}}).dump()); }

Json invalidation_event() {
  return json(concat(R"({"identificacion": {"version": 2, "ambiente": "00", "codigoGeneracion": ")", kAnotherCode,
                     R"(", "fecAnula": "2026-12-26", "horAnula": "09:00:00"}, "emisor": {"nit": "06140000000011"},
      "documento": {"tipoDte": "03", "codigoGeneracion": ")",
                     kGenerationCode, R"(", "selloRecibido": ")", kItsSeal, R"("}, "motivo": {"tipoAnulacion": 2}})"));
}

// Of the documents and events of a file.
std::vector<std::string> seals_in(const Json& file) {
  std::vector<std::string> seals;
  for (const Found& found : read_dte_file(file.dump())) {
    if (const auto* document = std::get_if<FoundDocument>(&found)) seals.push_back(document->copy.seal.text);
    if (const auto* event = std::get_if<FoundInvalidation>(&found)) seals.push_back(event->copy.seal.text);
  }
  return seals;
}

class Importing : public testing::Test {
 protected:
  const Json dte = dte_of(tax_credit());
  const std::string jws = jws_of(dte);
  const Json reply = reply_to(kGenerationCode);
};

TEST_F(Importing, FilesLaidOutAsRealOnesGiveTheirFiguresAndNoWarning) {
  const std::string index = source_file("tests/fiscal/received/index.jsonl");
  for (const std::string_view line : split(trimmed(index), '\n')) {
    const Json wanted = json(line);
    SCOPED_TRACE(wanted["file"].text());
    const FoundDocument document = only(source_file("tests/fiscal/received/" + wanted["file"].text()));
    EXPECT_EQ(document.copy.generation_code.text(), wanted["generation_code"].text());
    EXPECT_EQ(document.copy.seal.text, wanted["seal"].text());
    EXPECT_EQ(document.taxed, wanted["taxed"].decimal());
    EXPECT_EQ(document.vat, wanted["vat"].decimal());
    EXPECT_TRUE(document.issuer.name.starts_with("Compañía"));
    EXPECT_TRUE(document.is_declared);
    EXPECT_EQ(to_json(document.warnings), Json());
  }
}

TEST_F(Importing, EveryTypeOfBothGenerationsIsReadWithNoWarning) {
  for (const std::string folder : {"/examples/documents/expected", "/tests/fiscal/old_versions"}) {
    for (const auto& file : std::filesystem::directory_iterator(SUDTE_SOURCE_DIR + folder)) {
      SCOPED_TRACE(file.path());
      const Json document = json(read_file(file.path()).value());
      const FoundDocument found = sealed_copy(document);
      EXPECT_EQ(found.type, figures(document).type);
      EXPECT_EQ(found.total, figures(document).total);
      EXPECT_EQ(to_json(found.warnings), Json());
    }
  }
}

TEST_F(Importing, TheSealIsFoundInEveryShape) {
  const Json appendix = Json::Array{Json::object({{"campo", "Sello MH"}, {"etiqueta", "x"}, {"valor", kItsSeal}})};
  const Json row = Json::object({{"id", 7}, {"json", dte.dump()}, {"sello_recibido", kItsSeal}});
  for (const std::string& file : {
           beside(dte, {{"firmaElectronica", jws}, {"selloRecibido", kItsSeal}}).dump(),
           beside(dte, {{"token", jws}, {"ResponseMH", reply}}).pretty(),
           beside(dte, {{"respuestaHacienda", reply.dump()}}).dump(),
           beside(dte, {{"documento", jws}, {"sello", lower_case(kItsSeal)}}).dump(),
           beside(dte, {{"acuseMH", Json::object({{"numValidacion", kItsSeal}, {"firma", jws}})}}).dump(),
           beside(dte, {{"Firma Electrónica", jws}, {"Sello Recibido", kItsSeal}}).dump(),
           beside(with(dte, "/apendice", appendix), {{"firma", jws}}).dump(),
           Json::object({{"", dte}, {"firmaElectronica", jws}, {"selloRecibido", kItsSeal}}).dump(),
           Json::object({{"firmaElectronica", jws}, {"selloMH", reply}}).dump(),
           Json::object({{"type", "table"}, {"data", Json::Array{row}}}).dump(),
           Json(Json::Array{reply, dte}).dump(),
           concat(dte.pretty(), "\r\n", reply.dump(), "\x1A"),
       }) {
    SCOPED_TRACE(file.substr(file.size() - 200));
    const FoundDocument document = only(file);
    EXPECT_EQ(document.copy.seal.text, kItsSeal);
    EXPECT_EQ(document.vat, Decimal(130));
    EXPECT_EQ(to_json(document.warnings), Json());
  }
  EXPECT_EQ(only(beside(dte, {{"respuesta", reply}}).dump()).copy.seal.given_at,
            parse_rfc3339("2026-12-26T08:00:01-06:00"));
}

TEST_F(Importing, AJwsAloneGivesItsDocumentWithNoSeal) {
  for (const std::string& file : {jws + "\n", Json(jws).dump(), Json::object({{"status", "OK"}, {"body", jws}}).dump(),
                                  Json::object({{"codigoGeneracion", kGenerationCode}, {"documento", jws}}).dump()}) {
    const FoundDocument document = only(file);
    EXPECT_EQ(document.copy.jws, jws);
    EXPECT_EQ(document.copy.payload, dte.dump());
    EXPECT_THAT(warning_codes(document.warnings), ElementsAre("sin-sello"));
  }
}

TEST_F(Importing, EachRowOfAnExportKeepsItsOwnSeal) {
  const Json other = with(dte, "/identificacion/codigoGeneracion", kAnotherCode);
  const Json rows = Json::Array{Json::object({{"dte", other.dump()}, {"sello", nullptr}}),
                                Json::object({{"dte", dte.dump()}, {"sello", kItsSeal}})};
  for (const Json& file : {rows, Json::object({{"rows", rows}})}) {
    const std::vector<Found> found = read_dte_file(file.dump());
    ASSERT_EQ(found.size(), 2U);
    EXPECT_EQ(std::get<FoundDocument>(found[0]).copy.seal.text, "");
    EXPECT_EQ(std::get<FoundDocument>(found[1]).copy.seal.text, kItsSeal);
  }
}

TEST_F(Importing, ASealThatIsNotItsOwnIsNotTaken) {
  const FoundDocument draft = only(beside(dte, {{"sello", kItsSeal}, {"respuestaMH", reply_to(kAnotherCode)}}).dump());
  EXPECT_THAT(warning_codes(draft.warnings), ElementsAre("sello-de-otro-documento", "sin-sello"));
  for (const std::string& placeholder :
       {std::string("PENDIENTE"), std::string(40, '0'), "2026" + std::string(36, 'X')}) {
    EXPECT_EQ(only(beside(dte, {{"selloRecibido", placeholder}}).dump()).copy.seal.text, "");
  }
}

TEST_F(Importing, WhatWasSignedCountsOverThePlainCopy) {
  const FoundDocument altered = sealed_copy(beside(with(dte, "/resumen/totalGravada", 5000), {{"firma", jws}}));
  EXPECT_EQ(altered.taxed, Decimal(1000));
  ASSERT_THAT(warning_codes(altered.warnings), ElementsAre("firma-no-coincide"));
  EXPECT_EQ(altered.warnings[0].pointer, "/resumen/totalGravada");

  const Json named = with(dte, "/emisor/nombre", "Compañía");
  for (const char* spoilt : {"Compa\uFFFD\uFFFDa", "Compa??a", "CompaÃ±Ã\u00ADa"}) {
    const FoundDocument found = sealed_copy(beside(with(dte, "/emisor/nombre", spoilt), {{"firma", jws_of(named)}}));
    EXPECT_EQ(found.issuer.name, "Compañía");
    EXPECT_THAT(found.warnings, IsEmpty());
  }
  const Json foreign = with(dte, "/identificacion/codigoGeneracion", kAnotherCode);
  EXPECT_THAT(warning_codes(sealed_copy(beside(dte, {{"firma", jws_of(foreign)}})).warnings),
              ElementsAre("firma-no-coincide"));
}

TEST_F(Importing, TotalsThatDoNotAddUpAreNamed) {
  const auto first_pointer = [&](std::string_view pointer, Json value) {
    const Warnings warnings = sealed_copy(with(dte, pointer, std::move(value))).warnings;
    return warnings.empty() ? "none" : concat(warnings[0].code, " ", warnings[0].pointer);
  };
  EXPECT_EQ(first_pointer("/resumen/totalPagar", 1131), "totales-no-cuadran /resumen/totalPagar");
  EXPECT_EQ(first_pointer("/resumen/tributos", nullptr), "totales-no-cuadran /resumen/tributos");
  EXPECT_EQ(first_pointer("/cuerpoDocumento/0/ventaGravada", 900), "totales-no-cuadran /resumen/totalGravada");
  EXPECT_EQ(first_pointer("/resumen/totalPagar", Decimal::scaled(113001, 2)), "none");
  for (const std::string_view member : {"subTotalVentas", "subTotal", "montoTotalOperacion"}) {
    EXPECT_EQ(first_pointer(concat("/resumen/", member), 90), concat("totales-no-cuadran /resumen/", member));
  }
  EXPECT_EQ(first_pointer("/cuerpoDocumento/0/cantidad", 777), "totales-no-cuadran /cuerpoDocumento/0");
  EXPECT_EQ(first_pointer("/resumen/subTotal", Decimal::scaled(100015, 2)), "none");
}

TEST_F(Importing, ADraftsSlipsAreMended) {
  Json summary = with(dte, "/resumen/totalGravada", "1000.00")["resumen"];
  for (const char* member : {"ivaPerci", "saldoFavor", "pagos", "totalLetras"}) summary.erase(member);
  Json draft = with(with(dte, "/resumen", summary), "/identificacion/version", 1);
  draft.erase("ventaTercero");
  const FoundDocument found = sealed_copy(with(draft, "/emisor/nombre", std::string("Caf\0Ã©", 8)));
  EXPECT_EQ(found.taxed, Decimal(1000));
  EXPECT_EQ(found.type->version, 4);
  EXPECT_EQ(found.issuer.name, "Café");
  EXPECT_THAT(warning_codes(found.warnings), ElementsAre("version-no-corresponde"));

  const Json retyped = with(with(dte, "/identificacion/fecEmi", "25/12/2026"), "/identificacion/version", json("4.0"));
  EXPECT_EQ(sealed_copy(with(retyped, "/cuerpoDocumento/0/uniMedida", json("59.0"))).copy.payload, dte.dump());
  EXPECT_THAT(sealed_copy(retyped).warnings, IsEmpty());

  const std::string valueless = dte.dump().insert(1, R"("respuesta": {"observaciones": },)");
  EXPECT_EQ(only(valueless).total, Decimal(1130));
}

TEST_F(Importing, WhatCannotBeReadSaysWhy) {
  const std::string text = dte.pretty();
  for (const auto& [file, cause] : std::vector<std::pair<std::string, std::string>>{
           {" \n", "vacío"},
           {"%PDF-1.7", "PDF"},
           {"<!DOCTYPE html><html>Inicie sesión</html>", "HTML"},
           {"fecha;total de la compra", "No es un archivo JSON"},
           {R"({"hola": 1})", "No es un DTE"},
           {text.substr(0, text.find("\"tipoDte\"")), "incompleto (línea 5,"},
           {R"({"estado": "RECHAZADO", "selloRecibido": null})", "rechazo"},
           {with(dte, "/resumen/totalPagar", nullptr).dump(), "/resumen/totalPagar"},
           {with(dte, "/resumen/totalGravada", "1.000,00").dump(), "/resumen/totalGravada"},
           {with(dte, "/identificacion/fecEmi", "2026-02-30").dump(), "/identificacion/fecEmi"},
           {with(dte, "/identificacion/fecEmi", "01/02/2026").dump(), "/identificacion/fecEmi"},
           {with(dte, "/cuerpoDocumento", Json::Array(2000, Json::object())).dump(), "/cuerpoDocumento/"},
           {with(dte, "/identificacion/tipoDte", "99").dump(), "tipoDte"},
           {with(dte, "/identificacion/codigoGeneracion", "123").dump(), "codigoGeneracion"},
       }) {
    EXPECT_THAT(only<Unreadable>(file).detail, HasSubstr(cause));
  }
}

TEST_F(Importing, AnInvalidationDoesNotTakeItsDocumentsSeal) {
  const Json event = invalidation_event();
  const auto found = only<FoundInvalidation>(beside(event, {{"sello", kItsSeal}}).dump());
  EXPECT_EQ(found.document_code.text(), kGenerationCode);
  EXPECT_EQ(local_date_text(found.made_at), "2026-12-26");
  EXPECT_TRUE(found.copy.seal.empty());
  const Json rejected = beside(event, {{"respuesta", Json::object({{"estado", "RECHAZADO"}})}});
  EXPECT_THAT(only<Unreadable>(rejected.dump()).detail, HasSubstr("rechazó"));
  EXPECT_EQ(only<FoundReply>(reply.dump()).generation_code.text(), kGenerationCode);
}

TEST_F(Importing, ARejectionAnywhereInItsFileRefusesAnInvalidation) {
  const Json event = invalidation_event();
  const Json bare = Json::object({{"estado", "RECHAZADO"}});
  const Json named = beside(bare, {{"codigoGeneracion", kAnotherCode}});
  for (const Json& file :
       {Json(Json::Array{event, named}), Json(Json::Array{named, event}), Json(Json::Array{event, bare})}) {
    EXPECT_THAT(only<Unreadable>(file.dump()).detail, HasSubstr("rechazó"));
  }
  const Json sealed = with(reply_to(kAnotherCode), "/selloRecibido", kAnotherSeal);
  EXPECT_THAT(seals_in(Json::Array{event, named, sealed}), ElementsAre(kAnotherSeal));
  EXPECT_TRUE(only<FoundReply>(named.dump()).seal.empty());
}

TEST_F(Importing, ASealThatNamesNoDocumentGoesByItsPlace) {
  const Json other = with(dte, "/identificacion/codigoGeneracion", kAnotherCode);
  const Json first(kItsSeal);
  const Json second = Json::object({{"selloRecibido", kAnotherSeal}});
  const Json event = invalidation_event();
  for (const Json& list : {
           Json(Json::Array{dte, first, other, second}),
           Json(Json::Array{first, dte, second, other}),
           Json(Json::Array{Json::Array{1, dte.dump(), first}, Json::Array{2, other.dump(), second}}),
           Json::object({{"json", dte.dump()}, {"sello", first}, {"anulacion", beside(event, {{"r", second}})}}),
           Json::object({{"json", dte}, {"anulacion", event}, {"selloAnulacion", second}, {"sello", first}}),
       }) {
    EXPECT_THAT(seals_in(list), ElementsAre(kItsSeal, kAnotherSeal));
    EXPECT_THAT(seals_in(Json::object({{"values", list}})), ElementsAre(kItsSeal, kAnotherSeal));
  }
  EXPECT_THAT(seals_in(Json::Array{dte, other, first, second}), ElementsAre("", ""));
  EXPECT_THAT(seals_in(Json::Array{dte, first, other}), ElementsAre("", ""));
}

TEST_F(Importing, ABrokenValueSaysThatTheRestWasNotRead) {
  const std::vector<Found> found = read_dte_file(concat(dte.dump(), "\n{\"a\":}\n", dte.dump()));
  ASSERT_EQ(found.size(), 2U);
  EXPECT_THAT(std::get<Unreadable>(found[1]).detail, HasSubstr("no se leyó"));
}

TEST_F(Importing, JsonInAStringOrAJwsIsMendedAsAFileIs) {
  const std::string valueless = reply.dump().insert(1, R"("observaciones":,)");
  EXPECT_EQ(only(beside(dte, {{"respuesta", valueless}}).dump()).copy.seal.text, kItsSeal);
  EXPECT_EQ(only(Json::object({{"json", "\uFEFF" + dte.dump()}}).dump()).total, Decimal(1130));
  std::string western = with(dte, "/emisor/nombre", "Pe~a").dump();
  western[western.find('~')] = '\xF1';
  const std::string token = concat(base64url(R"({"alg":"RS512"})"), ".", base64url(western), ".", base64url("firma"));
  EXPECT_EQ(only(token).issuer.name, "Peña");
}

TEST(Periods, ADateAfterTodayIsDoubted) {
  Warnings warnings;
  doubt_date(warnings, "2026-12-25", parse_date("2026-12-25").value());
  EXPECT_THAT(warnings, IsEmpty());
  doubt_date(warnings, "2026-12-26", parse_date("2026-12-25").value());
  EXPECT_THAT(warning_codes(warnings), ElementsAre("fecha-futura"));
}

TEST(Ownership, TheNrcDecidesOnlyWhereTheNumbersAreOfDifferentKinds) {
  const auto role = [](std::string number, std::string nrc) {
    return role_in(
        FoundDocument{.issuer = {"06140000000011", issuer().nrc}, .receiver = {std::move(number), std::move(nrc)}},
        issuer());
  };
  EXPECT_EQ(role(issuer().nit.text(), ""), Role::kReceiver);
  EXPECT_EQ(role("000000018", issuer().nrc), Role::kReceiver);
  EXPECT_EQ(role("06140000000022", issuer().nrc), Role::kStranger);
  EXPECT_EQ(role("000000018", "999"), Role::kStranger);
  EXPECT_EQ(role("", ""), Role::kStranger);
  const Taxpayer account{issuer().nit.text()};
  EXPECT_EQ(role_in(FoundDocument{.issuer = account, .receiver = account}, issuer()), Role::kIssuer);
}

TEST(Periods, APurchaseHasThreeMonthsOfGraceAndAWithholdingNone) {
  const auto placed = [](std::string_view last_period, std::string_view first_open, std::string_view today) {
    const Placement placement = place_in_period({"2026-08", last_period, true}, first_open, parse_date(today).value());
    return concat(placement.period, " ", joined(warning_codes(placement.warnings), " "));
  };
  EXPECT_EQ(placed("2026-11", "2026-11", "2026-12-14"), "2026-11 ");
  EXPECT_EQ(placed("2026-11", "2026-08", "2026-12-15"), "2026-08 compra-fuera-de-plazo");
  EXPECT_EQ(placed("2026-11", "2026-12", "2026-12-01"), "2026-08 compra-fuera-de-plazo");
  EXPECT_EQ(placed("2026-08", "2026-08", "2026-12-01"), "2026-08 ");
  EXPECT_EQ(placed("2026-08", "2026-09", "2026-09-20"), "2026-08 mes-ya-cerrado");
}

TEST(PurchaseClassCodes, MustGoTogether) {
  const auto fault_in = [](std::string_view list) {
    FaultLog log;
    const Json value = json(list);
    return read_purchase_classes(Field(value, "/classes", log)) ? "" : log.faults().at(0).pointer;
  };
  for (const char* good : {"[1, 2, 2, 1]", R"(["1", "1", "1", "7"])", "[9, 9, 9, 9]", "[8, 1, 2, 5]"})
    EXPECT_EQ(fault_in(good), "");
  EXPECT_EQ(fault_in("[1, 1, 2, 7]"), "/classes/3");
  EXPECT_EQ(fault_in("[1, 2, 2, 5]"), "/classes/3");
  EXPECT_EQ(fault_in("[5, 1, 2, 5]"), "/classes/0");
  EXPECT_EQ(fault_in("[9, 1, 2, 5]"), "/classes");
  EXPECT_EQ(fault_in("[1, 1, 2]"), "/classes");
}

}  // namespace
}  // namespace sudte::fiscal
