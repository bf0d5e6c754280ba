#include "simulator/replies.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "simulator/document_types.hpp"

namespace sudte::simulator {
namespace {

using CodedText = std::pair<std::string_view, std::string_view>;

constexpr auto kMessages = std::to_array<CodedText>({
    {"003", "VALOR NO VALIDO"},
    {"004", "YA EXISTE UN REGISTRO CON ESE VALOR"},
    {"005", "DEBE PROPORCIONAR UN VALOR"},
    {"006", "FORMATO NO VALIDO"},
    {"007", "VALOR NO ES PERMITIDO"},
    {"008", "NO CORRESPONDE A CONTRIBUYENTE"},
    {"009", "NIT CONTRIBUYENTE NO EXISTE"},
    {"010", "CONTRIBUYENTE NO SE ENCUENTRA ACTIVO"},
    {"012", "NO EXISTE EVENTO DE CONTINGENCIA"},
    {"013", "NO ESTA ENTRE PERIODO REPORTADO EN EVENTO DE CONTINGENCIA"},
    {"014", "NO EXISTE UN REGISTRO CON ESTE DATO"},
    {"015", "DOCUMENTO SE ENCUENTRA INVALIDADO"},
    {"016", "MONTO ES MAYOR AL DOCUMENTO RELACIONADO"},
    {"017", "FECHA NO ES CORRECTA"},
    {"018", "FECHA FUERA DE PLAZO PERMITIDO"},
    {"020", "CALCULO INCORRECTO"},
    {"022", "SERVICIO DE VALIDACION DE FIRMA NO DISPONIBLE"},
    {"024", "VALOR EN CAMPO NO APLICA"},
    {"025", "VALORES REPETIDOS"},
    {"027", "DATO NO COINCIDE CON DTE"},
    {"028", "DTE ESTA RELACIONADO CON OTRO DTE"},
    {"032", "DIFIERE DE LA FECHA DE ENVIO"},
    {"033", "DOCUMENTO SIN SELLO"},
    {"034", "EXCEDE HOLGURA DE 30 MINUTOS"},
    {"094", "PARAMETROS NO SON VALIDOS"},
    {"095", "CONTRIBUYENTE NO AUTORIZADO PARA EMITIR TIPO DE DTE"},
    {"096", "DOCUMENTO NO CUMPLE CON NORMATIVA DE CUMPLIMIENTO"},
    {"098", "DATOS NO CUMPLEN ESTANDAR JSON"},
    {"106", "Usuario no valido"},
    {"112", "CODIGO DE GENERACION DE REEMPLAZO NO EXISTE"},
    {"802", "Firma no válida"},
});

constexpr auto kClassesByCode = std::to_array<CodedText>({{"096", "98"}, {"098", "98"}, {"802", "20"}});
constexpr auto kClassesBySection = std::to_array<CodedText>({
    {"[emisor", "12"},
    {"[receptor", "13"},
    {"[documentoRelacionado", "14"},
    {"[cuerpoDocumento", "15"},
    {"[resumen", "16"},
    {"[", "11"},
});

std::optional<std::string_view> text_by_prefix(std::span<const CodedText> table, std::string_view key) {
  const auto found = std::ranges::find_if(table, [&](const CodedText& row) { return key.starts_with(row.first); });
  return found == table.end() ? std::nullopt : std::optional(found->second);
}

std::string_view class_of(const Rejection& rejection) {
  return text_by_prefix(kClassesByCode, rejection.code)
      .value_or(text_by_prefix(kClassesBySection, rejection.message).value_or("99"));
}

// 25/12/2026 10:15:30
std::string processing_time(Instant now) {
  const std::string date = local_date_text(now);
  return concat(date.substr(8, 2), "/", date.substr(5, 2), "/", date.substr(0, 4), " ", local_time_text(now));
}

// What send, query and invalidation all answer. An empty text is null on the wire.
struct Verdict {
  Json json() const {
    return Json::object({
        {"version", 2},
        {"ambiente", environment.empty() ? "00" : environment},
        {"versionApp", 2},
        {"estado", Json::or_null(state)},
        {"codigoGeneracion", Json::or_null(generation_code)},
        {"selloRecibido", Json::or_null(seal)},
        {"fhProcesamiento", now ? processing_time(*now) : ""},
        {"clasificaMsg", Json::or_null(message_class)},
        {"codigoMsg", code},
        {"descripcionMsg", message},
        {"observaciones", observations},
    });
  }

  std::string_view environment;
  std::string_view state = "PROCESADO";
  std::string_view generation_code;
  std::string_view seal;
  std::optional<Instant> now;
  std::string_view message_class = "10";
  std::string_view code = "001";
  std::string_view message = "RECIBIDO";
  std::vector<std::string> observations;
};

Verdict verdict_on(const Call& call, std::string_view seal, std::optional<Instant> now) {
  return {
      .environment = call.body["ambiente"].text(), .generation_code = call.generation_code(), .seal = seal, .now = now};
}

Reply event_reply(std::string_view seal, Instant now, const std::vector<std::string>& observations) {
  return {.body = Json::object({
              {"estado", seal.empty() ? "RECHAZADO" : "RECIBIDO"},
              {"fechaHora", processing_time(now)},
              {"mensaje", seal.empty() ? "Validaciones no superadas" : "Documento recibido"},
              {"selloRecibido", Json::or_null(seal)},
              {"observaciones", observations},
          })};
}

}  // namespace

Rejection Rejection::of(std::string_view code, std::string_view field) {
  const std::string_view text = text_by_prefix(kMessages, code).value_or("ERROR NO CATALOGADO");
  return {.code = std::string(code), .message = field.empty() ? std::string(text) : concat("[", field, "] ", text)};
}

Reply login_reply(std::string_view nit, std::string_view token) {
  Json session = Json::object({
      {"user", nit},
      {"token", token},
      {"rol", Json::object({{"nombre", "Usuario"}, {"codigo", "ROLE_USER"}})},
      {"roles", std::vector<std::string>{"ROLE_USER"}},
      {"tokenType", "Bearer"},
  });
  return {.body = Json::object({{"status", "OK"}, {"body", std::move(session)}})};
}

Reply sealed_reply(const Call& call, std::string_view seal, Instant now, const std::vector<std::string>& observations) {
  Verdict verdict = verdict_on(call, seal, now);
  if (!observations.empty()) {
    verdict.code = "002";
    verdict.message = "RECIBIDO CON OBSERVACIONES";
    verdict.observations = observations;
  }
  return {.body = verdict.json()};
}

Reply found_reply(const Call& call, std::string_view seal, std::string_view environment) {
  Verdict verdict = verdict_on(call, seal, std::nullopt);
  verdict.environment = environment;
  return {.status = 202, .body = verdict.json()};
}

Reply not_found_reply() {
  const Verdict verdict{
      .state = {}, .message_class = {}, .code = "999", .message = "No se encontro ningun registro que coincida"};
  return {.status = 400, .body = verdict.json()};
}

Reply contingency_reply(std::string_view seal, Instant now) { return event_reply(seal, now, {}); }

Reply invalidation_reply(const Call& call, std::string_view seal, Instant now) {
  Verdict verdict = verdict_on(call, seal, now);
  verdict.message_class = {};
  verdict.message = "Invalidación Recibida y Procesada";
  return {.body = verdict.json()};
}

Reply rejection_reply(const Call& call, const Rejection& rejection, Instant now) {
  if (call.service == MhService::kLogin) {
    return {.body = Json::object({{"status", "ERROR"}, {"error", "Unauthorized"}, {"message", rejection.message}})};
  }
  // A bad signature is refused before the event is read, so it keeps the common shape and its code.
  if (call.service == MhService::kContingency && rejection.code != "802") {
    std::vector<std::string> reasons = rejection.observations;
    reasons.insert(reasons.begin(), rejection.message);
    return event_reply({}, now, reasons);
  }
  Verdict verdict = verdict_on(call, {}, now);
  if (is_one_of(rejection.code, {"094", "802"})) verdict.generation_code = {};
  verdict.state = "RECHAZADO";
  verdict.message_class = class_of(rejection);
  verdict.code = rejection.code;
  verdict.message = rejection.message;
  verdict.observations = rejection.observations;
  return {.status = 400, .body = verdict.json()};
}

const std::string& outcome_of(const Reply& reply) {
  if (const Json* code = reply.body.find("codigoMsg")) return code->text();
  return reply.body[reply.body.find("estado") ? "estado" : "status"].text();
}

}  // namespace sudte::simulator
