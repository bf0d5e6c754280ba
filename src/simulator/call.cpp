#include "simulator/call.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "http/url.hpp"
#include "simulator/document_types.hpp"

namespace sudte::simulator {

std::string_view name_of(MhService service) { return std::ranges::find(kMhRoutes, service, &MhRoute::service)->name; }

Call Call::read(MhService service, std::string_view authorization, std::string_view text) {
  Call call{.service = service, .authorization = std::string(authorization)};
  if (service == MhService::kLogin) {
    http::Fields form = http::form_decode(text);
    for (auto& [name, value] : form.all) call.body.add(name, std::move(value));
    return call;
  }
  call.body = Json::parse(text).value_or(Json());
  const std::string& signed_text = call.body["documento"].text();
  if (signed_text.empty()) return call;
  call.jws_sha256 = sha256(signed_text);
  call.jws = signing::split_jws(signed_text);
  if (call.jws) call.payload = Json::parse(call.jws->payload).value_or(Json());
  return call;
}

const std::string& Call::generation_code() const {
  return (service == MhService::kQuery ? body : identification())["codigoGeneracion"].text();
}

const std::string& Call::document_type() const {
  if (service == MhService::kQuery) return body["tdte"].text();
  return service == MhService::kInvalidate ? payload["documento"]["tipoDte"].text() : type_code(payload);
}

}  // namespace sudte::simulator
