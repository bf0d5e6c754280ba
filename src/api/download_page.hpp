#pragma once

#include "engine/documents/customer_link.hpp"
#include "http/message.hpp"

namespace sudte::api {

// What a customer sees at a document's download_url.
http::Response download_page(const signing::Vault& vault, const engine::LinkedDocument& linked,
                             const engine::Replacement& replacement);

// Under /d/, a page in place of the problem: for a browser, and for a wrong link unless the request asks for JSON.
http::Response as_customer_sees(http::Response problem, const http::Request& request);

}  // namespace sudte::api
