#pragma once

#include "engine/accounts/tenants.hpp"
#include "http/message.hpp"
#include "store/tables/document.hpp"

namespace sudte::api {

struct Replacement {
  bool exists = false;
  std::string link;  // To its page, if this customer may see it.
};

// What a customer sees at a document's download_url.
http::Response download_page(const engine::Tenant& tenant, const store::Document& document, std::string_view token,
                             const Replacement& replacement);

}  // namespace sudte::api
