#include "simulator/order.hpp"

#include <utility>
#include <vector>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "simulator/document_types.hpp"

namespace sudte::simulator {

Order Order::from_body(std::string_view body) {
  auto parsed = Json::parse(trimmed(body).empty() ? "{}" : body);
  if (parsed && parsed->is_object()) return Order(std::move(*parsed));
  Order unread(Json::object());
  unread.complain(parsed ? "the body must be a JSON object"
                         : concat("the body is not valid JSON: see line ", std::to_string(parsed.error().line),
                                  ", column ", std::to_string(parsed.error().column)));
  return unread;
}

void Order::allow_only(std::initializer_list<std::string_view> names) {
  for (const auto& [name, value] : members_.members()) {
    if (is_one_of(name, names)) continue;
    const std::vector<std::string> known(names.begin(), names.end());
    complain(concat("unknown member '", name, "': this takes ", known.empty() ? "none" : joined(known, ", ")));
  }
}

std::string Order::text(std::string_view name, std::optional<std::string_view> fallback) {
  if (!has(name)) {
    if (!fallback) complain(concat("'", name, "' is required"));
    return std::string(fallback.value_or(""));
  }
  const Json& value = members_[name];
  if (!value.is_string() && !value.is_number()) complain(concat("'", name, "' must be a string"));
  return value.text();
}

int64_t Order::integer(std::string_view name, int64_t least, int64_t most, int64_t fallback) {
  if (!has(name)) return fallback;
  const auto number = parse_integer(members_[name].text());
  if (number && *number >= least && *number <= most) return *number;
  complain(concat("'", name, "' must be a whole number from ", std::to_string(least), " to ", std::to_string(most)));
  return fallback;
}

Duration Order::seconds(std::string_view name) {
  constexpr Decimal kLongest(600);
  const auto seconds = Decimal::parse(members_[name].text());
  // Hundredths of ten times the seconds are milliseconds.
  if (seconds && !seconds->is_negative() && *seconds <= kLongest) return Duration(seconds->times(Decimal(10)).cents());
  complain(concat("'", name, "' must be a number from 0 to ", kLongest.text(), ", such as 0.2"));
  return {};
}

bool Order::flag(std::string_view name) {
  if (has(name) && !members_[name].is_bool()) complain(concat("'", name, "' must be true or false"));
  return members_[name].is_true();
}

void Order::complain(std::string message) {
  if (!complaint_) complaint_ = std::move(message);
}

Result<void> Order::outcome() const {
  if (complaint_) return failure(*complaint_);
  return {};
}

}  // namespace sudte::simulator
