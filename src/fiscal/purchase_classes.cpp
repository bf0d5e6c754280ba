#include "fiscal/purchase_classes.hpp"

#include <algorithm>

namespace sudte::fiscal {
namespace {

constexpr int kInAnotherAnnex = 8;
constexpr int kNotForIncomeTax = 9;
constexpr int kCostClass = 1;
constexpr int kExpenseClass = 2;
constexpr int kIndustrySector = 1;

void check_classes(const Field& field, const PurchaseClasses& classes) {
  const auto allow = [&](size_t at, int first, int last, std::string_view detail) {
    const int code = classes.at(at);
    if ((code < first || code > last) && code != kInAnotherAnnex) field.at(at).fault(std::string(detail));
  };
  const auto [operation, classification, sector, cost_type] = classes;
  if (const auto nines = std::ranges::count(classes, kNotForIncomeTax); nines > 0) {
    if (nines < std::ssize(classes)) field.fault("El código 9 va en las cuatro posiciones, o en ninguna.");
    return;
  }
  allow(0, 1, 4, "El tipo de operación es 1 (gravada), 2 (no gravada), 3 (no constituye renta) o 4 (mixta).");
  allow(1, kCostClass, kExpenseClass, "La clasificación es 1 (costo) o 2 (gasto).");
  allow(2, 1, 4, "El sector es 1 (industria), 2 (comercio), 3 (agropecuario) o 4 (servicios).");
  if (classification == kExpenseClass) {
    allow(3, 1, 3, "Un gasto es 1 (de venta), 2 (de administración) o 3 (financiero).");
  } else if (classification == kCostClass) {
    allow(3, 4, sector == kIndustrySector ? 7 : 5,
          "Un costo es 4 (importado) o 5 (interno); solo en la industria, también 6 (indirecto) o 7 (mano de obra).");
  }
}

}  // namespace

std::optional<PurchaseClasses> read_purchase_classes(const Field& field) {
  if (!field.present()) return std::nullopt;
  PurchaseClasses classes{};
  if (field.json().elements().size() != classes.size()) {
    field.fault("Debe ser una lista de cuatro códigos, como [1, 1, 2, 5]: operación, clasificación, sector y tipo.");
    return std::nullopt;
  }
  for (size_t at = 0; at < classes.size(); ++at) {
    classes.at(at) = static_cast<int>(field.at(at).require().integer(1, kNotForIncomeTax).value_or(0));
  }
  check_classes(field, classes);
  return field.log().has_fault_in(field.pointer()) ? std::nullopt : std::optional(classes);
}

}  // namespace sudte::fiscal
