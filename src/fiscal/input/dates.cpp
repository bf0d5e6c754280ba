#include "fiscal/input/dates.hpp"

namespace sudte::fiscal {
namespace {

void check_day(const Field& field, Date day, Instant now) {
  if (day.year() < std::chrono::year(2000)) field.fault("Hacienda no admite fechas anteriores al año 2000.");
  if (day > local_date(now + std::chrono::days(5)))
    field.fault("Hacienda no admite fechas más de 5 días en el futuro.");
}

}  // namespace

std::optional<Instant> read_issue_time(const Field& field, Instant now) {
  const auto moment = field.instant();
  if (!moment) return std::nullopt;
  const Date day = local_date(*moment);
  const Date today = local_date(now);
  check_day(field, day, now);
  if (*moment > now + std::chrono::minutes(30) && day.month() != today.month()) {
    field.fault("Hacienda solo admite una fecha del mes siguiente con 30 minutos de adelanto como máximo.");
  }
  return std::chrono::floor<std::chrono::seconds>(*moment);
}

std::optional<Date> read_document_date(const Field& field, Instant now) {
  const auto day = field.date();
  if (day) check_day(field, *day, now);
  return day;
}

}  // namespace sudte::fiscal
