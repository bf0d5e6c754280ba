#include "fiscal/payload.hpp"

#include "base/text.hpp"

namespace sudte::fiscal {

int version_of(const Json& payload) { return static_cast<int>(payload["identificacion"]["version"].integer()); }

GenerationCode generation_code_of(const Json& payload) {
  return GenerationCode(payload["identificacion"]["codigoGeneracion"].text());
}

std::string invalidation_date_of(const Json& event) {
  const Json& identification = event["identificacion"];
  return identification[identification.find("fecAnula") ? "fecAnula" : "fecEmi"].text();
}

std::string with_generation_code(Json event, const GenerationCode& code) {
  Json identification = event["identificacion"];
  identification.set("codigoGeneracion", code);
  event.set("identificacion", std::move(identification));
  return event.dump();
}

std::string customer_file(std::string_view payload, std::string_view jws, std::string_view seal) {
  Json added;
  if (!jws.empty()) added.add("firmaElectronica", jws);
  if (!seal.empty()) added.add("selloRecibido", seal);
  if (added.is_null()) return std::string(payload);
  return concat(payload.substr(0, payload.size() - 1), ",", added.dump().substr(1));
}

std::string verification_url(std::string_view environment, const GenerationCode& code, std::string_view date) {
  return concat("https://admin.factura.gob.sv/consultaPublica?ambiente=", environment, "&codGen=", code,
                "&fechaEmi=", date);
}

}  // namespace sudte::fiscal
