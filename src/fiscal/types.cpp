#include "fiscal/types.hpp"

#include <algorithm>
#include <array>

#include "fiscal/forms/form.hpp"

namespace sudte::fiscal {
namespace {

constexpr auto kTypes = std::to_array<DocumentType>({
    {.code = "01",
     .name = "Factura",
     .version = 2,
     .allows_contingency = true,
     .id_space = "sale",
     .invalidated_on_any_day = true,
     .form = invoice_form},
    {.code = "03",
     .name = "Comprobante de crédito fiscal",
     .version = 4,
     .allows_contingency = true,
     .id_space = "sale",
     .form = tax_credit_form},
    {.code = "04",
     .name = "Nota de remisión",
     .version = 4,
     .allows_contingency = true,
     .id_space = "04",
     .form = delivery_note_form},
    {.code = "05",
     .name = "Nota de crédito",
     .version = 4,
     .allows_contingency = true,
     .id_space = "05",
     .takes_replacement = false,
     .names_merger = true,
     .form = credit_note_form},
    {.code = "06",
     .name = "Nota de débito",
     .version = 4,
     .allows_contingency = true,
     .id_space = "06",
     .names_merger = true,
     .form = debit_note_form},
    {.code = "07",
     .name = "Comprobante de retención",
     .version = 2,
     .allows_contingency = true,
     .id_space = "07",
     .names_merger = true,
     .form = withholding_form},
    {.code = "08",
     .name = "Comprobante de liquidación",
     .version = 2,
     .id_space = "08",
     .takes_replacement = false,
     .names_merger = true,
     .form = settlement_form},
    {.code = "09",
     .name = "Documento contable de liquidación",
     .version = 2,
     .id_space = "09",
     .form = settlement_statement_form},
    {.code = "11",
     .name = "Factura de exportación",
     .version = 3,
     .allows_contingency = true,
     .id_space = "sale",
     .invalidated_on_any_day = true,
     .form = export_form},
    {.code = "14",
     .name = "Factura de sujeto excluido",
     .version = 2,
     .allows_contingency = true,
     .id_space = "14",
     .invalidated_on_any_day = true,
     .form = excluded_subject_form},
    {.code = "15", .name = "Comprobante de donación", .version = 2, .id_space = "15", .form = donation_form},
    {.code = "17",
     .name = "Evento de operaciones especiales",
     .version = 1,
     .numbered = false,
     .id_space = "17",
     .takes_replacement = false,
     .form = special_operations_form},
    {.code = "18",
     .name = "Evento de retorno",
     .version = 1,
     .numbered = false,
     .allows_contingency = true,
     .id_space = "18",
     .takes_replacement = false,
     .names_merger = true,
     .form = return_form},
});

}  // namespace

const DocumentType* find_type(std::string_view code) {
  const auto* const found = std::ranges::find(kTypes, code, &DocumentType::code);
  return found == kTypes.end() ? nullptr : found;
}

std::span<const DocumentType> document_types() { return kTypes; }

}  // namespace sudte::fiscal
