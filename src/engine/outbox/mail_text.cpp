#include "engine/outbox/mail_text.hpp"

#include "base/text.hpp"
#include "fiscal/payload.hpp"
#include "fiscal/types.hpp"

namespace sudte::engine {
namespace {

std::string particulars_of(const store::Document& document) {
  const store::Summary& summary = document.summary;
  std::string lines;
  const auto add = [&](std::string_view label, std::string_view value) {
    if (!value.empty()) lines += concat(label, ": ", value, "\n");
  };
  add("Documento", fiscal::current(document.type).name);
  add("Número de control", summary.control_number);
  add("Código de generación", document.generation_code);
  add("Fecha de emisión", local_date_text(summary.issued_at));
  add("Total", "US$ " + summary.total.fixed(2));
  add("Sello de recepción", document.state.seal);
  return lines;
}

}  // namespace

delivery::Mail mail_for(const Tenant& tenant, const store::Document& document, Part part) {
  const fiscal::Issuer& issuer = tenant.issuer;
  const store::Summary& summary = document.summary;
  const bool is_test = !tenant.credential.production;
  const bool is_invalidation = part == Part::kInvalidation;

  std::string text = is_test ? "AMBIENTE DE PRUEBAS: este documento no tiene validez legal.\n\n" : "";
  text += summary.customer_name.empty() ? "Buen día:\n\n" : concat("Buen día, ", summary.customer_name, ":\n\n");
  text += concat(issuer.name,
                 is_invalidation ? " invalidó el siguiente documento. Le adjuntamos el evento de invalidación"
                                 : " le emitió el siguiente documento tributario electrónico. Se lo adjuntamos",
                 " en JSON y en PDF.\n\n", particulars_of(document), "\n");
  if (document.state.seal.empty()) {
    text += "Se emitió en contingencia y aún no tiene sello. Se lo enviaremos de nuevo cuando Hacienda lo selle.\n";
  } else {
    text += concat("Puede verificarlo en el sitio del Ministerio de Hacienda:\n",
                   fiscal::verification_url(tenant.credential.environment(), document.generation_code,
                                            local_date_text(summary.issued_at)),
                   "\n");
  }
  const std::string trade_name = issuer.details_at(document.establishment).trade_name;
  const std::string& sender = trade_name.empty() ? issuer.name : trade_name;
  return {.sender_name = sender,
          .reply_to = issuer.email,
          .subject = concat(is_test ? "[PRUEBA] " : "", is_invalidation ? "Invalidación: " : "",
                            fiscal::current(document.type).name, " ", document.printed_number(), " de ", sender),
          .text = std::move(text)};
}

}  // namespace sudte::engine
