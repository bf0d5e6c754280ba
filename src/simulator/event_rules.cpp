#include "simulator/event_rules.hpp"

#include <string>
#include <string_view>
#include <unordered_set>

#include "simulator/shape.hpp"

namespace sudte::simulator {
namespace {

Rejection naming_listed(std::string_view code, std::string_view field, const std::string& generation_code) {
  Rejection rejection = Rejection::of(code, field);
  rejection.observations.push_back(generation_code);
  return rejection;
}

const SealedDocument* own_document(const Json& event, std::string_view member, const Ledger& ledger) {
  const SealedDocument* document = ledger.find(event["documento"][member].text());
  const bool own =
      document != nullptr && document->belongs_to(issuer_nit(event), event["identificacion"]["ambiente"].text());
  return own ? document : nullptr;
}

// The event repeats the document's data, and all but invoices lend it their date too.
std::optional<std::string_view> mismatched_field(const Json& event, const SealedDocument& document) {
  const Json& repeated = event["documento"];
  const std::string issued_on = date_text(document.issued_on);
  if (repeated["tipoDte"].text() != document.type->code) return "documento.tipoDte";
  if (repeated["selloRecibido"].text() != document.seal()) return "documento.selloRecibido";
  if (repeated["numeroControl"].text() != document.control_number.view()) return "documento.numeroControl";
  if (repeated["fecEmi"].text() != issued_on) return "documento.fecEmi";
  if (ShortText<20>(repeated["numDocumento"].text()) != document.customer_number) return "documento.numDocumento";
  const std::string& dated = event["identificacion"]["fecEmi"].text();
  if (is_one_of(document.type->code, {"01", "11", "14"}) ? dated < issued_on : dated != issued_on) {
    return "identificacion.fecEmi";
  }
  return std::nullopt;
}

std::optional<Rejection> replacement_fault(const Json& event, const SealedDocument& document, const Ledger& ledger) {
  constexpr int64_t kRescinded = 2;
  constexpr std::string_view kField = "documento.codigoGeneracionR";
  if (event["motivo"]["tipoAnulacion"].integer() == kRescinded ||
      is_one_of(document.type->code, {"05", "08", "17", "18"})) {
    if (event["documento"]["codigoGeneracionR"].is_null()) return std::nullopt;
    return Rejection::of("024", kField);
  }
  const SealedDocument* replacement = own_document(event, "codigoGeneracionR", ledger);
  if (!replacement) return Rejection::of("112", kField);
  if (replacement == &document || replacement->invalidated) return Rejection::of("007", kField);
  return std::nullopt;
}

std::optional<Rejection> repeated_event_fault(const Json& event, const Ledger& ledger) {
  if (!ledger.has_code(event["identificacion"]["codigoGeneracion"].text())) return std::nullopt;
  return Rejection::of("004", "identificacion.codigoGeneracion");
}

}  // namespace

std::optional<Rejection> contingency_fault(const Json& event, const Ledger& ledger, Instant now) {
  if (auto fault = repeated_event_fault(event, ledger)) return fault;
  if (event["identificacion"]["fTransmision"].text() < local_date_text(now)) {
    return Rejection::of("017", "identificacion.fTransmision");
  }
  if (instant_in(event["motivo"], "fFin", "hFin") <= instant_in(event["motivo"], "fInicio", "hInicio")) {
    return Rejection::of("017", "motivo.fFin");
  }
  std::unordered_set<std::string_view> seen;
  for (const Json& listed : event["detalleDTE"].elements()) {
    const std::string& code = listed["codigoGeneracion"].text();
    const DocumentType* type = find_type(listed["tipoDoc"].text());
    if (!type || !type->allows_contingency) return naming_listed("007", "detalleDTE.tipoDoc", code);
    if (ledger.has_code(code)) return naming_listed("004", "detalleDTE.codigoGeneracion", code);
    if (!seen.insert(code).second) return naming_listed("025", "detalleDTE.codigoGeneracion", code);
  }
  return std::nullopt;
}

std::optional<Rejection> invalidation_fault(const Json& event, const Ledger& ledger) {
  constexpr std::string_view kTarget = "documento.codigoGeneracion";
  if (auto fault = repeated_event_fault(event, ledger)) return fault;
  const SealedDocument* document = own_document(event, "codigoGeneracion", ledger);
  if (!document) return Rejection::of("014", kTarget);
  if (document->invalidated) return Rejection::of("015", kTarget);
  if (const auto field = mismatched_field(event, *document)) return Rejection::of("027", *field);
  if (document->live_adjustments > 0) return Rejection::of("028", kTarget);
  return replacement_fault(event, *document, ledger);
}

}  // namespace sudte::simulator
