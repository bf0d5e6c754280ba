#pragma once

#include "fiscal/types/document_type.hpp"

// What the nota de crédito and the nota de débito have in common.
namespace sudte::fiscal {

// All but the code, the name and what tells the two apart.
DocumentType note_v4(std::string_view summary_members);
DocumentType note_v3(const DocumentType& v4);

}  // namespace sudte::fiscal
