#include "reports/pdf/forms.hpp"

#include <algorithm>
#include <array>

#include "fiscal/dte.hpp"

namespace sudte::reports {
namespace {

using fiscal::Catalog;

constexpr FormColumn amount_column(std::string_view label, std::string_view member, Shown shown = Shown::kAlways) {
  return {Role::kAmount, {label, member, as::amount, shown}};
}

constexpr FormColumn kItem{Role::kIndex, {"N.º", "numItem"}};
constexpr FormColumn kQuantity{Role::kQuantity, {"Cantidad", "cantidad", as::quantity}};
constexpr FormColumn kUnit{Role::kUnit, {"Unidad", "uniMedida", as::name<Catalog::kUnits>}};
constexpr FormColumn kDescription{Role::kDescription, {"Descripción", "descripcion"}};
constexpr FormColumn kDate{Role::kLabel, {"Fecha", "fechaEmision"}};
constexpr FormColumn kPrice{Role::kPrice, {"Precio unitario", "precioUni", as::amount}};
constexpr FormColumn kDiscount = amount_column("Descuento", "montoDescu");
constexpr FormColumn kCharge = amount_column("Cargos y abonos", "noGravado", Shown::kIfNotZero);
constexpr FormColumn kNotSubject = amount_column("Ventas no sujetas", "ventaNoSuj");
constexpr FormColumn kExempt = amount_column("Ventas exentas", "ventaExenta");
constexpr FormColumn kTaxed = amount_column("Ventas gravadas", "ventaGravada");

constexpr std::array kSaleColumns{kItem,
                                  kQuantity,
                                  kUnit,
                                  kDescription,
                                  kPrice,
                                  kDiscount,
                                  kCharge,
                                  kNotSubject,
                                  kExempt,
                                  kTaxed,
                                  amount_column("Compras", "compra", Shown::kIfNotZero)};
constexpr std::array kExportColumns{kItem, kQuantity, kUnit, kDescription, kPrice, kDiscount, kCharge, kTaxed};
constexpr std::array kPurchaseColumns{
    kItem, kQuantity, kUnit, kDescription, kPrice, kDiscount, amount_column("Compras", "compra")};

constexpr auto kWithholdingColumns = std::to_array<FormColumn>({
    kItem,
    {Role::kLabel, {"Tipo de documento", "tipoDte", as::document_type}},
    kDate,
    kDescription,
    {Role::kLabel, {"Retención", "codigoRetencionMH", as::name<Catalog::kVatWithholdings>}},
    amount_column("Monto sujeto a retención", "montoSujetoGrav"),
    amount_column("IVA retenido", "ivaRetenido"),
});

constexpr auto kSettlementColumns = std::to_array<FormColumn>({
    kItem,
    kDate,
    {Role::kDescription, {"Documento liquidado", "tipoDte", as::document_type}},
    kNotSubject,
    kExempt,
    kTaxed,
    amount_column("Exportaciones", "exportaciones"),
    amount_column("IVA", "ivaItem"),
});

constexpr auto kDonationColumns = std::to_array<FormColumn>({
    kItem,
    {Role::kLabel, {"Tipo de donación", "tipoDonacion", as::name<Catalog::kDonationKinds>}},
    kQuantity,
    kUnit,
    kDescription,
    {Role::kPrice, {"Valor unitario", "valorUni", as::amount}},
    amount_column("Depreciación", "tipoDepreciacion"),
    amount_column("Valor donado", "valor"),
});

constexpr auto kSpecialOperationColumns = std::to_array<FormColumn>({
    kItem,
    {Role::kLabel, {"Tipo de documento", "tipoDocumento", as::document_type}},
    kDate,
    kQuantity,
    kDescription,
    kPrice,
    kNotSubject,
    kExempt,
    kTaxed,
});

constexpr auto kSettledPeriod = std::to_array<Field>({
    {"Inicio del período", "periodoLiquidacionFechaInicio"},
    {"Fin del período", "periodoLiquidacionFechaFin"},
    {"Código de liquidación", "codLiquidacion"},
    {"Cantidad de documentos", "cantidadDoc"},
    {"Valores no sujetos a percepción", "descripSinPercepcion"},
});

constexpr auto kSettledBy = std::to_array<Field>({
    {"Nombre", "nombEntrega"},
    {"Documento", "docuEntrega"},
    {"Código de empleado", "codEmpleado"},
});

constexpr auto kSettlementSections = std::to_array<FormSection>({
    {"Liquidación", "cuerpoDocumento", kSettledPeriod},
    {"Responsable de la liquidación", "extension", kSettledBy},
});

constexpr auto kInvalidatedDocument = std::to_array<Field>({
    {"Tipo de documento", "tipoDte", as::document_type},
    {"Código de generación", "codigoGeneracion"},
    {"Número de control", "numeroControl"},
    {"Sello de recepción", "selloRecibido"},
    {"Fecha de generación", "fecEmi"},
    {"Documento que lo reemplaza", "codigoGeneracionR", as::text, Shown::kAlways},
});

constexpr auto kInvalidationReason = std::to_array<Field>({
    {"Tipo de invalidación", "tipoAnulacion", as::name<Catalog::kInvalidationReasons>},
    {"Motivo", "motivoAnulacion"},
    {"Responsable", "nombreResponsable"},
    {"Documento del responsable", "numDocResponsable",
     [](const Source& source) { return as::identity_with("tipDocResponsable", source); }},
    {"Solicitante", "nombreSolicita"},
    {"Documento del solicitante", "numDocSolicita",
     [](const Source& source) { return as::identity_with("tipDocSolicita", source); }},
});

constexpr auto kInvalidationSections = std::to_array<FormSection>({
    {"Documento invalidado", "documento", kInvalidatedDocument},
    {"Motivo de la invalidación", "motivo", kInvalidationReason},
});

constexpr PrintedForm kInvalidationForm{.own_sections = kInvalidationSections};

constexpr auto kPrintedForms = std::to_array<PrintedForm>({
    {.type = "01", .columns = kSaleColumns},
    {.type = "03", .columns = kSaleColumns},
    {.type = "04", .columns = kSaleColumns},
    {.type = "05", .columns = kSaleColumns},
    {.type = "06", .columns = kSaleColumns},
    {.type = "07", .columns = kWithholdingColumns, .issuer_title = "Emisor (agente de retención)"},
    {.type = "08", .columns = kSettlementColumns, .receiver_title = "Receptor (mandante)"},
    {.type = "09", .own_sections = kSettlementSections, .receiver_title = "Receptor (afiliado)"},
    {.type = "11", .columns = kExportColumns},
    {.type = "14", .columns = kPurchaseColumns, .receiver_title = "Sujeto excluido"},
    {.type = "15", .columns = kDonationColumns, .issuer_title = "Donatario", .receiver_title = "Donante"},
    {.type = "17", .columns = kSpecialOperationColumns},
    {.type = "18", .columns = kSaleColumns},
});

}  // namespace

const PrintedForm* printed_form_of(const Json& dte) {
  if (dte["motivo"].find("tipoAnulacion")) return &kInvalidationForm;
  const auto* const form = std::ranges::find(kPrintedForms, fiscal::type_of(dte), &PrintedForm::type);
  return form == kPrintedForms.end() ? nullptr : form;
}

}  // namespace sudte::reports
