#pragma once

#include <string>

#include "base/json.hpp"
#include "fiscal/input/sale_input.hpp"
#include "fiscal/reader.hpp"

namespace sudte::fiscal {

// Null unless the account holds it, and the sale mentions it.
const Original* find_original(const SaleInput& input, std::string_view id_or_code);

// The members document_id, or type, generation_code or number, and date. The caller finishes the reader.
Relation read_relation(Reader& reader, const SaleInput& input);

// Fills input.related from the member `related`, and gives the section documentoRelacionado.
Json read_related(SaleInput& input);
// Fills input.related from that section of a `dte`.
void take_related(SaleInput& input, const Field& section);

// The number of the related document that an item or a charge belongs to.
std::string read_line_reference(Reader& line, const SaleInput& input);

// CAT-007.
int generation_type(const Relation& relation);

}  // namespace sudte::fiscal
