#pragma once

#include <array>

#include "fiscal/print/form.hpp"

namespace sudte::fiscal::print {

inline constexpr auto kInvalidatedDocument = std::to_array<Field>({
    {"Tipo de documento", "tipoDte", as::document_type},
    {"Código de generación", "codigoGeneracion"},
    {"Número de control", "numeroControl"},
    {"Sello de recepción", "selloRecibido"},
    {"Fecha de generación", "fecEmi"},
    {"Documento que lo reemplaza", "codigoGeneracionR", as::text, Shown::kAlways},
});

inline constexpr auto kInvalidationReason = std::to_array<Field>({
    {"Tipo de invalidación", "tipoAnulacion", as::name<Catalog::kInvalidationReasons>},
    {"Motivo", "motivoAnulacion"},
    {"Responsable", "nombreResponsable"},
    {"Documento del responsable", "numDocResponsable",
     [](const Source& source) { return as::identity_with("tipDocResponsable", source); }},
    {"Solicitante", "nombreSolicita"},
    {"Documento del solicitante", "numDocSolicita",
     [](const Source& source) { return as::identity_with("tipDocSolicita", source); }},
});

inline constexpr auto kInvalidationSections = std::to_array<FormSection>({
    {"Documento invalidado", "documento", kInvalidatedDocument},
    {"Motivo de la invalidación", "motivo", kInvalidationReason},
});

inline constexpr Form kInvalidationForm{.own_sections = kInvalidationSections};

}  // namespace sudte::fiscal::print
