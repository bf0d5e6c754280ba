#include "base/json.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte {
namespace {

template <class T, class Variant>
const T& held_or_empty(const Variant& value) {
  static const T empty;
  const T* held = std::get_if<T>(&value);
  return held ? *held : empty;
}

}  // namespace

Json::Json() = default;
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json::Json(std::nullptr_t) {}
Json::Json(Number number) : value_(std::move(number)) {}
Json::Json(Decimal number) : value_(Number{number.text()}) {}
Json::Json(std::string text) : value_(std::move(text)) {}
Json::Json(std::string_view text) : value_(std::in_place_type<std::string>, text) {}
Json::Json(const char* text) : value_(std::in_place_type<std::string>, text) {}
Json::Json(Array elements) : value_(std::move(elements)) {}
Json::Json(Object members) : value_(std::move(members)) {}
Json::Json(const std::vector<std::string>& texts) : value_(Array(texts.begin(), texts.end())) {}

Json Json::object(Entries entries) {
  Json made;
  made.add(entries);
  return made;
}

Json Json::or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

bool Json::is_true() const { return is_bool() && std::get<bool>(value_); }

const std::string& Json::text() const {
  return is_number() ? std::get<Number>(value_).text : held_or_empty<std::string>(value_);
}

Decimal Json::decimal() const { return Decimal::parse(text()).value_or(Decimal()); }
int64_t Json::integer() const { return parse_integer(text()).value_or(0); }
const Json::Array& Json::elements() const { return held_or_empty<Array>(value_); }
const Json::Object& Json::members() const { return held_or_empty<Object>(value_); }

const Json* Json::find(std::string_view name) const {
  const Object& all = members();
  const auto found = std::ranges::find(all, name, &Member::first);
  return found == all.end() ? nullptr : &found->second;
}

const Json& Json::operator[](std::string_view name) const {
  static const Json null;
  const Json* found = find(name);
  return found ? *found : null;
}

template <class Container>
Container& Json::become() {
  if (is_null()) value_.emplace<Container>();
  return std::get<Container>(value_);
}

void Json::add(std::string_view name, Json value) { become<Object>().emplace_back(name, std::move(value)); }

void Json::add(Entries entries) {
  auto& all = become<Object>();
  all.reserve(all.size() + entries.size());
  for (const Entry& entry : entries) all.emplace_back(entry.name, std::move(entry.value));
}

void Json::set(std::string_view name, Json value) {
  auto& all = become<Object>();
  const auto found = std::ranges::find(all, name, &Member::first);
  if (found == all.end()) {
    all.emplace_back(name, std::move(value));
  } else {
    found->second = std::move(value);
  }
}

void Json::erase(std::string_view name) {
  std::erase_if(become<Object>(), [&](const Member& member) { return member.first == name; });
}

void Json::push_back(Json element) { become<Array>().push_back(std::move(element)); }

bool Json::operator==(const Json& other) const { return value_ == other.value_; }

}  // namespace sudte
