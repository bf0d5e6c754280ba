#include <algorithm>

#include "base/text.hpp"
#include "fiscal/deadlines.hpp"
#include "fiscal/events.hpp"
#include "fiscal/input/values.hpp"
#include "fiscal/reader.hpp"
#include "fiscal/rules/identity_numbers.hpp"

namespace sudte::fiscal {
namespace {

enum InvalidationReason { kError = 1, kRescinded = 2, kOtherReason = 3 };

void check_replacement(const Field& replacement, int reason, const DocumentType& type) {
  const bool wanted = reason != kRescinded && type.abilities.takes_replacement;
  if (replacement.present() == wanted) return;
  if (wanted) {
    replacement.fault("Hacienda exige el documento que lo reemplaza: emítalo primero e indíquelo aquí (su `id`).");
  } else if (reason == kRescinded) {
    replacement.fault("Una operación rescindida no lleva documento de reemplazo.");
  } else {
    replacement.fault("Este tipo de documento se invalida sin reemplazo: emita el nuevo después.");
  }
}

// The customer is repeated exactly as it was signed.
Json invalidated_document(const InvalidationTarget& target) {
  const Figures& figures = target.figures;
  const Party customer = figures.customer.value_or(Party());
  return Json::object({{"tipoDte", figures.type->code},
                       {"codigoGeneracion", figures.generation_code},
                       {"selloRecibido", target.seal},
                       {"numeroControl", Json::or_null(figures.control_number)},
                       {"fecEmi", figures.date},
                       {"codigoGeneracionR", Json::or_null(target.replacement_code)},
                       {"tipoDocumento", Json::or_null(customer.document_type)},
                       {"numDocumento", Json::or_null(customer.document_number)},
                       {"nombre", Json::or_null(customer.name)},
                       {"telefono", Json::or_null(customer.phone)},
                       {"correo", Json::or_null(customer.email)}});
}

// MH counts 3 months twice: from the document's date to the event's, and from its seal to the sending. Where only the
// first has passed, the last date that it takes will do. Where both have, an earlier date would only change a filed
// month.
std::string invalidation_date(const Figures& figures, Instant sealed_at, Instant now) {
  if (!figures.type->abilities.invalidated_on_any_day) return figures.date;
  // A document may be dated some days ahead, and its invalidation cannot precede it.
  const Date day = parse_date(figures.date).value();
  const Date today = std::max(local_date(now), day);
  const bool is_in_time = today <= months_after(local_date(sealed_at), 3);
  return date_text(is_in_time ? std::min(today, months_after(day, 3)) : today);
}

}  // namespace

Checked<InvalidationRequest> read_invalidation(const Json& body, const Issuer& issuer, const DocumentType& type) {
  FaultLog log;
  Reader reader(body, log);
  const auto reason = reader.required("reason").choice<int>({{"rescinded", kRescinded},
                                                             {"error", kError},
                                                             {"other", kOtherReason},
                                                             {"1", kError},
                                                             {"2", kRescinded},
                                                             {"3", kOtherReason}});
  const Field description = reader.optional("description");
  const Field replacement = reader.optional("replacement_id");
  const Field requester = reader.optional("requested_by");
  const Field merged_nit = reader.optional("merged_nit");
  reader.finish();

  InvalidationRequest request{
      .reason = reason.value_or(kRescinded),
      .description = description.text(200),
      .replacement_id = DocumentId(replacement.text(100)),
      .requested_by = requester.present() ? read_person(requester, Catalogs::builtin()) : issuer.responsible,
      .merged_nit = read_nit(merged_nit),
  };
  const Person& person = request.requested_by;
  if (requester.present() && (person.document_type == kNit || person.document_type == kDui)) {
    if (auto doubt = doubt_about_number(person.document_number, true, Catalogs::builtin())) {
      doubt->pointer = requester["document_number"].pointer();
      request.warnings.push_back(std::move(*doubt));
    }
  }
  if (reason) check_replacement(replacement, *reason, type);
  return log.verdict(std::move(request));
}

Warnings warnings_of_replacement(const Figures& document, const Figures& replacement) {
  const std::string customer = document.customer.value_or(Party()).document_number;
  const auto is_repeated = [&](const LineFigures& line) {
    const auto theirs = std::ranges::find(replacement.lines, line.description, &LineFigures::description);
    return theirs != replacement.lines.end() && (theirs->price == line.price || replacement.total == document.total);
  };
  const bool has_customer = !customer.empty() && customer == replacement.customer.value_or(Party()).document_number;
  const bool is_alike = document.type->abilities.id_space == replacement.type->abilities.id_space;
  if (is_alike && (has_customer || std::ranges::any_of(document.lines, is_repeated))) return {};
  return {{std::string(kUnrelatedReplacement), "/replacement_id",
           is_alike ? "El reemplazo parece de otra venta: no comparte con este documento ni el cliente ni una línea."
                    : concat("El reemplazo es de tipo «", replacement.type->name, "», que no sustituye a uno de tipo «",
                             document.type->name, "».")}};
}

Warnings warnings_of_lateness(const Figures& document, Instant sealed_at, Instant now) {
  const Date last_day = last_day_to_invalidate(document, sealed_at);
  if (!document.type->abilities.invalidated_on_any_day || local_date(now) <= last_day) return {};
  return {{std::string(kLateInvalidation), "",
           concat("El plazo para invalidar el documento venció el ", date_text(last_day), ". (Normativa, V.9.5)")}};
}

InvalidationRequest invalidation_of_reissued(const Issuer& issuer) {
  return {.reason = kError,
          .description = "Documento reemplazado por otro de la misma operación.",
          .requested_by = issuer.responsible};
}

InvalidationRequest invalidation_of_duplicate(const Issuer& issuer, const DocumentType& type) {
  return {.reason = type.abilities.takes_replacement ? kError : kRescinded,
          .description = "Documento duplicado: la misma operación consta en otro documento sellado.",
          .requested_by = issuer.responsible};
}

std::string render_invalidation(const Issuer& issuer, const InvalidationRequest& request,
                                const InvalidationTarget& target, const GenerationCode& event_code, Instant now) {
  const std::string_view description =
      request.description.empty()
          ? Catalogs::builtin().name_of(Catalog::kInvalidationReasons, std::to_string(request.reason))
          : request.description;
  Json event;
  event.add("identificacion",
            Json::object({{"version", kInvalidationVersion},
                          {"ambiente", target.figures.environment},
                          {"codigoGeneracion", event_code},
                          {"fecEmi", invalidation_date(target.figures, target.sealed_at, now)},
                          {"horEmi", local_time_text(now)},
                          {"fusion", request.merged_nit.empty() ? target.figures.members["identificacion"]["fusion"]
                                                                : Json(request.merged_nit)}}));
  event.add("emisor", Json::object({{"nit", issuer.nit},
                                    {"nombre", issuer.name},
                                    {"codEstableMH", target.establishment},
                                    {"codEstable", target.establishment},
                                    {"codPuntoVentaMH", target.point_of_sale},
                                    {"codPuntoVenta", target.point_of_sale},
                                    {"telefono", issuer.details_at(target.establishment).phone},
                                    {"correo", issuer.email}}));
  event.add("documento", invalidated_document(target));
  event.add("motivo", Json::object({{"tipoAnulacion", request.reason},
                                    {"motivoAnulacion", Json::or_null(description)},
                                    {"nombreResponsable", issuer.responsible.name},
                                    {"tipDocResponsable", issuer.responsible.document_type},
                                    {"numDocResponsable", issuer.responsible.document_number},
                                    {"nombreSolicita", request.requested_by.name},
                                    {"tipDocSolicita", request.requested_by.document_type},
                                    {"numDocSolicita", request.requested_by.document_number}}));
  return event.dump();
}

GenerationCode invalidated_by(const Json& invalidation) {
  return typed_generation_code(invalidation["documento"]["codigoGeneracion"].text()).value_or(GenerationCode());
}

}  // namespace sudte::fiscal
