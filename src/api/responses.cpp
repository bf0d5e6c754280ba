#include "api/responses.hpp"

namespace sudte::api {

http::Response content(std::string_view type, std::string body, int status) {
  http::Response response{.status = status, .body = std::move(body)};
  response.headers.add("Content-Type", std::string(type));
  return response;
}

http::Response json_response(const Json& body, int status) { return content("application/json", body.dump(), status); }

http::Response located(const Json& body, int status, std::string location) {
  http::Response response = json_response(body, status);
  response.headers.add("Location", std::move(location));
  return response;
}

http::Response as_download(http::Response response, std::string_view file_name) {
  const bool is_legible = file_name.ends_with(".pdf");
  response.headers.add("Content-Disposition",
                       concat(is_legible ? "inline" : "attachment", "; filename=\"", file_name, "\""));
  return response;
}

http::Response list_response(Json::Array data, bool has_more) {
  return json_response(Json::object({{"data", std::move(data)}, {"has_more", has_more}}));
}

}  // namespace sudte::api
