// The rules about `associated_documents`.

#include <array>

#include "fiscal/rules/inspection.hpp"
#include "fiscal/rules/sections.hpp"
#include "fiscal/rules/shared_rules.hpp"

namespace sudte::fiscal {
namespace {

void check_members_of_code(Inspection& document) {
  for (const Part& entry : document.associated) {
    const int64_t code = entry["codDocAsociado"].integer();
    if (code == kDoctor || code == kTransport) {
      document.forbid(entry, {"descDocumento", "detalleDocumento"}, "Este dato solo va con los códigos 1 y 2.");
    }
    if (code != kDoctor) document.forbid(entry, {"medico"}, "Los datos del médico solo van con el código 3.");
    if (code != kTransport) {
      document.forbid(entry, {"modoTransp", "placaTrans", "numConductor", "nombreConductor"},
                      "Los datos del transporte solo van con el código 4.");
    }
  }
}

void check_doctor_identity(Inspection& document) {
  for (const Part& entry : document.associated) {
    const Json& doctor = entry["medico"];
    if (doctor.is_null() || doctor["nit"].is_null() != doctor["docIdentificacion"].is_null()) continue;
    document.warn(entry, "medico", "Indique el NIT del médico o, si no tiene, otro documento de identidad; no ambos.");
  }
}

void check_transport(Inspection& document) {
  for (const Part& entry : document.associated) {
    if (entry["codDocAsociado"].integer() != kTransport) continue;
    document.require(entry, {"placaTrans", "numConductor", "nombreConductor"},
                     "El transporte lleva la placa, y el documento y el nombre del conductor.");
  }
}

constexpr std::array kAssociatedList{
    rule::refused("IV.58.3, 58.4", "Code 3 goes only on a 01 or 03, and code 4 only on an 11."),
    rule::refused("IV.59.1, 60.1", "Codes 1 and 2 need an identification and a description."),
    rule::warned("dato-de-otro-codigo", "IV.59.3, 60.2, II.61 to 68", check_members_of_code,
                 "An entry has no member of another code."),
    rule::refused("IV.61.1, 64, 65", "Code 3 needs the doctor's name and service, and code 4 a mode of transport."),
    rule::warned("identidad-del-medico", "IV.62, 63, II.63", check_doctor_identity,
                 "A doctor has a NIT or another document, and not both."),
    rule::warned("transporte-incompleto", "IV.66.1, 67.1, 68.1", check_transport,
                 "Code 4 needs the plate, and the driver's number and name."),
};

}  // namespace

constexpr RuleSet kAssociatedRules{"Associated documents", kAssociatedList};

}  // namespace sudte::fiscal
