#include "sheets/cells/dates.hpp"

#include <algorithm>
#include <array>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "sheets/cells/words.hpp"

namespace sudte::sheets {
namespace {

using std::chrono::days;
using std::chrono::seconds;
using std::chrono::sys_days;

struct WrittenDate {
  std::optional<Date> date;
  std::optional<Date> month_first;  // The other reading, if there is one.
  seconds time{};
};

std::optional<Date> date_of(std::string_view year, std::string_view month, std::string_view day) {
  const auto two_digits = [](std::string_view part) { return concat(part.size() == 1 ? "0" : "", part); };
  return parse_date(concat(year.size() == 2 ? "20" : "", year, "-", two_digits(month), "-", two_digits(day)));
}

// Empty unless the word is a month's name, or its beginning.
std::string month_named(std::string_view word) {
  constexpr auto kMonths = std::to_array<std::string_view>(
      {" enero january", " febrero february", " marzo march", " abril april", " mayo", " junio june", " julio july",
       " agosto august", " septiembre setiembre september", " octubre october", " noviembre november",
       " diciembre december"});
  for (size_t at = 0; at < kMonths.size() && word.size() >= 3; ++at) {
    if (kMonths.at(at).find(concat(" ", word)) != std::string_view::npos) return std::to_string(at + 1);
  }
  return {};
}

// 14:30, 14:30:05 or 2:30 p. m.
std::optional<seconds> time_of(std::string_view text) {
  const size_t digits_end = std::min(text.find_first_not_of("0123456789:"), text.size());
  const std::string half = key_of(text.substr(digits_end));
  const bool is_afternoon = half == "pm";
  const bool has_half = is_afternoon || half == "am";
  if (!has_half && !half.empty()) return std::nullopt;
  std::vector<std::string> words = words_in(text.substr(0, digits_end));
  if (words.size() == 2) words.emplace_back("0");
  const auto part = [&](size_t at) { return parse_integer(words[at]).value_or(60); };
  if (words.size() != 3 || part(0) > (has_half ? 12 : 23) || part(1) > 59 || part(2) > 59) return std::nullopt;
  return seconds((has_half ? part(0) % 12 + (is_afternoon ? 12 : 0) : part(0)) * 3600 + part(1) * 60 + part(2));
}

WrittenDate day_of(std::vector<std::string> words) {
  std::erase_if(words, [](const std::string& word) { return word == "de" || word == "del"; });
  if (words.size() == 4 && !all_digits(words[0])) words.erase(words.begin());  // The day of the week.
  if (words.size() == 1 && words[0].size() == 8)
    return {date_of(words[0].substr(0, 4), words[0].substr(4, 2), words[0].substr(6))};
  if (words.size() != 3) return {};
  if (const std::string month = month_named(words[0]); !month.empty()) return {date_of(words[2], month, words[1])};
  const std::string month = month_named(words[1]);
  if (words[0].size() == 4) return {date_of(words[0], month.empty() ? words[1] : month, words[2])};
  if (!month.empty()) return {date_of(words[2], month, words[0])};
  return {date_of(words[2], words[1], words[0]), date_of(words[2], words[0], words[1])};
}

WrittenDate written_date(std::string_view text) {
  constexpr size_t kLongestDate = 80;
  if (text.size() > kLongestDate) return {};
  const size_t colon = text.find(':');
  if (colon == std::string_view::npos) return day_of(words_in(text));
  const size_t space = text.find_last_of(" T", colon);
  const auto time = space == std::string_view::npos ? std::nullopt : time_of(text.substr(space + 1));
  if (!time) return {};
  WrittenDate written = day_of(words_in(text.substr(0, space)));
  written.time = *time;
  return written;
}

// Days since the spreadsheet's epoch, if they fall in about this century.
std::optional<WrittenDate> serial_date(std::string_view text, const Habits& habits) {
  using namespace std::chrono_literals;
  const auto serial = Decimal::parse(text);
  if (!serial || *serial < Decimal(35'000) || *serial > Decimal(73'000)) return std::nullopt;
  const seconds elapsed(serial->times(Decimal(86'400), 0).cents() / 100);
  const auto whole_days = std::chrono::floor<days>(elapsed);
  const sys_days epoch = habits.counts_days_from_1904 ? 1904y / 1 / 1 : 1899y / 12 / 30;
  return WrittenDate{.date = epoch + whole_days, .time = elapsed - whole_days};
}

// A spreadsheet in English saves 5 December as 12/05. Sales are recent, so that reading is then the nearer one.
bool may_be_month_first(const WrittenDate& written, const Habits& habits) {
  if (!written.month_first || written.month_first == written.date) return false;
  if (!written.date || habits.has_month_first) return true;
  const auto is_within = [&](Date date, int most_days) {
    const days age = sys_days(habits.today) - sys_days(date);
    return age >= days(-5) && age <= days(most_days);
  };
  const auto is_nearer = [&](int near, int far) {
    return is_within(*written.month_first, near) && !is_within(*written.date, far);
  };
  return !habits.has_day_first && (is_nearer(31, 31) || is_nearer(62, 124));
}

}  // namespace

Readable<std::string> date_in(const Cell& cell, const Habits& habits) {
  if (const auto moment = parse_rfc3339(cell.text)) return rfc3339(*moment);
  const WrittenDate written = serial_date(cell.text, habits).value_or(written_date(cell.text));
  if (may_be_month_first(written, habits)) {
    return fail(concat(cited(cell.text), " parece tener el mes antes del día. Escríbala año-mes-día: ",
                       date_text(*written.month_first), written.date ? " o " + date_text(*written.date) : "", "."));
  }
  if (!written.date) return fail(cited(cell.text) + " no es una fecha como 25/12/2026 o 2026-12-25.");
  return written.time == seconds() ? date_text(*written.date) : rfc3339(local_midnight(*written.date) + written.time);
}

void learn_from_date(const Cell& cell, Habits& habits) {
  const WrittenDate written = written_date(cell.text);
  habits.has_month_first |= written.month_first && !written.date;
  // A month's name or a leading year says nothing of the order.
  const std::vector<std::string> words = written.date ? words_in(cell.text) : std::vector<std::string>();
  habits.has_day_first |= words.size() >= 3 && words[0].size() == 2 && all_digits(words[1]) && !written.month_first;
}

}  // namespace sudte::sheets
