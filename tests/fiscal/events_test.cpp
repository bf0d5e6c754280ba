#include "fiscal/events.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fiscal/deadlines.hpp"
#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

constexpr const char* kEventCode = "9D2E4F60-1B3C-4A57-8E69-7C0A1B2C3D4E";

Checked<InvalidationRequest> invalidation_request(std::string_view type, std::string_view body) {
  return read_invalidation(json(body), issuer(), *find_current(type));
}

// Made two days after the tests' own time.
Json invalidation_of(const Json& sale, std::string_view body = R"({"reason": "rescinded"})",
                     Instant sealed_at = now()) {
  const Json dte = dte_of(sale);
  const Figures invalidated = figures(dte);
  const InvalidationTarget target{.figures = invalidated,
                                  .seal = "SELLO",
                                  .establishment = "M001",
                                  .point_of_sale = "P001",
                                  .sealed_at = sealed_at};
  return json(render_invalidation(issuer(), invalidation_request(sale["type"].text(), body).value(), target,
                                  GenerationCode(kEventCode), now() + std::chrono::days(2)));
}

TEST(Invalidation, RepeatsTheDocumentAndItsCustomer) {
  const Json event = invalidation_of(tax_credit());
  EXPECT_EQ(event["documento"], json(R"({
    "tipoDte": "03", "codigoGeneracion": "0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10", "selloRecibido": "SELLO",
    "numeroControl": "DTE-03-M001P001-000000000000001", "fecEmi": "2026-12-25", "codigoGeneracionR": null,
    "tipoDocumento": "36", "numDocumento": "06140202901024", "nombre": "Ñandú, S.A.", "telefono": null,
    "correo": "compras@example.com"})"));
  EXPECT_EQ(at(event, "/motivo/tipoAnulacion"), 2);
  EXPECT_EQ(at(event, "/motivo/nombreSolicita"), "Persona Responsable");
  EXPECT_EQ(at(invalidation_of(example("17")), "/documento/numeroControl"), Json());
}

TEST(Invalidation, BearsTheDocumentsDateUnlessItsTypeAllowsAnother) {
  EXPECT_EQ(at(invalidation_of(tax_credit()), "/identificacion/fecEmi"), "2026-12-25");
  EXPECT_EQ(at(invalidation_of(invoice()), "/identificacion/fecEmi"), "2026-12-27");
  EXPECT_EQ(at(invalidation_of(invoice(R"({"issued_at": "2026-12-29T08:00:00-06:00"})")), "/identificacion/fecEmi"),
            "2026-12-29");
}

TEST(Invalidation, BearsADateWithinThreeMonthsOrIsWarnedOf) {
  const Json sale = invoice(R"({"issued_at": "2026-08-31T08:00:00-06:00"})");
  EXPECT_EQ(at(invalidation_of(sale), "/identificacion/fecEmi"), "2026-11-30");
  EXPECT_TRUE(warnings_of_lateness(figures(dte_of(sale)), now(), now()).empty());

  const Instant long_ago = read(sale)->issued_at;
  EXPECT_EQ(at(invalidation_of(sale, R"({"reason": 2})", long_ago), "/identificacion/fecEmi"), "2026-12-27");
  EXPECT_EQ(warnings_of_lateness(figures(dte_of(sale)), long_ago, now()).at(0).code, kLateInvalidation);
}

TEST(Invalidation, NamesAnAbsorbedTaxpayer) {
  const auto named = [](const Json& event) { return event["identificacion"]["fusion"]; };
  EXPECT_EQ(named(invalidation_of(invoice())), Json());
  EXPECT_EQ(named(invalidation_of(invoice(), R"({"reason": 2, "merged_nit": "0614-030390-103-3"})")), "06140303901033");
  EXPECT_EQ(named(invalidation_of(with(example("07"), "/merged_nit", "06140303901033"))), "06140303901033");
}

TEST(Invalidation, DoubtsAReplacementOfAnotherSale) {
  const auto is_doubted = [](const Json& sale, const Json& replacement) {
    return !warnings_of_replacement(figures(dte_of(sale)), figures(dte_of(replacement))).empty();
  };
  EXPECT_TRUE(is_doubted(invoice(), tax_credit()));
  EXPECT_TRUE(is_doubted(tax_credit(), example("04")));
  EXPECT_FALSE(is_doubted(invoice(), with(invoice(), "/items/0/quantity", 3)));
  EXPECT_FALSE(is_doubted(tax_credit(), with(tax_credit(), "/items", invoice()["items"])));
}

TEST(Invalidation, DoubtsTheNumberOfWhoAsked) {
  const auto request = invalidation_request(
      "01", R"({"reason": 2, "requested_by": {"name": "Alguien", "document_number": "00000000-0"}})");
  EXPECT_EQ(request->warnings.at(0).pointer, "/requested_by/document_number");
}

TEST(Invalidation, HasItsDeadlineByTypeAndActivity) {
  const auto last_day = [](const Json& dte, std::string_view sealed_on) {
    return date_text(last_day_to_invalidate(figures(dte), local_midnight(parse_date(sealed_on).value())));
  };
  EXPECT_EQ(last_day(dte_of(invoice()), "2025-11-30"), "2026-02-28");
  EXPECT_EQ(last_day(with(dte_of(invoice()), "/emisor/codActividad", "47721"), "2025-11-30"), "2027-11-30");
  EXPECT_EQ(last_day(dte_of(tax_credit()), "2025-10-31"), "2025-11-14");
  EXPECT_EQ(last_day(dte_of(tax_credit()), "2026-01-01"), "2026-02-13");
}

TEST(Invalidation, NamesWhoAskedAndWhy) {
  const Json reason = invalidation_of(invoice(), R"({"reason": "rescinded", "description": "Desistió",
    "requested_by": {"name": "Cliente", "document_number": "00000002-6"}})")["motivo"];
  EXPECT_EQ(reason["motivoAnulacion"], "Desistió");
  EXPECT_EQ(reason["tipDocSolicita"], "13");
  EXPECT_EQ(reason["numDocSolicita"], "000000026");
}

TEST(Invalidation, TakesAReplacementExactlyWhereMhDoes) {
  const Pointers at_the_replacement{"/replacement_id"};
  EXPECT_EQ(invalidation_request("03", R"({"reason": "error", "replacement_id": "doc_2"})")->replacement_id, "doc_2");
  EXPECT_EQ(invalidation_request("05", R"({"reason": "other"})").value().reason, 3);
  EXPECT_EQ(pointers_of(invalidation_request("03", R"({"reason": "error"})")), at_the_replacement);
  EXPECT_EQ(pointers_of(invalidation_request("03", R"({"reason": 2, "replacement_id": "doc_2"})")), at_the_replacement);
  EXPECT_EQ(pointers_of(invalidation_request("05", R"({"reason": 1, "replacement_id": "doc_2"})")), at_the_replacement);
  EXPECT_EQ(pointers_of(invalidation_request("03", "{}")), Pointers{"/reason"});
}

TEST(Contingency, TheOtherCauseNeedsAReason) {
  const auto declare = [](std::string_view body) { return read_contingency(json(body), issuer()); };
  EXPECT_EQ(declare(R"({"cause": "03"})").value().deferral, (Deferral{3, ""}));
  EXPECT_EQ(declare(R"({"cause": 5, "reason": "Sismo"})").value().deferral, (Deferral{5, "Sismo"}));
  EXPECT_EQ(pointers_of(declare(R"({"cause": 5})")), Pointers{"/reason"});
  EXPECT_EQ(pointers_of(declare(R"({"cause": 6})")), Pointers{"/cause"});
  EXPECT_EQ(declare(R"({"cause": 3, "establishment": " m001"})").value().establishment, "M001");
  EXPECT_EQ(pointers_of(declare(R"({"cause": 3, "establishment": "S999"})")), Pointers{"/establishment"});
}

TEST(Contingency, APayloadThatIsDeferredLaterIsTheSameAsOneIssuedInIt) {
  for (const std::string_view type : {"01", "05", "18"}) {
    const Draft draft = read(example(type)).value();
    const Deferral deferral{3, "Sin Internet"};
    EXPECT_EQ(render_deferred(figures(json(render(draft, {.environment = "01"}))), deferral),
              render(draft, {.environment = "01", .deferral = deferral}));
  }
}

TEST(Contingency, ItsEventListsTheDocumentsAndEndsAfterItBegins) {
  const Json event = json(render_contingency(issuer(), {.environment = "00",
                                                        .event_code = GenerationCode(kEventCode),
                                                        .establishment = "S001",
                                                        .from = now(),
                                                        .to = now() + std::chrono::milliseconds(400),
                                                        .now = now() + std::chrono::hours(1),
                                                        .documents = {{"01"_type, "A"_code}, {"03"_type, "B"_code}}}));
  EXPECT_EQ(at(event, "/detalleDTE/1"), json(R"({"noItem": 2, "tipoDoc": "03", "codigoGeneracion": "B"})"));
  EXPECT_EQ(at(event, "/emisor/tipoEstablecimiento"), "01");
  EXPECT_EQ(event["motivo"], json(R"({"fInicio": "2026-12-25", "fFin": "2026-12-25", "hInicio": "10:15:30",
                                      "hFin": "10:15:31", "tipoContingencia": 1, "motivoContingencia": null})"));
}

TEST(Contingency, MarksOnlyTheTypesThatAllowIt) {
  const auto identity_of = [](std::string_view type) {
    const Identity identity{.environment = "01", .deferral = Deferral{3, "Sin Internet"}};
    return json(render(read(example(type)).value(), identity))["identificacion"];
  };
  EXPECT_EQ(identity_of("01")["tipoOperacion"], 2);
  EXPECT_EQ(identity_of("01")["tipoContingencia"], 3);
  EXPECT_EQ(identity_of("01")["motivoContin"], "Sin Internet");
  EXPECT_EQ(identity_of("18")["motivoContin"], Json());
  EXPECT_EQ(identity_of("15")["tipoOperacion"], 1);
  EXPECT_FALSE(identity_of("15").find("tipoContingencia"));
}

}  // namespace
}  // namespace sudte::fiscal
