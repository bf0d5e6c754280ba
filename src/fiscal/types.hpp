#pragma once

#include <span>
#include <string_view>

#include "base/json.hpp"
#include "base/result.hpp"
#include "fiscal/types/document_type.hpp"

// Finds the descriptor of a type of document. Code outside this folder asks a descriptor, and never tests a code.
namespace sudte::fiscal {

// What a new sale of that type is issued as. The type must exist, as a stored document's does.
const DocumentType& current(const TypeCode& code);
// Null for an unknown code.
const DocumentType* find_current(std::string_view code);
// One for each type, in the order of their codes.
std::span<const DocumentType* const> current_types();
// The known versions of a type. None for an unknown code.
std::vector<const DocumentType*> versions_of(std::string_view code);

// What a stored or received document was issued as.
[[nodiscard]] Result<const DocumentType*> of_payload(const Json& payload);

// Whether its documents must name the other party.
bool requires_customer(const DocumentType& type);

// How a document treats the IVA, if its first related document is of that type. An adjustment follows its original.
Vat vat_of(const DocumentType& type, const TypeCode& related);

}  // namespace sudte::fiscal
