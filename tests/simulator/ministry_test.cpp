#include "fixture.hpp"
#include "simulator/document_rules.hpp"

namespace sudte::simulator {
namespace {

using testing::StartsWith;

TEST_F(SimulatorTest, ATokenNeedsThePasswordAndLastsADay) {
  EXPECT_THAT(token, StartsWith("Bearer "));
  clock.advance(std::chrono::hours(23));
  EXPECT_EQ(query(1).code(), "999");
  clock.advance(std::chrono::hours(1));
  EXPECT_EQ(query(1).status, 401);
  EXPECT_EQ(log_in("otra")["status"].text(), "ERROR");
  EXPECT_EQ(send(invoice()).status, 401);
}

TEST_F(SimulatorTest, SealsOnceAndRemembers) {
  EXPECT_EQ(query(1).status, 400);
  const Answer sealed = send(invoice());
  EXPECT_EQ(sealed.status, 200);
  EXPECT_EQ(sealed.verdict(), "001 RECIBIDO");
  EXPECT_EQ(sealed.body["fhProcesamiento"].text(), "25/12/2026 10:15:30");
  EXPECT_THAT(sealed.seal(), testing::MatchesRegex("2026[0-9A-Z]{36}"));
  EXPECT_EQ(query(1).status, 202);
  EXPECT_EQ(query(1).seal(), sealed.seal());
  EXPECT_THAT(send(invoice()).verdict(), StartsWith("004 [identificacion.codigoGeneracion]"));
}

TEST_F(SimulatorTest, ANumberIsUniqueInItsYearAndEnvironment) {
  send(invoice(1));
  const auto renamed = [](uint64_t serial) {
    return with(invoice(1), "identificacion.codigoGeneracion", code_number(serial));
  };
  EXPECT_THAT(send(renamed(2)).verdict(), StartsWith("004 [identificacion.numeroControl]"));
  EXPECT_EQ(send(with(renamed(3), "identificacion.ambiente", "01")).code(), "001");
  EXPECT_EQ(send(with(renamed(4), "identificacion.fecEmi", "2025-12-25")).code(), "002");
}

TEST_F(SimulatorTest, RejectsContentAndKeepsNoTrace) {
  for (const auto& [path, value, verdict] : std::initializer_list<std::tuple<const char*, Json, const char*>>{
           {"identificacion.version", 1, "096"},
           {"identificacion.numeroControl", "DTE-01-00000000-000000000000001", "096"},
           {"identificacion.horEmi", "25:00:00", "096"},
           {"resumen.totalIva", json_of("1.301"), "096"},
           {"resumen.totalGravada", json_of("1e30"), "096"},
           {"cuerpoDocumento", Json::Array{}, "096"},
           {"emisor.nit", "06140202901023", "008"},
           {"emisor.nrc", nullptr, "005 [emisor.nrc]"},
           {"identificacion.fecEmi", "2026-12-31", "017"},
           {"identificacion.tipoModelo", 2, "007"},
           {"receptor", json_of(R"({"tipoDocumento": "13", "numDocumento": "00000001-8"})"), "006"},
           {"receptor.numDocumento", kUnregisteredNit, "009"},
           {"resumen.montoTotalOperacion", 25'000, "005 [receptor.numDocumento]"},
           {"resumen.totalIva", 2, "020 [resumen.totalIva] CALCULO INCORRECTO"},
       }) {
    const Answer answer = send(with(invoice(), path, value));
    EXPECT_EQ(answer.status, 400) << path;
    EXPECT_THAT(answer.verdict(), StartsWith(verdict)) << path;
  }
  EXPECT_EQ(send(invoice()).code(), "001");
}

TEST_F(SimulatorTest, ChecksTheEnvelopeAndTheSignature) {
  const Json good = envelope(invoice());
  const std::string altered = signing::compact_jws(invoice(2).dump(), certificate->sign(invoice(1).dump()).value());
  EXPECT_EQ(call(request_to(kSend, with(good, "documento", altered).dump())).code(), "802");
  EXPECT_EQ(call(request_to(kSend, with(good, "tipoDte", "03").dump())).code(), "094");
  EXPECT_EQ(call(request_to(kSend, with(good, "version", 1).dump())).code(), "094");
  EXPECT_EQ(call(request_to(kSend, "hola")).code(), "094");
}

TEST_F(SimulatorTest, ADeferredDocumentNeedsAnEventThatCoversIt) {
  EXPECT_EQ(send(deferred_invoice(1)).code(), "012");
  EXPECT_EQ(announce(contingency_event(10, 1)).body["estado"].text(), "RECIBIDO");
  EXPECT_EQ(send(with(deferred_invoice(1), "identificacion.horEmi", "10:10:01")).code(), "013");
  EXPECT_EQ(send(deferred_invoice(1)).code(), "001");
}

TEST_F(SimulatorTest, RefusesAnUnsoundContingencyEvent) {
  send(invoice(1));
  for (const auto& [path, value] : std::initializer_list<std::pair<const char*, Json>>{
           {"detalleDTE.1.codigoGeneracion", code_number(1)},
           {"detalleDTE.1.tipoDoc", "15"},
           {"identificacion.fTransmision", "2026-12-24"},
           {"motivo.hFin", "09:00:00"},
           {"motivo.tipoContingencia", 5},
       }) {
    EXPECT_EQ(announce(with(contingency_event(10, 2), path, value)).body["estado"].text(), "RECHAZADO") << path;
  }
  EXPECT_EQ(send(deferred_invoice(2)).code(), "012");
}

TEST_F(SimulatorTest, ARejectedEventIsCorrectedUnderItsOwnCode) {
  const Json event = contingency_event(10, 1);
  EXPECT_EQ(announce(with(event, "motivo.hFin", "09:00:00")).body["estado"].text(), "RECHAZADO");
  EXPECT_EQ(announce(event).body["estado"].text(), "RECIBIDO");
  EXPECT_EQ(announce(event).body["estado"].text(), "RECHAZADO");
}

TEST_F(SimulatorTest, InvalidatesOnceWhatIsQuotedRight) {
  EXPECT_EQ(invalidate(rescission(10, invoice(), "none")).code(), "014");
  const Json event = rescission(10, invoice(), send(invoice()).seal());
  EXPECT_EQ(invalidate(rescission(10, invoice(), "other")).code(), "027");
  EXPECT_EQ(invalidate(with(event, "documento.codigoGeneracionR", code_number(2))).code(), "024");
  EXPECT_EQ(invalidate(event).code(), "001");
  EXPECT_EQ(invalidate(event).code(), "004");
  EXPECT_EQ(invalidate(with(event, "identificacion.codigoGeneracion", code_number(11))).code(), "015");
}

TEST_F(SimulatorTest, AnErrorNeedsASealedReplacement) {
  const Json event = with(rescission(10, invoice(), send(invoice()).seal()),
                          {{"motivo.tipoAnulacion", 1}, {"documento.codigoGeneracionR", code_number(2)}});
  EXPECT_EQ(invalidate(event).code(), "112");
  send(invoice(2));
  EXPECT_EQ(invalidate(event).code(), "001");
}

TEST_F(SimulatorTest, ACreditNoteHoldsItsOriginalUntilInvalidated) {
  const Json undo_original = rescission(10, tax_credit(1), send(tax_credit(1)).seal());
  const Json undo_note = rescission(11, credit_note(2, 1), send(credit_note(2, 1)).seal());
  EXPECT_THAT(send(credit_note(3, 1)).verdict(), StartsWith("016 [resumen.totalGravada]"));
  EXPECT_EQ(invalidate(undo_original).code(), "028");
  EXPECT_EQ(invalidate(undo_note).code(), "001");
  EXPECT_EQ(invalidate(undo_original).code(), "001");
  EXPECT_EQ(send(credit_note(3, 1)).code(), "015");
}

}  // namespace
}  // namespace sudte::simulator
