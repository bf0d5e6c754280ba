#include "fiscal/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "fiscal/edit_distance.hpp"

namespace sudte::fiscal {
namespace {

const Json& null_json() {
  static const Json null;
  return null;
}

// What is pasted from a web page or a spreadsheet often comes between no-break spaces.
std::string_view unpadded(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\u00A0";
  text = trimmed(text);
  while (text.starts_with(kNoBreakSpace)) text = trimmed(text.substr(kNoBreakSpace.size()));
  while (text.ends_with(kNoBreakSpace)) text = trimmed(text.substr(0, text.size() - kNoBreakSpace.size()));
  return text;
}

bool is_absent(const Json& value) { return value.is_null() || (value.is_string() && unpadded(value.text()).empty()); }

bool says_nothing(const Json& value) {
  if (value.is_bool()) return !value.is_true();
  if (value.is_array()) return value.elements().empty();
  if (value.is_object()) return std::ranges::all_of(value.members(), says_nothing, &Json::Member::second);
  return is_absent(value) || Decimal::parse(value.text()) == Decimal();
}

bool is_unprintable(unsigned char c) { return (c < 0x20 && c != '\t' && c != '\n' && c != '\r') || c == 0x7F; }

std::string member_pointer(std::string_view parent, std::string_view name) {
  const auto is_special = [](char c) { return c == '~' || c == '/'; };
  if (std::ranges::none_of(name, is_special)) return concat(parent, "/", name);
  std::string pointer = concat(parent, "/");
  for (const char c : name) {
    if (is_special(c)) {
      pointer += c == '~' ? "~0" : "~1";
    } else {
      pointer += c;
    }
  }
  return pointer;
}

// Empty when nothing is near. One name inside the other counts as near: "price" suggests "unit_price".
std::string_view nearest_name(std::string_view unknown, const std::vector<std::string_view>& known) {
  constexpr size_t kLongestName = 64;
  if (unknown.size() > kLongestName) return {};
  const std::string typed = lower_case(unknown);
  std::string_view nearest;
  size_t least = kLongestName;
  for (const std::string_view name : known) {
    const std::string candidate = lower_case(name);
    const size_t distance = edit_distance(typed, candidate);
    const bool nested =
        typed.size() > 3 && (candidate.find(typed) != std::string::npos || typed.find(candidate) != std::string::npos);
    if (distance < least && (nested || distance <= std::max<size_t>(2, name.size() / 3))) {
      nearest = name;
      least = distance;
    }
  }
  return nearest;
}

std::optional<Date> date_from_parts(std::string_view year, std::string_view month, std::string_view day) {
  const auto two_digits = [](std::string_view part) { return concat(part.size() == 1 ? "0" : "", part); };
  return parse_date(concat(year, "-", two_digits(month), "-", two_digits(day)));
}

}  // namespace

Field::Field(const Json& value, std::string pointer, FaultLog& log)
    : value_(&value), pointer_(std::move(pointer)), log_(&log), present_(!is_absent(value)) {}

bool Field::says_something() const { return !says_nothing(*value_); }

const Field& Field::require() const {
  if (!present_) fault("Falta este dato, que es obligatorio.");
  if (value_->is_array() && value_->elements().empty()) fault("No puede ser una lista vacía.");
  return *this;
}

Field Field::operator[](std::string_view name) const {
  Field member = part((*value_)[name], pointer());
  member.member_ = name;
  return member;
}

std::string Field::pointer() const { return member_ ? member_pointer(pointer_, *member_) : pointer_; }

Field Field::at(size_t index) const {
  const Json::Array& all = value_->elements();
  return part(index < all.size() ? all[index] : null_json(), concat(pointer(), "/", std::to_string(index)));
}

Field Field::part(const Json& value, std::string pointer) const {
  Field made(value, std::move(pointer), *log_);
  made.muted_ = muted_;
  return made;
}

Field Field::muted() const {
  Field copy = *this;
  copy.muted_ = true;
  return copy;
}

void Field::fault(std::string detail) const {
  if (!muted_) log_->add(pointer(), std::move(detail));
}

std::string_view Field::token() const { return unpadded(value_->text()); }

std::string Field::checked_text(std::string_view text, size_t min_length, size_t max_length) const {
  if (!present_) return {};
  const size_t length = character_count(text);
  if (!value_->is_string() && !value_->is_number()) {
    fault("Debe ser un texto.");
  } else if (length > max_length) {
    fault(
        concat("Admite como máximo ", std::to_string(max_length), " caracteres y tiene ", std::to_string(length), "."));
  } else if (length < min_length) {
    fault(concat("Debe tener al menos ", std::to_string(min_length), " caracteres."));
  } else if (std::ranges::any_of(text, is_unprintable)) {
    fault("Contiene un carácter de control.");
  } else {
    return std::string(text);
  }
  return {};
}

std::string Field::text(size_t min_length, size_t max_length) const {
  return checked_text(token(), min_length, max_length);
}

std::string Field::verbatim(size_t max_length) const { return checked_text(value_->text(), 1, max_length); }

std::string Field::code(size_t width) const {
  constexpr size_t kLongestCode = 40;
  std::string code = upper_case(text(kLongestCode));
  // A float column writes 59 as 59.0.
  if (code.ends_with(".0")) code.resize(code.size() - 2);
  const auto number = all_digits(code) ? parse_integer(code) : std::nullopt;
  return number ? zero_padded(static_cast<uint64_t>(*number), width) : code;
}

std::optional<Decimal> Field::decimal() const {
  if (!present_) return std::nullopt;
  const auto number = Decimal::parse(token());
  if (number) return *number;
  if (number.error() == Decimal::ParseError::kTooLarge) {
    fault("El número es demasiado grande.");
  } else if (token().find(',') != std::string_view::npos) {
    fault("No admite la coma: use punto decimal y ningún separador de miles, como en 1234.56.");
  } else {
    fault("Debe ser un número sin símbolos ni espacios, como 1234.56.");
  }
  return std::nullopt;
}

std::optional<int64_t> Field::integer(int64_t min, int64_t max) const {
  const auto number = decimal();
  if (!number) return std::nullopt;
  const auto whole = parse_integer(number->text());
  if (whole && *whole >= min && *whole <= max) return whole;
  fault(concat("Debe ser un número entero de ", std::to_string(min), " a ", std::to_string(max), "."));
  return std::nullopt;
}

std::optional<bool> Field::boolean() const {
  if (!present_) return std::nullopt;
  if (value_->is_bool()) return value_->is_true();
  const std::string word = lower_case(token());
  if (word == "true" || word == "1") return true;
  if (word == "false" || word == "0") return false;
  fault("Debe ser true o false.");
  return std::nullopt;
}

std::optional<Date> Field::date() const {
  if (!present_) return std::nullopt;
  if (const auto moment = parse_rfc3339(token())) return local_date(*moment);
  std::string spelling(token().substr(0, 11));
  std::ranges::replace_if(spelling, [](char c) { return c == '/' || c == '.'; }, '-');
  const std::vector<std::string_view> parts = split(spelling, '-');
  if (parts.size() == 3) {
    if (const auto iso = date_from_parts(parts[0], parts[1], parts[2])) return iso;
    const auto day_first = date_from_parts(parts[2], parts[1], parts[0]);
    const auto month_first = date_from_parts(parts[2], parts[0], parts[1]);
    if (day_first && (!month_first || month_first == day_first)) return day_first;
    if (day_first) fault("La fecha es ambigua, porque el día puede leerse como mes: escríbala AAAA-MM-DD.");
  }
  fault("Debe ser una fecha válida, escrita AAAA-MM-DD.");
  return std::nullopt;
}

std::optional<Instant> Field::instant() const {
  if (!present_) return std::nullopt;
  const auto moment = parse_rfc3339(token());
  if (!moment) fault("Debe ser una fecha y hora válida con su zona horaria, como 2026-12-25T10:15:30-06:00.");
  return moment;
}

std::vector<Field> Field::elements(size_t max_count) const {
  std::vector<Field> fields;
  const size_t count = value_->elements().size();
  if (present_ && !value_->is_array()) {
    fault("Debe ser una lista, entre corchetes.");
  } else if (count > max_count) {
    fault(concat("Admite como máximo ", std::to_string(max_count), " elementos y tiene ", std::to_string(count), "."));
  } else {
    fields.reserve(count);
    for (size_t index = 0; index < count; ++index) {
      Field element = at(index);
      if (element.present()) {
        fields.push_back(std::move(element));
      } else {
        element.fault("La lista no admite elementos vacíos.");
      }
    }
  }
  return fields;
}

std::string Field::choice_name() const {
  std::string name = lower_case(token());
  std::ranges::replace_if(name, [](char c) { return c == '-' || c == ' '; }, '_');
  return name;
}

Reader::Reader(Field object) : object_(std::move(object)) {
  constexpr size_t kUsualMembers = 32;
  known_.reserve(kUsualMembers);
  if (object_.present() && !object_.json().is_object()) object_.fault("Debe ser un objeto, entre llaves.");
}

Field Reader::optional(std::string_view name) {
  known_.push_back(name);
  return object_[name];
}

Field Reader::required(std::string_view name) {
  Field member = optional(name);
  // What is not an object has its own fault, which says enough.
  if (!object_.present() || object_.json().is_object()) member.require();
  return member;
}

bool Reader::knows(std::string_view name) const { return std::ranges::find(known_, name) != known_.end(); }

void Reader::refuse(std::span<const std::string_view> names, std::string_view detail) {
  for (const auto& [name, value] : object_.json().members()) {
    if (knows(name) || std::ranges::find(names, name) == names.end()) continue;
    known_.emplace_back(name);
    if (!says_nothing(value)) object_[name].fault(std::string(detail));
  }
}

void Reader::finish() const {
  constexpr size_t kMostMembersTried = 2 * FaultLog::kMaxFaults;
  FaultLog& log = object_.log();
  size_t tried = 0;
  for (const auto& [name, value] : object_.json().members()) {
    if (knows(name)) continue;
    if (!log.takes_unknown_members() || ++tried > kMostMembersTried) return;
    const std::string_view nearest = nearest_name(name, known_);
    std::string hint =
        concat("Se admiten: ", joined(std::vector<std::string>(known_.begin(), known_.end()), ", "), ".");
    if (known_.empty()) hint = "Aquí no se admite ninguno.";
    if (!nearest.empty()) hint = concat("¿Quiso decir «", nearest, "»?");
    log.add_unknown_member(member_pointer(object_.pointer(), name), "Campo desconocido. " + hint);
  }
}

}  // namespace sudte::fiscal
