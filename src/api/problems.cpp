#include "api/problems.hpp"

#include "api/responses.hpp"
#include "engine/documents/view.hpp"

namespace sudte::api {
namespace {

const Problem& problem_of(engine::Refusal::Kind kind) {
  using Kind = engine::Refusal::Kind;
  switch (kind) {
    case Kind::kNotFound: return kNotFound;
    case Kind::kInvalid: return kInvalid;
    case Kind::kDuplicate: return kDuplicate;
    case Kind::kWrongStatus: return kWrongStatus;
    case Kind::kWindowClosed: return kWindowClosed;
    case Kind::kAlreadySealed: return kAlreadySealed;
    case Kind::kMonthClosed: return kMonthClosed;
    case Kind::kForbidden: return kForbidden;
    case Kind::kSuspended: return kSuspended;
    case Kind::kUnavailable: return kUnavailable;
    case Kind::kKeyTaken:
    case Kind::kCodesUnchecked:
    case Kind::kUnconfirmed: break;
  }
  invariant_failed("a refusal that is not for callers");
}

http::Response respond(const fiscal::Faults& faults) {
  Json::Array errors;
  for (const auto& [pointer, detail, code] : faults) {
    errors.push_back(Json::object({{"pointer", pointer}, {"detail", detail}}));
    if (!code.empty()) errors.back().add("code", code);
  }
  const fiscal::Fault& first = faults.at(0);
  std::string detail = first.pointer.empty() ? first.detail : concat(first.pointer, ": ", first.detail);
  if (faults.size() > 1)
    detail += concat(" Hay ", std::to_string(faults.size()), " errores en total; véalos en «errors».");
  return api::respond(kInvalid, detail, {{"errors", std::move(errors)}});
}

}  // namespace

http::Response respond(const Problem& problem, std::string_view detail, Json::Entries more) {
  Json body = Json::object({{"type", concat("urn:sudte:problema:", problem.code)},
                            {"title", problem.title},
                            {"status", problem.status},
                            {"detail", detail},
                            {"code", problem.code},
                            {"retryable", problem.retryable}});
  body.add(more);
  http::Response response = content(kProblemType, body.dump(), problem.status);
  if (problem.retryable) response.headers.add("Retry-After", "1");
  if (problem.status == kUnauthenticated.status) response.headers.add("WWW-Authenticate", "Bearer");
  return response;
}

http::Response respond(const Call& call, const engine::Refusal& refusal) {
  if (!refusal.faults.empty()) return respond(refusal.faults);
  const Problem& problem = problem_of(refusal.kind);
  if (const auto& unknown = refusal.unknown_seal) {
    return respond(problem, refusal.detail, {{"generation_code", unknown->generation_code}, {"seal", unknown->seal}});
  }
  if (!refusal.document || !call.claim.tenant) return respond(problem, refusal.detail);
  // The detail may name the document too.
  if (!call.place().includes(*refusal.document)) {
    return respond(problem,
                   "Esa venta tiene un documento en otra caja de la cuenta. Si es otra venta, dele otra referencia.");
  }
  return respond(problem, refusal.detail,
                 {{"document", engine::view_of(call.engine, call.tenant(), *refusal.document)}});
}

http::Response respond(const JsonError& error) {
  const std::string place =
      concat(" (línea ", std::to_string(error.line), ", columna ", std::to_string(error.column), ").");
  switch (error.fault) {
    case JsonFault::kSyntax: return respond(kJsonInvalid, "Hay un error de sintaxis" + place);
    case JsonFault::kEncoding: return respond(kJsonInvalid, "El cuerpo no está codificado en UTF-8. Envíelo en UTF-8.");
    case JsonFault::kRepeatedMember:
      return respond(kJsonInvalid, concat("El miembro «", error.member, "» se repite", place));
    case JsonFault::kTooDeep:
      return respond(kJsonInvalid,
                     concat("Hay más de ", std::to_string(Json::kMaxDepth), " niveles de anidación", place));
    case JsonFault::kTooManyValues:
      return respond(
          fiscal::Faults{{"", concat("El cuerpo tiene más de ", std::to_string(Json::kMaxValues), " valores.")}});
  }
  invariant_failed("JsonFault out of range");
}

http::Response respond(http::Refusal refusal) {
  using Refusal = http::Refusal;
  switch (refusal) {
    case Refusal::kMalformedRequest: return respond(kMalformed, "No se pudo leer la solicitud como HTTP/1.1.");
    case Refusal::kHeadersTooLarge:
      return respond(kHeadersTooLarge,
                     "Los encabezados admiten hasta 16 KiB en total, y hasta 256 campos o parámetros.");
    case Refusal::kBodyTooLarge:
      return respond(kBodyTooLarge, "El cuerpo admite hasta 8 MiB, y el de una importación, hasta 64.");
    case Refusal::kTimeout:
      return respond(kTimedOut, "La solicitud no llegó completa. Envíela de nuevo con la misma clave.");
    case Refusal::kTooManyConnections: return respond(kUnavailable, "El servidor está al límite de su capacidad.");
    case Refusal::kHandlerException:
      return respond(kInternal, "Ocurrió un error inesperado. Reintente con la misma clave.");
  }
  invariant_failed("Refusal out of range");
}

}  // namespace sudte::api
