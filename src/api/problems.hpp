#pragma once

#include "api/route.hpp"
#include "http/server.hpp"

// Errors, as RFC 9457 has them.
namespace sudte::api {

inline constexpr std::string_view kProblemType = "application/problem+json";

struct Problem {
  int status = 0;
  std::string_view code;
  std::string_view title;
  bool retryable = false;
};

inline constexpr Problem kKeyRequired{400, "idempotencia-requerida", "Falta la clave de idempotencia"};
inline constexpr Problem kKeyInvalid{400, "idempotencia-invalida", "La clave de idempotencia no es válida"};
inline constexpr Problem kJsonInvalid{400, "json-invalido", "El cuerpo no es JSON válido"};
inline constexpr Problem kMalformed{400, "solicitud-invalida", "La solicitud HTTP no es válida"};
inline constexpr Problem kUnauthenticated{401, "no-autenticado", "Falta una clave de API válida"};
inline constexpr Problem kReadOnly{403, "solo-lectura", "La clave de API es de solo lectura"};
inline constexpr Problem kForbidden{403, "sin-permiso", "La clave de API no permite esta operación"};
inline constexpr Problem kSuspended{403, "cuenta-suspendida", "La cuenta está suspendida"};
inline constexpr Problem kNotFound{404, "no-encontrado", "No encontrado"};
inline constexpr Problem kWrongMethod{405, "metodo-no-permitido", "Método no permitido"};
inline constexpr Problem kTimedOut{408, "tiempo-agotado", "La solicitud tardó demasiado en llegar", true};
inline constexpr Problem kKeyConflict{409, "idempotencia-conflicto", "La clave ya se usó para otra solicitud"};
inline constexpr Problem kKeyInUse{409, "idempotencia-en-curso", "La solicitud original sigue en curso", true};
inline constexpr Problem kDuplicate{409, "external-id-duplicado", "La venta ya tiene un documento"};
inline constexpr Problem kWrongStatus{409, "estado-invalido", "El estado actual no permite esta operación"};
inline constexpr Problem kWindowClosed{409, "plazo-vencido", "Venció el plazo"};
inline constexpr Problem kAlreadySealed{409, "venta-ya-sellada", "Hacienda ya selló esta venta"};
inline constexpr Problem kMonthClosed{409, "mes-cerrado", "El mes está cerrado"};
inline constexpr Problem kBodyTooLarge{413, "cuerpo-demasiado-grande", "El cuerpo es demasiado grande"};
inline constexpr Problem kInvalid{422, "validacion", "Los datos no son válidos"};
inline constexpr Problem kRejected{422, "documento-rechazado", "Hacienda rechazó el documento"};
inline constexpr Problem kTooManyRequests{429, "demasiadas-solicitudes", "Demasiadas solicitudes", true};
inline constexpr Problem kHeadersTooLarge{431, "encabezados-demasiado-grandes",
                                          "Los encabezados son demasiado grandes"};
inline constexpr Problem kInternal{500, "error-interno", "Error interno", true};
inline constexpr Problem kUnavailable{503, "no-disponible", "El servicio no está disponible", true};

http::Response respond(const Problem& problem, std::string_view detail, Json::Entries more = {});
http::Response respond(const Call& call, const engine::Refusal& refusal);
http::Response respond(const JsonError& error);
http::Response respond(http::Refusal refusal);

}  // namespace sudte::api
