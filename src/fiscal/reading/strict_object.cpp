#include "fiscal/reading/strict_object.hpp"

#include "base/text.hpp"

namespace sudte::fiscal {

StrictObject StrictObject::object(std::string_view name) const {
  const Json& found = non_null(name);
  return part(found, found.is_null() ? nullptr : shape_->find(name), concat(pointer_, "/", name));
}

std::vector<StrictObject> StrictObject::list(std::string_view name) const {
  const Json& found = non_null(name);
  if (!found.is_null() && !found.is_array()) note_fault(name);
  std::vector<StrictObject> objects;
  objects.reserve(found.elements().size());
  for (const Json& element : found.elements()) {
    objects.push_back(
        part(element, shape_->find(name), concat(pointer_, "/", name, "/", std::to_string(objects.size()))));
  }
  return objects;
}

const Json& StrictObject::value(std::string_view name) const {
  static const Json nothing;
  if (!has(name)) return nothing;
  const Json* found = json_->find(name);
  if (!found) note_fault(name);
  return found ? *found : nothing;
}

std::optional<Decimal> StrictObject::optional_amount(std::string_view name) const {
  const Json& found = non_null(name);
  if (found.is_null()) return std::nullopt;
  const auto number = Decimal::parse(found.text());
  if (!number || !found.is_number()) note_fault(name);
  return number.value_or(Decimal());
}

void StrictObject::require_every_amount() const {
  if (!exists()) return;
  for (const Shape& member : shape_->members) {
    if (member.kind == Shape::Kind::kNumber) value(member.name);
    if (member.kind == Shape::Kind::kObject) object(member.name).require_every_amount();
    if (member.kind != Shape::Kind::kList) continue;
    for (const StrictObject& element : list(member.name)) element.require_every_amount();
  }
}

StrictObject StrictObject::part(const Json& json, const Shape* shape, std::string pointer) const {
  StrictObject inner = *this;
  inner.json_ = &json;
  inner.shape_ = shape;
  inner.pointer_ = std::move(pointer);
  return inner;
}

const Json& StrictObject::non_null(std::string_view name) const {
  const Json& found = value(name);
  if (found.is_null() && has(name) && !(*shape_)[name].nullable) note_fault(name);
  return found;
}

void StrictObject::note_fault(std::string_view name) const {
  if (fault_->empty()) *fault_ = concat(pointer_, "/", name);
}

}  // namespace sudte::fiscal
