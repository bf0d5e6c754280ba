#include "fiscal/rules/ceilings.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

using Column = Decimal (*)(const LineFigures&);

struct Ceiling {
  std::string_view label;
  Column column = nullptr;                     // In the lines of an adjustment.
  Decimal (*limit)(const Figures&) = nullptr;  // In its original.
  std::string_view member;                     // What the caller must change,
  std::string_view total;                      // or in a `dte`, this member of its summary.
  bool is_withholding = false;
};

template <Decimal LineFigures::* kMember>
Decimal of_line(const LineFigures& line) {
  return line.*kMember;
}

template <Decimal Figures::* kMember>
Decimal of_original(const Figures& original) {
  return original.*kMember;
}

template <Decimal ByStatus::* kStatus>
Decimal sales_of_line(const LineFigures& line) {
  return line.sales.*kStatus;
}

template <Decimal ByStatus::* kStatus>
Decimal sales_of_original(const Figures& original) {
  // A note on a comprobante de retención states the IVA in its taxed column.
  if (kStatus == &ByStatus::taxed && original.vat == Vat::kWithheld) return original.total;
  return original.discounted_sales().*kStatus;
}

Decimal purchases_of_original(const Figures& original) { return original.purchases - original.purchase_discount; }

template <Decimal ByStatus::* kStatus>
constexpr Ceiling on_sales(std::string_view label, std::string_view total) {
  return {label, sales_of_line<kStatus>, sales_of_original<kStatus>, "/items", total};
}

constexpr auto kCeilings = std::to_array<Ceiling>({
    on_sales<&ByStatus::taxed>("ventas gravadas", "totalGravada"),
    on_sales<&ByStatus::exempt>("ventas exentas", "totalExenta"),
    on_sales<&ByStatus::not_subject>("ventas no sujetas", "totalNoSuj"),
    {"compras", of_line<&LineFigures::purchase>, purchases_of_original, "/items", "totalCompra"},
    {"seguro", of_line<&LineFigures::insurance>, of_original<&Figures::insurance>, "/export/insurance", "seguro"},
    {"flete", of_line<&LineFigures::freight>, of_original<&Figures::freight>, "/export/freight", "flete"},
    {"IVA retenido", of_line<&LineFigures::vat_withheld>, of_original<&Figures::vat_withheld>, "/vat_withholding",
     "ivaRete", true},
    {"renta retenida", of_line<&LineFigures::income_withheld>, of_original<&Figures::income_withheld>,
     "/income_withholding", "reteRenta", true},
});

constexpr Ceiling kCharges{"cargos", of_line<&LineFigures::charge>, of_original<&Figures::charges>, "/charges",
                           "totalNoGravado"};

Decimal taken_by(const std::vector<LineFigures>& lines, const Original& original, Column column) {
  Decimal sum;
  for (const LineFigures& line : lines) {
    if (line.reference == original.figures.generation_code.text()) sum += column(line);
  }
  return sum;
}

// Debit notes add to a sale, but MH does not let them raise its ceiling.
Decimal taken_before(const Original& original, Column column) {
  Decimal sum;
  for (const Adjustment& earlier : original.adjustments) {
    if (earlier.figures.type->abilities.relating.capped) sum += taken_by(earlier.figures.lines, original, column);
  }
  return sum;
}

}  // namespace

void check_ceilings(const SaleInput& input, const Original& original, const std::vector<LineFigures>& lines) {
  const auto exceed = [&](const Ceiling& ceiling, Decimal now, Decimal left) {
    const std::string_view total = input.layout()["resumen"].has(ceiling.total) ? ceiling.total : "totalPagar";
    input.fault(ceiling.member, concat("/dte/resumen/", total),
                concat("Supera al documento relacionado (`", original.figures.generation_code, "`) en ", ceiling.label,
                       ": este ajusta ", dollars(now), " y quedan ", dollars(std::max(left, Decimal())), "."));
  };

  Decimal unused;
  for (const Ceiling& ceiling : kCeilings) {
    const Decimal limit = ceiling.limit(original.figures);
    const Decimal before = taken_before(original, ceiling.column);
    const Decimal now = taken_by(lines, original, ceiling.column);
    const Decimal left = limit - (before + now).rounded(2);
    // Each partial adjustment rounds its own withholding, so the last may need MH's tolerance.
    const Decimal slack = ceiling.is_withholding && !limit.is_zero() ? kCent : Decimal();
    if (!now.is_zero() && left < -slack) exceed(ceiling, now, limit - before);
    if (!ceiling.is_withholding) unused += std::max(left, Decimal());
  }

  // Charges have no ceiling of their own, but cannot lift the whole above the original.
  const Decimal charges = taken_by(lines, original, kCharges.column).rounded(2);
  const Decimal room = unused + std::max(kCharges.limit(original.figures), Decimal()) -
                       taken_before(original, kCharges.column).rounded(2);
  if (charges > std::max(room, Decimal())) exceed(kCharges, charges, room);
}

}  // namespace sudte::fiscal
