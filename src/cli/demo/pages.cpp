#include "cli/demo/pages.hpp"

#include <kainjow/mustache.hpp>

#include "api/responses.hpp"

namespace sudte::cli {
namespace {

using PageValues = kainjow::mustache::data;

constexpr std::string_view kDemoPageHead = R"(<!doctype html>
<html lang="es">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{title}}</title>
<style>
  body { font: 1rem/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem; color: #1c2733;
         overflow-wrap: anywhere; }
  details { padding: .7rem 0; border-top: 1px solid #d5dbe1; } summary { cursor: pointer; }
  small, dt { color: #566573; } dd { margin: 0 0 .6rem; } pre { white-space: pre-wrap; font: inherit; }
  input, button { font: inherit; padding: .4rem .7rem; }
</style>
<h1>{{title}}</h1>
)";

constexpr std::string_view kMailTemplate = R"(<p>Estos son los últimos correos que sudte habría enviado. Ninguno sale de
esta computadora. Para ver qué pasa cuando un correo falla, envíe uno a <code>{{refused}}</code>.
<a href="/demo/mail">Actualizar</a></p>
{{#messages}}<details><summary><strong>{{subject}}</strong><br><small>Para {{to}} · {{date}}</small></summary>
<p><small>De {{sender}} · Responder a {{reply_to}}</small></p><pre>{{text}}</pre>
<ul>{{#files}}<li><a href="/demo/attachment?mail={{id}}&amp;name={{name}}">{{name}}</a>{{/files}}</ul></details>
{{/messages}}{{^messages}}<p>Aún no hay ninguno. Emita un documento con el correo del cliente.</p>{{/messages}}
)";

constexpr std::string_view kCertificateTemplate = R"(<p>Sirve para registrar otro emisor en la consola del operador, o
para renovar el certificado de uno que ya existe. Solo lo acepta la Hacienda simulada de esta demostración.</p>
{{#fault}}<p role="alert"><strong>{{fault}}</strong></p>{{/fault}}
<form><p><label>NIT del emisor <input name="nit" value="{{nit}}"></label> <button>Descargar el certificado</button></form>
<dl><dt>Contraseña del certificado<dd><code>{{password}}</code>
<dt>Contraseña de la API<dd><code>{{api_password}}</code></dl>
)";

http::Response demo_page(const std::string& title, std::string_view body, PageValues values, int status = 200) {
  values.set("title", title);
  kainjow::mustache::mustache page(concat(kDemoPageHead, body, "</html>\n"));
  http::Response response = api::content("text/html; charset=utf-8", page.render(values), status);
  response.headers.add("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'");
  return response;
}

}  // namespace

Task<http::Response> DemoPages::handle(http::Request request) {
  if (request.path == "/demo/mail") co_return mail_page();
  if (request.path == "/demo/attachment") co_return attachment(request.query);
  if (request.path == "/demo/certificate") co_return certificate(request.query);
  co_return co_await ministry_.handle(std::move(request));
}

http::Response DemoPages::mail_page() const {
  kainjow::mustache::list messages;
  for (const delivery::Mail& mail : mailbox_.messages()) {
    kainjow::mustache::list files;
    for (const delivery::Attachment& file : mail.attachments) files.emplace_back("name", file.name);
    messages.emplace_back(
        kainjow::mustache::object{{"id", mail.id},
                                  {"to", mail.to},
                                  {"sender", mail.sender_name},
                                  {"reply_to", mail.reply_to},
                                  {"subject", mail.subject},
                                  {"text", mail.text},
                                  {"date", concat(local_date_text(mail.date), " ", local_time_text(mail.date))},
                                  {"files", files}});
  }
  const kainjow::mustache::object values{{"messages", messages},
                                         {"refused", std::string(DemoMailbox::kRefusedAddress)}};
  return demo_page("Buzón de la demostración", kMailTemplate, values);
}

http::Response DemoPages::attachment(const http::Fields& query) const {
  for (const delivery::Mail& mail : mailbox_.messages()) {
    for (const auto& [name, type, bytes] : mail.attachments) {
      if (query.find("mail") != mail.id || query.find("name") != name) continue;
      return api::as_download(api::content(type, bytes), name);
    }
  }
  return demo_page("Ese correo ya no está en el buzón", R"(<a href="/demo/mail">Volver al buzón</a>)", {}, 404);
}

http::Response DemoPages::certificate(const http::Fields& query) {
  const auto typed = query.find("nit");
  const auto nit = simulator::read_nit(typed.value_or(""));
  if (nit)
    return api::as_download(api::content("application/octet-stream", certificates_.lasting(*nit)), *nit + ".crt");
  PageValues values;
  values.set("nit", std::string(SampleCertificates::kFreeNit));
  values.set("password", std::string(SampleCertificates::kPassword));
  values.set("api_password", std::string(SampleCertificates::kApiPassword));
  if (typed) values.set("fault", "Un NIT tiene 14 dígitos, o 9 si es un DUI.");
  return demo_page("Certificado de ejemplo", kCertificateTemplate, std::move(values), typed ? 400 : 200);
}

}  // namespace sudte::cli
