#pragma once

#include <array>

#include "fiscal/print/form.hpp"

// The parts of a print form that several types share.
namespace sudte::fiscal::print {

constexpr FormColumn amount_column(std::string_view label, std::string_view member, Shown shown = Shown::kAlways) {
  return {Role::kAmount, {label, member, as::amount, shown}};
}

inline constexpr FormColumn kItem{Role::kIndex, {"N.º", "numItem"}};
inline constexpr FormColumn kQuantity{Role::kQuantity, {"Cantidad", "cantidad", as::quantity}};
inline constexpr FormColumn kUnit{Role::kUnit, {"Unidad", "uniMedida", as::name<Catalog::kUnits>}};
inline constexpr FormColumn kDescription{Role::kDescription, {"Descripción", "descripcion"}};
inline constexpr FormColumn kDate{Role::kLabel, {"Fecha", "fechaEmision"}};
inline constexpr FormColumn kPrice{Role::kPrice, {"Precio unitario", "precioUni", as::amount}};
inline constexpr FormColumn kDiscount = amount_column("Descuento", "montoDescu");
inline constexpr FormColumn kCharge = amount_column("Cargos y abonos", "noGravado", Shown::kIfNotZero);
inline constexpr FormColumn kNotSubject = amount_column("Ventas no sujetas", "ventaNoSuj");
inline constexpr FormColumn kExempt = amount_column("Ventas exentas", "ventaExenta");
inline constexpr FormColumn kTaxed = amount_column("Ventas gravadas", "ventaGravada");
inline constexpr FormColumn kPurchased = amount_column("Compras", "compra", Shown::kIfNotZero);

inline constexpr std::array kSaleColumns{kItem,   kQuantity,   kUnit,   kDescription, kPrice,    kDiscount,
                                         kCharge, kNotSubject, kExempt, kTaxed,       kPurchased};

inline constexpr auto kOldExtensionFields = std::to_array<Field>({
    {"Entrega", "nombEntrega"},
    {"Documento de quien entrega", "docuEntrega"},
    {"Recibe", "nombRecibe"},
    {"Documento de quien recibe", "docuRecibe"},
    {"Placa del vehículo", "placaVehiculo"},
    {"Observaciones", "observaciones"},
});

// Most types had it before Normativa 2.0.
inline constexpr auto kOldExtension = std::to_array<FormSection>({{"Extensión", "extension", kOldExtensionFields}});

}  // namespace sudte::fiscal::print
