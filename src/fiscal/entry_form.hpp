#pragma once

#include "base/json.hpp"
#include "fiscal/types/document_type.hpp"

namespace sudte::fiscal {

// What a form for a sale of that type asks for: its kind of `lines`, and the `required` and `optional` members as JSON
// pointers. It follows from the type's layout. Null for a type whose lines are of another kind.
Json entry_form(const DocumentType& type);

}  // namespace sudte::fiscal
