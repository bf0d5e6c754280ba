#include "base/text.hpp"
#include "books/day.hpp"
#include "reports/slips/slip.hpp"

namespace sudte::reports {
namespace {

std::string signed_dollars(Decimal amount) { return concat(amount.is_negative() ? "-$" : "$", amount.abs().fixed(2)); }

void add_closing_count(Slip& slip, std::string_view name, const books::Count& count) {
  if (count.documents == 0) return;
  slip.add(Slip::Amount{concat(name, " (", std::to_string(count.documents), ")"), signed_dollars(count.total)});
}

void add_closing_section(Slip& slip, std::string title) {
  slip.add(Slip::Divider{});
  slip.add(Slip::Amount{std::move(title), "", Slip::Emphasis::kStrong});
}

void add_closing_types(Slip& slip, const std::map<TypeCode, books::Count>& types) {
  for (const auto& [type, count] : types) add_closing_count(slip, fiscal::current(type).name_in_lists(), count);
}

void add_closing_unsealed(Slip& slip, const books::Day& day) {
  add_closing_section(slip, day.unsealed() == 0 ? "Ningún documento espera su sello" : "Sin sello");
  add_closing_count(slip, "Pendientes, ya contados", day.pending);
  add_closing_count(slip, "Rechazados, fuera del total", day.rejected);
  for (const auto& [number, total] : day.first_unsealed)
    slip.add(Slip::Paragraph{"", concat(number, " ", signed_dollars(total))});
  if (const int64_t rest = day.unsealed() - std::ssize(day.first_unsealed); rest > 0) {
    slip.add(Slip::Paragraph{"", concat("Y ", std::to_string(rest), " más.")});
  }
}

}  // namespace

Slip closing_slip(const Closing& closing, const fiscal::Catalogs& catalogs) {
  using enum Slip::Emphasis;
  const books::Day& day = closing.day;
  Slip slip{"Cierre de caja " + day.date};
  slip.add(Slip::Centered{std::string(closing.business), kLarge});
  slip.add(Slip::Centered{"Cierre de caja", kStrong});
  slip.add(Slip::Centered{"No es un documento tributario"});
  if (closing.is_test) slip.add(Slip::Warning{"AMBIENTE DE PRUEBAS"});
  slip.add(Slip::Amount{"Día", day.date, kStrong});
  slip.add(Slip::Amount{"Establecimiento", day.establishment.empty() ? "Todos" : day.establishment});
  slip.add(Slip::Amount{"Punto de venta", day.point_of_sale.empty() ? "Todos" : day.point_of_sale});
  slip.add(Slip::Amount{"Impreso", concat(local_date_text(closing.now), " ", local_time_text(closing.now))});

  slip.add(Slip::Divider{});
  add_closing_types(slip, day.types);
  add_closing_count(slip, "Anulados o reemplazados", day.invalidations);
  slip.add(Slip::Amount{"Total del día", signed_dollars(day.total()), kLarge});
  if (!day.payments.empty()) add_closing_section(slip, "Por forma de pago");
  for (const auto& [code, amount] : day.payments) {
    slip.add(Slip::Amount{fiscal::payment_name(code, catalogs), signed_dollars(amount)});
  }
  if (!day.others.empty()) add_closing_section(slip, "Otros documentos, fuera del total");
  add_closing_types(slip, day.others);
  add_closing_unsealed(slip, day);

  for (const char* blank : {"Efectivo contado:", "Firma:"}) {
    slip.add(Slip::Divider{});
    slip.add(Slip::Amount{blank, "", kLarge});
  }
  return slip;
}

}  // namespace sudte::reports
