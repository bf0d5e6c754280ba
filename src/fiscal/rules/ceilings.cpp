#include "fiscal/rules/ceilings.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "fiscal/dte.hpp"
#include "fiscal/figures/basket.hpp"
#include "fiscal/forms/form.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

struct Ceiling {
  std::string_view label;
  std::string_view column;    // In the lines of the adjustment.
  std::string_view total;     // In the summary of the original,
  std::string_view discount;  // less this.
  std::string_view member;    // What the caller must change.
  bool is_withholding = false;
};

constexpr auto kCeilings = std::to_array<Ceiling>({
    {"ventas gravadas", "ventaGravada", "totalGravada", "descuGravada", "/items"},
    {"ventas exentas", "ventaExenta", "totalExenta", "descuExenta", "/items"},
    {"ventas no sujetas", "ventaNoSuj", "totalNoSuj", "descuNoSuj", "/items"},
    {"compras", "compra", "totalCompra", "descu", "/items"},
    {"seguro", "seguro", "seguro", "", "/export/insurance"},
    {"flete", "flete", "flete", "", "/export/freight"},
    {"IVA retenido", "ivaRete", "ivaRete", "", "/vat_withholding", true},
    {"renta retenida", "reteRenta", "reteRenta", "", "/income_withholding", true},
});

Decimal taken_by(const Json& adjustment, std::string_view code, std::string_view column) {
  Decimal sum;
  for (const Json& line : adjustment["cuerpoDocumento"].elements()) {
    if (line["numeroDocumento"].text() == code || line["codigoGeneracion"].text() == code)
      sum += line[column].decimal();
  }
  return sum;
}

// Debit notes add to a sale, but MH does not let them raise its ceiling.
Decimal taken_before(const Original& original, std::string_view column) {
  Decimal sum;
  for (const Json& earlier : original.adjustments) {
    const DocumentType* type = find_type(type_of(earlier));
    if (type && type->form().relating.capped) sum += taken_by(earlier, generation_code_of(original.dte), column);
  }
  return sum;
}

Decimal limit_of(const Json& summary, const Ceiling& ceiling) {
  // A note on a comprobante de retención states the IVA in its taxed column.
  if (ceiling.column == "ventaGravada" && summary.find("totalIvaRetenido"))
    return summary["totalIvaRetenido"].decimal();
  return summary[ceiling.total].decimal() - summary[ceiling.discount].decimal();
}

}  // namespace

void check_ceilings(const Filing& filing, const Original& original, const Json& sections) {
  const Json& summary = summary_of(original.dte);
  const std::string& code = generation_code_of(original.dte);
  const auto exceed = [&](const Ceiling& ceiling, Decimal now, Decimal left) {
    const std::string_view total = sections["resumen"].find(ceiling.total) ? ceiling.total : "totalPagar";
    filing.fault(ceiling.member, concat("/dte/resumen/", total),
                 concat("Supera al documento relacionado ", code, " en ", ceiling.label, ": este ajusta ", dollars(now),
                        " y quedan ", dollars(std::max(left, Decimal())), "."));
  };

  Decimal unused;
  for (const Ceiling& ceiling : kCeilings) {
    const Decimal limit = limit_of(summary, ceiling);
    const Decimal before = taken_before(original, ceiling.column);
    const Decimal now = taken_by(sections, code, ceiling.column);
    const Decimal left = limit - (before + now).rounded(2);
    // Each partial adjustment rounds its own withholding, so the last may need MH's tolerance.
    const Decimal slack = ceiling.is_withholding && !limit.is_zero() ? kCent : Decimal();
    if (!now.is_zero() && left < -slack) exceed(ceiling, now, limit - before);
    if (!ceiling.is_withholding) unused += std::max(left, Decimal());
  }

  // Charges have no ceiling of their own, but cannot lift the whole above the original.
  const Decimal charges = taken_by(sections, code, "noGravado").rounded(2);
  const Decimal room = unused + std::max(summary["totalNoGravado"].decimal(), Decimal()) -
                       taken_before(original, "noGravado").rounded(2);
  if (charges > std::max(room, Decimal())) exceed({"cargos", "", "totalNoGravado", "", "/charges"}, charges, room);
}

}  // namespace sudte::fiscal
