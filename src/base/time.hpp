#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// "Local" always means El Salvador, UTC-6 all year, whatever the host's zone.
namespace sudte {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;
using Date = std::chrono::year_month_day;

// Safe to call from any thread.
class Clock {
 public:
  virtual ~Clock() = default;
  virtual Instant now() const = 0;
};

class SystemClock final : public Clock {
 public:
  Instant now() const override;
};

Date local_date(Instant instant);
int local_year(Instant instant);
Instant local_midnight(Date date);

std::string date_text(Date date);              // 2026-12-25
std::string month_text(Date date);             // 2026-12
std::string local_date_text(Instant instant);  // 2026-12-25
std::string local_time_text(Instant instant);  // 10:15:30
std::string rfc3339(Instant instant);          // 2026-12-25T10:15:30-06:00
std::string http_date(Instant instant);        // Fri, 25 Dec 2026 16:15:30 GMT

std::optional<Date> parse_date(std::string_view text);
// 2026-12, 2026/12, 12-2026 or 12/2026.
std::optional<std::chrono::year_month> parse_month(std::string_view text);
std::optional<Instant> parse_http_date(const std::string& text);
// Needs an offset or Z. A space may stand for the T, and the offset may lack its colon.
std::optional<Instant> parse_rfc3339(std::string_view text);

}  // namespace sudte
