#pragma once

#include "base/json.hpp"
#include "http/message.hpp"
#include "store/sql/page.hpp"

namespace sudte::api {

http::Response content(std::string_view type, std::string body, int status = 200);
http::Response json_response(const Json& body, int status = 200);
// A 201 or a 202 that names what it made.
http::Response located(const Json& body, int status, std::string location);
// The name is ours, and needs no quoting.
http::Response as_download(http::Response response, std::string_view file_name);

http::Response list_response(Json::Array data, bool has_more);

template <class Row, class View>
http::Response list_response(const store::Page<Row>& page, View view) {
  Json::Array data;
  for (const Row& row : page.rows) data.push_back(view(row));
  return list_response(std::move(data), page.has_more);
}

}  // namespace sudte::api
