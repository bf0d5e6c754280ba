#include "base/time.hpp"

#include <algorithm>
#include <array>
#include <ctime>

#include "base/text.hpp"

namespace sudte {
namespace {

constexpr std::chrono::hours kLocalOffset{-6};

std::optional<int> digits_at(std::string_view text, size_t position, size_t count, int most) {
  if (text.size() < position + count || !all_digits(text.substr(position, count))) return std::nullopt;
  const auto number = static_cast<int>(*parse_integer(text.substr(position, count)));
  return number <= most ? std::optional(number) : std::nullopt;
}

std::optional<std::chrono::minutes> parse_offset(std::string_view text) {
  if (text == "Z" || text == "z") return std::chrono::minutes(0);
  const bool with_colon = text.size() == 6 && text[3] == ':';
  if ((!with_colon && text.size() != 5) || (text[0] != '+' && text[0] != '-')) return std::nullopt;
  const auto hours = digits_at(text, 1, 2, 23);
  const auto minutes = digits_at(text, text.size() - 2, 2, 59);
  if (!hours || !minutes) return std::nullopt;
  const std::chrono::minutes offset(*hours * 60 + *minutes);
  return text[0] == '-' ? -offset : offset;
}

}  // namespace

Instant SystemClock::now() const { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }

Date local_date(Instant instant) { return std::chrono::floor<std::chrono::days>(instant + kLocalOffset); }
int local_year(Instant instant) { return static_cast<int>(local_date(instant).year()); }
Instant local_midnight(Date date) { return std::chrono::sys_days(date) - kLocalOffset; }

std::string date_text(Date date) {
  return concat(zero_padded(static_cast<int>(date.year()), 4), "-", zero_padded(static_cast<unsigned>(date.month()), 2),
                "-", zero_padded(static_cast<unsigned>(date.day()), 2));
}

std::string month_text(Date date) { return date_text(date).substr(0, 7); }

std::string local_date_text(Instant instant) { return date_text(local_date(instant)); }

std::string local_time_text(Instant instant) {
  const std::chrono::hh_mm_ss time(instant - local_midnight(local_date(instant)));
  return concat(zero_padded(time.hours().count(), 2), ":", zero_padded(time.minutes().count(), 2), ":",
                zero_padded(time.seconds().count(), 2));
}

std::string rfc3339(Instant instant) {
  return concat(local_date_text(instant), "T", local_time_text(instant), "-06:00");
}

std::string http_date(Instant instant) {
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(instant).time_since_epoch().count();
  std::tm utc{};
  gmtime_r(&seconds, &utc);
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", &utc)};
}

std::optional<Date> parse_date(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
  const auto year = digits_at(text, 0, 4, 9999);
  const auto month = digits_at(text, 5, 2, 12);
  const auto day = digits_at(text, 8, 2, 31);
  if (!year || !month || !day) return std::nullopt;
  const Date date = std::chrono::year(*year) / *month / *day;
  return date.ok() ? std::optional(date) : std::nullopt;
}

std::optional<std::chrono::year_month> parse_month(std::string_view text) {
  std::string plain(trimmed(text));
  std::ranges::replace(plain, '/', '-');
  std::vector<std::string_view> parts = split(plain, '-');
  if (parts.size() != 2) return std::nullopt;
  if (parts[1].size() == 4) std::swap(parts[0], parts[1]);
  if (parts[0].size() != 4) return std::nullopt;
  const auto first = parse_date(concat(parts[0], parts[1].size() == 1 ? "-0" : "-", parts[1], "-01"));
  return first ? std::optional(first->year() / first->month()) : std::nullopt;
}

std::optional<Instant> parse_http_date(const std::string& text) {
  std::tm parts{};
  if (!strptime(text.c_str(), "%a, %d %b %Y %H:%M:%S GMT", &parts)) return std::nullopt;
  return Instant(std::chrono::seconds(timegm(&parts)));
}

std::optional<Instant> parse_rfc3339(std::string_view text) {
  if (text.size() < 20 || std::string_view("Tt ").find(text[10]) == std::string_view::npos) return std::nullopt;
  const auto date = parse_date(text.substr(0, 10));
  const auto hours = digits_at(text, 11, 2, 23);
  const auto minutes = digits_at(text, 14, 2, 59);
  const auto seconds = digits_at(text, 17, 2, 59);
  if (!date || !hours || !minutes || !seconds || text[13] != ':' || text[16] != ':') return std::nullopt;

  text.remove_prefix(19);
  Duration fraction{0};
  if (text.starts_with('.')) {
    const size_t end = text.find_first_not_of("0123456789", 1);
    if (end == 1 || end == std::string_view::npos) return std::nullopt;
    fraction = Duration(*digits_at(concat(text.substr(1, end - 1), "00"), 0, 3, 999));
    text.remove_prefix(end);
  }
  const auto offset = parse_offset(text);
  if (!offset) return std::nullopt;
  return std::chrono::sys_days(*date) + std::chrono::seconds(*hours * 3600 + *minutes * 60 + *seconds) + fraction -
         *offset;
}

}  // namespace sudte
