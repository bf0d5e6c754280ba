#pragma once

#include <array>

#include "fiscal/print/fields.hpp"

// The sections that all types of document share, under MH's names for their fields. Each list is the union over the
// types, in the order of printing.
namespace sudte::fiscal::print::sections {

using enum Catalog;
using enum Shown;

inline constexpr auto kIdentifiers = std::to_array<Field>({
    {"Código de generación", "codigoGeneracion"},
    {"Número de control", "numeroControl"},
});

inline constexpr auto kIssuance = std::to_array<Field>({
    {"Fecha y hora de generación", "fecEmi",
     [](const Source& source) { return source.value.text() + " " + source.owner["horEmi"].text(); }},
    {"Modelo de facturación", "tipoModelo", as::name<kBillingModels>},
    {"Tipo de transmisión", "tipoOperacion", as::name<kTransmissionTypes>},
    {"Tipo de contingencia", "tipoContingencia", as::name<kContingencyCauses>},
    {"Motivo de contingencia", "motivoContin"},
    {"Fusiones y otros", "fusion"},
    {"Moneda", "tipoMoneda"},
    {"Versión", "version"},
});

inline constexpr auto kParty = std::to_array<Field>({
    {"Nombre", "nombre", as::text, kAlways},
    {"Nombre comercial", "nombreComercial"},
    {"NIT", "nit", as::text, kAlways},
    {"Documento", "numDocumento", as::identity, kAlways},
    {"NRC", "nrc"},
    {"Actividad económica", "descActividad"},
    {"Dirección", "direccion", as::address},
    {"Dirección", "complemento"},
    {"País de destino", "nombrePais"},
    {"Código de país", "codPais"},
    {"Teléfono", "telefono"},
    {"Correo electrónico", "correo"},
    {"Tipo de persona", "tipoPersona", as::name<kPersonTypes>},
    {"Domicilio fiscal", "codDomiciliado", as::name<kTaxDomiciles>},
    {"Establecimiento", "tipoEstablecimiento", as::name<kEstablishmentTypes>},
    {"Establecimiento", "codEstableMH"},
    {"Punto de venta", "codPuntoVentaMH"},
    {"Bienes remitidos a título de", "bienTitulo", as::name<kGoodsTitles>},
    {"Tipo de exportación", "tipoItemExpor", as::name<kItemKinds>},
    {"Recinto fiscal", "recintoFiscal", as::name<kCustomsFacilities>},
    {"Tipo de régimen", "tipoRegimen", as::name<kRegimeTypes>},
    {"Régimen", "regimen", as::name<kCustomsRegimes>},
});

// In a list's fields, the first names the element.
inline constexpr auto kRelated = std::to_array<Field>({
    {"", "tipoDocumento", as::document_type},
    {"N.º de documento", "numeroDocumento"},
    {"Código de generación", "codigoGeneracion"},
    {"Fecha", "fechaEmision"},
    {"Generación", "tipoGeneracion", as::name<kGenerationTypes>},
});

inline constexpr auto kAssociated = std::to_array<Field>({
    {"", "codDocAsociado", as::name<kAssociatedDocuments>},
    {"Identificación", "descDocumento"},
    {"Descripción", "detalleDocumento"},
    {"Nombre", "medico/nombre"},
    {"NIT", "medico/nit"},
    {"Documento", "medico/docIdentificacion"},
    {"Servicio", "medico/tipoServicio", as::name<kMedicalServices>},
    {"Modo de transporte", "modoTransp", as::name<kTransportModes>},
    {"Identificación del transporte", "placaTrans"},
    {"Conductor", "nombreConductor"},
    {"Documento del conductor", "numConductor"},
});

inline constexpr auto kPayment = std::to_array<Field>({
    {"", "codigo", as::name<kPaymentMethods>},
    {"", "montoPago", as::dollars, kIfNotZero},
    {"Referencia", "referencia"},
    {"Plazo", "periodo",
     [](const Source& source) {
       if (source.value.is_null()) return std::string();
       return as::quantity(source) + " " + as::name<kTerms>({source.owner["plazo"], source.owner, source.catalogs});
     }},
});

inline constexpr auto kAppendix = std::to_array<Field>({{"", "etiqueta"}, {"", "valor"}});

// In small print under a line's description.
inline constexpr auto kLineDetails = std::to_array<Field>({
    {"Código", "codigo"},
    {"Documento origen", "numDocumento"},
    {"Documento relacionado", "numeroDocumento"},
    {"Documento relacionado", "codigoGeneracion"},
    {"Generación", "tipoGeneracion", as::name<kGenerationTypes>},
    {"Del", "docDel"},
    {"Al", "docAl"},
    {"Evento de referencia", "codigoGeneracionRef"},
    {"Tributo sujeto a IVA", "codTributo"},
    {"Precio sugerido", "psv", as::dollars, kIfNotZero},
    {"Seguro", "seguro", as::dollars, kIfNotZero},
    {"Flete", "flete", as::dollars, kIfNotZero},
    {"IVA", "totalIva", as::dollars, kIfNotZero},
    {"IVA percibido", "ivaPerci", as::dollars, kIfNotZero},
    {"IVA retenido", "ivaRete", as::dollars, kIfNotZero},
    {"Retención de renta", "reteRenta", as::dollars, kIfNotZero},
    {"Observaciones", "observaciones"},
});

// The totals come in two runs, with the taxes between them. The last one shown is the document's total.
inline constexpr auto kTotalsBeforeTaxes = std::to_array<Field>({
    {"Total de operaciones no sujetas", "totalNoSuj", as::dollars},
    {"Total de operaciones exentas", "totalExenta", as::dollars},
    {"Total de operaciones gravadas", "totalGravada", as::dollars},
    {"Total de exportaciones", "exportacion", as::dollars},
    {"Total de compras a sujetos excluidos", "totalCompraExcluidos", as::dollars, kIfNotZero},
    {"Total de operaciones", "totalCompra", as::dollars},
    {"Suma de operaciones", "subTotalVentas", as::dollars},
    {"(–) Descuento global a ventas no sujetas", "descuNoSuj", as::dollars, kIfNotZero},
    {"(–) Descuento global a ventas exentas", "descuExenta", as::dollars, kIfNotZero},
    {"(–) Descuento global a ventas gravadas", "descuGravada", as::dollars, kIfNotZero},
    {"(–) Descuento global", "descu", as::dollars, kIfNotZero},
    {"Valor de las operaciones a liquidar", "valorOperaciones", as::dollars},
    {"(–) Valores no sujetos a percepción", "montoSinPercepcion", as::dollars, kIfNotZero},
    {"Sub-total", "subTotal", as::dollars},
    {"Seguro", "seguro", as::dollars},
    {"Flete", "flete", as::dollars},
    {"Seguro", "totalSeguro", as::dollars, kIfNotZero},
    {"Flete", "totalFlete", as::dollars, kIfNotZero},
});

inline constexpr auto kTotalsAfterTaxes = std::to_array<Field>({
    {"Monto total de la operación", "montoTotalOperacion", as::dollars},
    {"IVA percibido", "ivaPerci", as::dollars, kIfNotZero},
    {"(–) IVA retenido", "ivaRete", as::dollars, kIfNotZero},
    {"(–) Retención de renta", "reteRenta", as::dollars, kIfNotZero},
    {"Cargos y abonos no gravados", "totalNoGravado", as::dollars, kIfNotZero},
    {"(–) IVA percibido (2%)", "ivaPercibido", as::dollars},
    {"(–) Comisión", "comision", as::dollars},
    {"(–) IVA de la comisión", "ivaComision", as::dollars},
    {"(+) Valores no sujetos a percepción", "montoSinPercepcion", as::dollars, kIfNotZero},
    {"Total monto sujeto a retención", "totalSujetoRetencion", as::dollars},
    {"Total IVA retenido", "totalIvaRetenido", as::dollars},
    {"Valor líquido a pagar", "liquidoApagar", as::dollars},
    {"Total de la donación", "valorTotal", as::dollars},
    {"Total", "total", as::dollars},
    {"Total a pagar", "totalPagar", as::dollars},
});

// The rest of the summary: its amounts are informative, and add to no total.
inline constexpr auto kRemarks = std::to_array<Field>({
    {"Valor en letras", "totalLetras"},
    {"Condición de la operación", "condicionOperacion", as::name<kPaymentConditions>},
    {"N.º de pago electrónico", "numPagoElectronico"},
    {"Total de descuentos", "totalDescu", as::dollars, kIfNotZero},
    {"Porcentaje de descuento", "porcentajeDescuento", as::percent, kIfNotZero},
    {"IVA de las operaciones a liquidar", "iva", as::dollars},
    {"Monto sujeto a percepción sin IVA", "montoSujetoPercepcion", as::dollars},
    {"Porcentaje de comisión", "porcentComision", as::percent},
    {"IVA 13% (informativo)", "totalIva", as::dollars, kIfNotZero},
    {"Transferencias no onerosas", "totalNoOnerosas", as::dollars, kIfNotZero},
    {"Saldo a favor", "saldoFavor", as::dollars, kIfNotZero},
    {"Código de retención", "codigoRetencionMH", as::name<kVatWithholdings>},
    {"INCOTERMS", "descIncoterms"},
    {"Observaciones", "observaciones"},
});

}  // namespace sudte::fiscal::print::sections
