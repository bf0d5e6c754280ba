#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "signing/jws.hpp"

namespace sudte::simulator {

enum class MhService { kLogin, kSend, kQuery, kContingency, kInvalidate };

struct MhRoute {
  MhService service;
  std::string_view name;  // As the control routes spell it.
  std::string_view path;
};

inline constexpr auto kMhRoutes = std::to_array<MhRoute>({
    {MhService::kLogin, "login", "/seguridad/auth"},
    {MhService::kSend, "send", "/fesv/recepciondte"},
    {MhService::kQuery, "query", "/fesv/recepcion/consultadte"},
    {MhService::kContingency, "contingency", "/fesv/contingencia"},
    {MhService::kInvalidate, "invalidate", "/fesv/anulardte"},
});

std::string_view name_of(MhService service);

// One request to MH, taken apart. Whatever could not be read is null or empty.
struct Call {
  static Call read(MhService service, std::string_view authorization, std::string_view text);

  const Json& identification() const { return payload["identificacion"]; }
  // Of the signed document or event, or of the document that a query asks about.
  const std::string& generation_code() const;
  // Of the document that is sent, asked about or invalidated.
  const std::string& document_type() const;

  MhService service = MhService::kSend;
  std::string authorization;
  Json body;  // A log-in's form fields are its members.
  std::optional<signing::Jws> jws;
  std::string jws_sha256;  // Raw bytes.
  Json payload;
};

}  // namespace sudte::simulator
