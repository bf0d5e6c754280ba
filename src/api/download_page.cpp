#include "api/download_page.hpp"

#include <kainjow/mustache.hpp>

#include "api/responses.hpp"
#include "base/text.hpp"
#include "engine/documents/view.hpp"
#include "fiscal/types.hpp"

namespace sudte::api {
namespace {

constexpr std::string_view kCustomerPageHead = R"(<!doctype html>
<html lang="es">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{{title}}</title>
<style>
  body { font: 1rem/1.5 system-ui, sans-serif; max-width: 32rem; margin: 2rem auto; padding: 0 1rem; color: #1c2733; }
  dt { color: #566573; font-size: .85rem; } dd { margin: 0 0 .6rem; overflow-wrap: anywhere; }
  a { display: block; margin: .6rem 0; padding: .8rem; border-radius: .4rem; background: #17457a; color: #fff;
      text-align: center; text-decoration: none; }
  p { padding: .6rem .8rem; background: #fff3d6; border-radius: .4rem; }
</style>
)";

constexpr std::string_view kLinkProblemTemplate = "<h1>{{title}}</h1>\n<p>{{advice}}</p>\n";

// Links are relative, so that they work under any --public-url.
constexpr std::string_view kDownloadTemplate = R"(<h1>{{type}}</h1>
{{#test}}<p>Ambiente de pruebas: este documento no tiene validez legal.</p>{{/test}}
{{#notice}}<p>{{notice}}</p>{{/notice}}
{{#replacement_link}}<p>El emisor emitió otro documento en lugar de este.</p>
<a href="{{replacement_link}}">Ver el documento que lo reemplaza</a>{{/replacement_link}}
{{#replacement_hidden}}<p>El emisor emitió otro documento en lugar de este. Si es suyo, pídaselo.</p>
{{/replacement_hidden}}
<dl><dt>Emisor<dd>{{issuer}}<dt>Código de generación<dd>{{code}}<dt>Fecha<dd>{{date}}<dt>Total<dd>US$ {{total}}</dl>
{{#deliverable}}<a href="{{token}}/pdf">Ver el PDF</a><a href="{{token}}/json">Descargar el JSON</a>{{/deliverable}}
{{#invalidated}}<a href="{{token}}/invalidation/pdf">Ver el PDF de la invalidación</a>
<a href="{{token}}/invalidation/json">Descargar el JSON de la invalidación</a>{{/invalidated}}
)";

http::Response page_for_customer(std::string_view body, const kainjow::mustache::data& values, int status = 200) {
  kainjow::mustache::mustache page(concat(kCustomerPageHead, body, "</html>\n"));
  http::Response response = content("text/html; charset=utf-8", page.render(values), status);
  response.headers.add("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
  response.headers.add("Referrer-Policy", "no-referrer");
  return response;
}

// A title, and what to do. A wrong link and a revoked one read alike, so that neither tells that a document exists.
std::pair<std::string, std::string> link_problem_text(int status) {
  if (status == 409) {
    return {"Ese archivo no está disponible", "Vuelva al enlace de su documento para ver en qué estado se encuentra."};
  }
  if (status >= 500 || status == 429) {
    return {"No pudimos abrir su documento", "El servicio está ocupado. Intente de nuevo en unos minutos."};
  }
  return {
      "Este enlace no es válido",
      "Puede estar incompleto, o el emisor pudo haberlo anulado. Revise que lo haya copiado entero, o escanee de "
      "nuevo el código de su tiquete. Si sigue sin abrir, pida un enlace nuevo al negocio que le dio el documento."};
}

std::string page_notice(const lifecycle::State& state, const engine::Replacement& replacement) {
  if (lifecycle::is_pending(state.status)) {
    return state.deferred
               ? "Emitido en contingencia. Vuelva a este enlace para descargarlo con su sello."
               : "Hacienda aún no ha sellado este documento. Vuelva a este enlace más tarde para descargarlo.";
  }
  if (state.status == lifecycle::Status::kAccepted) return {};
  if (state.status == lifecycle::Status::kInvalidated) return "El emisor invalidó este documento.";
  const bool may_be_corrected = state.status == lifecycle::Status::kRejected && state.live;
  if (may_be_corrected) {
    return "Hacienda rechazó este documento, y el emisor debe corregirlo. Vuelva a este enlace más tarde.";
  }
  return concat(state.status == lifecycle::Status::kRejected ? "Hacienda rechazó" : "El emisor descartó",
                " este documento, que no tiene sello ni validez.",
                replacement.exists ? "" : " Comuníquese con el emisor.");
}

}  // namespace

http::Response download_page(const signing::Vault& vault, const engine::LinkedDocument& linked,
                             const engine::Replacement& replacement) {
  const engine::Tenant& tenant = *linked.tenant;
  const store::Document& document = linked.document;
  const lifecycle::State& state = document.state;
  kainjow::mustache::data values;
  values.set("type", std::string(fiscal::current(document.type).name));
  values.set("title", concat(fiscal::current(document.type).name, " de ", tenant.issuer.name));
  values.set("issuer", tenant.issuer.name);
  values.set("code", document.generation_code.text());
  values.set("date", local_date_text(document.summary.issued_at));
  values.set("total", document.summary.total.fixed(2));
  values.set("token", engine::download_token(vault, document));
  values.set("test", !tenant.credential.production);
  values.set("deliverable", engine::is_deliverable(state));
  if (const std::string notice = page_notice(state, replacement); !notice.empty()) values.set("notice", notice);
  const auto& visible = replacement.visible;
  if (visible) values.set("replacement_link", concat("../", visible->id, "/", engine::download_token(vault, *visible)));
  values.set("replacement_hidden", replacement.exists && !visible);
  values.set("invalidated", state.status == lifecycle::Status::kInvalidated);
  return page_for_customer(kDownloadTemplate, values);
}

http::Response as_customer_sees(http::Response problem, const http::Request& request) {
  if (!lower_case(request.path + "/").starts_with("/d/")) return problem;
  const std::string accepted = lower_case(request.headers.find("Accept").value_or(""));
  const auto accepts = [&](std::string_view type) { return accepted.find(type) != std::string::npos; };
  if (!accepts("text/html") && (problem.status != 404 || accepts("json"))) return problem;

  const auto [title, advice] = link_problem_text(problem.status);
  kainjow::mustache::data values;
  values.set("title", title);
  values.set("advice", advice);
  return page_for_customer(kLinkProblemTemplate, values, problem.status);
}

}  // namespace sudte::api
