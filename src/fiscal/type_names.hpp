#pragma once

#include <string>
#include <string_view>

#include "fiscal/types/document_type.hpp"

// The types that need only a customer and priced lines, by what people call them.
namespace sudte::fiscal {

// `name` is a code, or a name in lower case with no accent, space or "de". Null for any other type.
const DocumentType* plain_sale_type(std::string_view name);
// For a message: "01 (factura), 03…".
std::string_view plain_sale_types_text();

}  // namespace sudte::fiscal
