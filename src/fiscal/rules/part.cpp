#include "fiscal/rules/part.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

// MH's name, and what is added to the pointer for it.
using Step = std::pair<std::string_view, std::string_view>;

constexpr auto kSectionSteps = std::to_array<Step>({
    {"receptor", "/customer"},
    {"documento", "/customer"},
    {"ventaTercero", "/third_party_sale"},
    {"compraTercero", "/third_party_purchase"},
    {"otrosDocumentos", "/associated_documents"},
    {"cuerpoDocumento", "/items"},
    {"extension", "/delivered_by"},
});

constexpr auto kIssuerSteps = std::to_array<Step>({
    {"recintoFiscal", "/export/customs_facility"},
    {"tipoRegimen", "/export/regime"},
    {"regimen", "/export/regime"},
});

constexpr auto kSummarySteps = std::to_array<Step>({
    {"ivaRete", "/vat_withholding"},
    {"ivaPerci", "/vat_perception"},
    {"reteRenta", "/income_withholding"},
    {"codigoRetencionMH", "/withholding_code"},
    {"condicionOperacion", "/payment/condition"},
    {"pagos", "/payment/methods"},
    {"saldoFavor", "/charges"},
    {"codIncoterms", "/export/incoterm"},
    {"descIncoterms", "/export/incoterm"},
    {"seguro", "/export/insurance"},
    {"flete", "/export/freight"},
    {"totalNoOnerosas", "/export/free_of_charge"},
});

constexpr auto kLineSteps = std::to_array<Step>({
    {"tipoItem", "/kind"},
    {"uniMedida", "/unit"},
    {"cantidad", "/quantity"},
    {"valorUni", "/unit_price"},
    {"tributos", "/taxes"},
    {"psv", "/suggested_price"},
    {"tipoDte", "/type"},
    {"tipoDocumento", "/type"},
    {"fechaEmision", "/date"},
    {"numDocumento", "/number"},
    {"docDel", "/first_number"},
    {"docAl", "/last_number"},
    {"codigoGeneracionRef", "/earlier_event"},
});

constexpr auto kPartySteps = std::to_array<Step>({
    {"nombre", "/name"},
    {"numDocumento", "/document_number"},
    {"tipoDocumento", "/document_type"},
    {"docuEntrega", "/document_number"},
    {"nrc", "/nrc"},
    {"correo", "/email"},
    {"codActividad", "/activity_code"},
    {"direccion", "/address"},
    {"codPais", "/country"},
    {"codDomiciliado", "/tax_domicile"},
    {"descDocumento", "/identification"},
    {"detalleDocumento", "/description"},
    {"medico", "/doctor"},
    {"modoTransp", "/transport_mode"},
    {"placaTrans", "/plate"},
    {"numConductor", "/driver_number"},
    {"nombreConductor", "/driver_name"},
});

std::string_view step_for(std::span<const Step> steps, std::string_view name, std::string_view otherwise = {}) {
  const auto found = std::ranges::find(steps, name, &Step::first);
  return found == steps.end() ? otherwise : found->second;
}

}  // namespace

std::string pointer_in_sale(const SaleInput& input, const Part& part, std::string_view member) {
  if (part.section == "emisor") return std::string(step_for(kIssuerSteps, member));
  if (part.section == "documentoRelacionado") return input.related.at(*part.index).pointer;
  const std::string entry = part.index ? concat("/", std::to_string(*part.index)) : "";
  if (input.passes_through) return concat("/dte/", part.section, entry, member.empty() ? "" : "/", member);
  if (part.section == "resumen") return std::string(step_for(kSummarySteps, member, "/items"));

  const std::string object = concat(step_for(kSectionSteps, part.section), entry);
  if (part.section == "cuerpoDocumento") {
    if (input.line_pointers.empty()) return concat(object, step_for(kLineSteps, member));
    const std::string& line = input.line_pointers.at(*part.index);
    const bool is_item = line.starts_with("/items") && !line.ends_with("/taxes");
    return is_item ? concat(line, step_for(kLineSteps, member)) : line;
  }
  if (member == "nit") return concat(object, part.section == "ventaTercero" ? "/nit" : "/document_number");
  return concat(object, step_for(kPartySteps, member));
}

}  // namespace sudte::fiscal
