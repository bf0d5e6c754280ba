#include "fiscal/importing/periods.hpp"

#include "base/text.hpp"
#include "fiscal/deadlines.hpp"
#include "fiscal/declared.hpp"

namespace sudte::fiscal {
namespace {

constexpr std::string_view kTooOldToClaim = "compra-fuera-de-plazo";
constexpr std::string_view kMonthWasClosed = "mes-ya-cerrado";
constexpr std::string_view kFutureDate = "fecha-futura";

std::string spanish_month(std::string_view month) { return concat(month.substr(5), "/", month.substr(0, 4)); }

}  // namespace

std::string read_period(const Field& field) {
  if (!field.present()) return {};
  const auto month = parse_month(field.token());
  if (!month) field.fault("Debe ser un mes, como 2026-12.");
  return month ? month_text(*month / 1) : "";
}

std::string last_period_of(const FoundDocument& document) {
  return month_text(
      months_after(local_date(document.issued_at), document.may_be_deferred ? kMonthsToClaimAPurchase : 0));
}

Placement place_in_period(const Claim& claim, std::string_view first_open_month, Date today) {
  const bool fits = first_open_month <= claim.last_period;
  Placement placement{std::string(fits ? first_open_month : claim.own_month)};
  if (!claim.is_declared) return placement;
  const bool has_grace = claim.last_period != claim.own_month;
  const Date last_day = last_day_to_file(parse_date(concat(claim.last_period, "-01")).value());
  if (has_grace && (!fits || today > last_day)) {
    placement.warnings.push_back(
        {std::string(kTooOldToClaim), "",
         concat("Llegó tarde: solo podía declararse hasta el período ", spanish_month(claim.last_period),
                ". Si no se declaró entonces, hay que modificar la declaración de ", spanish_month(placement.period),
                ".")});
  } else if (!fits) {
    placement.warnings.push_back({std::string(kMonthWasClosed), "",
                                  concat("Solo puede declararse en su propio mes, ", spanish_month(claim.own_month),
                                         ", que ya se cerró. Para incluirlo hay que modificar esa declaración.")});
  }
  return placement;
}

void doubt_date(Warnings& warnings, std::string_view issued_on, Date today) {
  if (issued_on <= date_text(today)) return;
  warnings.push_back({std::string(kFutureDate), "/identificacion/fecEmi",
                      concat("Su fecha, el ", issued_on.substr(8), "/", spanish_month(issued_on.substr(0, 7)),
                             ", es posterior al día en que se importó. Compruébela en la consulta de Hacienda.")});
}

void drop_doubts_about_period(Warnings& warnings) {
  std::erase_if(warnings, [](const Warning& each) {
    return each.code == kTooOldToClaim || each.code == kMonthWasClosed || each.code == kFutureDate;
  });
}

}  // namespace sudte::fiscal
