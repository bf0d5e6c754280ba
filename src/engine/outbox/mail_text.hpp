#pragma once

#include "delivery/mailer.hpp"
#include "engine/documents/signed_file.hpp"

namespace sudte::engine {

// The sender, the subject and the text of the message that carries a document's files. MH allows it no advertising.
delivery::Mail mail_for(const Tenant& tenant, const store::Document& document, Part part);

}  // namespace sudte::engine
