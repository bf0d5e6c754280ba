#pragma once

#include "fiscal/sale.hpp"

namespace sudte::fiscal {

// What gives money back on a document of that type: a credit note or a return. Null if nothing does.
const DocumentType* refund_type(const DocumentType& type);

// The note or return that a request to refund gives. The original has a refund_type(), and is the context's only one.
[[nodiscard]] Checked<Draft> read_refund(const Json& body, const SaleContext& context);

}  // namespace sudte::fiscal
