#pragma once

#include "engine/documents/customer_link.hpp"
#include "http/message.hpp"

namespace sudte::api {

// What a customer sees at a document's download_url.
http::Response download_page(const signing::Vault& vault, const engine::LinkedDocument& linked,
                             const engine::Replacement& replacement);

}  // namespace sudte::api
