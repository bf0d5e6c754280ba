#include "fiscal/layout/shape.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sudte::fiscal {
namespace {

Json conform_number(const Field& field, const Shape& shape) {
  const Decimal number = read_amount(field, shape.sign);
  if (number != number.rounded(shape.places)) {
    field.fault(concat("Admite como máximo ", std::to_string(shape.places), " decimales."));
  }
  if (shape.max > 0 && number > Decimal(static_cast<int64_t>(shape.max))) {
    field.fault(concat("No puede ser mayor que ", std::to_string(shape.max), "."));
  }
  return number;
}

Json conform_tax_codes(const Field& field, const Catalogs& catalogs) {
  Json codes;
  for (const Field& element : field.elements(catalogs.rows(Catalog::kTaxes).size())) {
    Json code = read_code(element, catalogs, Catalog::kTaxes);
    if (std::ranges::count(codes.elements(), code) > 0) element.fault("El tributo está repetido.");
    codes.push_back(std::move(code));
  }
  return codes;
}

Json conform_object(const Field& field, const Shape& shape, const Catalogs& catalogs, Naming naming) {
  Reader reader(field);
  Json made = Json::object();
  for (const Shape& member : shape.members) {
    const std::string_view name = naming ? naming(member.name) : member.name;
    const Field given = member.nullable ? reader.optional(name) : reader.required(name);
    made.add(member.name, member.kind == Shape::Kind::kIdentityNumber
                              ? Json::or_null(read_identity_number(given, made["tipoDocumento"].text()))
                              : conform(given, member, catalogs, naming));
  }
  reader.finish();
  return made;
}

Json conform_list(const Field& field, const Shape& shape, const Catalogs& catalogs, Naming naming) {
  Json made;
  for (const Field& element : field.elements(shape.max)) {
    made.push_back(conform_object(element, shape, catalogs, naming));
  }
  return made;
}

Json conform_value(const Field& field, const Shape& shape, const Catalogs& catalogs, Naming naming) {
  using enum Shape::Kind;
  switch (shape.kind) {
    case kText: return field.text(shape.min, shape.max);
    case kNumber: return conform_number(field, shape);
    case kInteger: return field.integer(static_cast<int64_t>(shape.min), static_cast<int64_t>(shape.max));
    case kDate: {
      const auto date = field.date();
      return date ? Json(date_text(*date)) : Json();
    }
    case kCode: return read_code(field, catalogs, shape.catalog);
    case kNumericCode: return read_numeric_code(field, catalogs, shape.catalog);
    case kTaxCodes: return conform_tax_codes(field, catalogs);
    case kNit: return read_nit(field);
    case kNrc: return read_nrc(field);
    case kEmail: return read_email(field);
    case kIdentityNumber: return read_identity_number(field, {});
    case kUntypedIdentity: return read_untyped_identity(field, shape.max);
    case kDocumentNumber: return read_document_number(field);
    case kGenerationCode: return read_generation_code(field);
    case kAddress: return address_json(read_address(field, kMhAddressMembers, catalogs), kMhAddressMembers);
    case kObject: return conform_object(field, shape, catalogs, naming);
    case kList: return conform_list(field, shape, catalogs, naming);
  }
  invariant_failed("Shape::Kind out of range");
}

}  // namespace

const Shape* Shape::find(std::string_view member) const {
  const auto found = std::ranges::find(members, member, &Shape::name);
  return found == members.end() ? nullptr : &*found;
}

const Shape& Shape::operator[](std::string_view member) const {
  const Shape* found = find(member);
  invariant(found != nullptr, "the layout has no such member");
  return *found;
}

Shape Shape::where(std::string_view names, const Shape& rule) const {
  const std::vector<std::string_view> changed = split(names, ' ');
  Shape copy = *this;
  for (Shape& member : copy.members) {
    if (std::ranges::count(changed, member.name) == 0) continue;
    Shape replacement = rule;
    replacement.name = member.name;
    replacement.nullable = member.nullable;
    member = std::move(replacement);
  }
  return copy;
}

Shape Shape::with(Shape member) const {
  Shape copy = *this;
  const auto found = std::ranges::find(copy.members, member.name, &Shape::name);
  (found == copy.members.end() ? copy.members.emplace_back() : *found) = std::move(member);
  return copy;
}

Shape Shape::without(std::string_view names) const {
  Shape copy = *this;
  for (const std::string_view gone : split(names, ' ')) {
    const size_t erased = std::erase_if(copy.members, [&](const Shape& member) { return member.name == gone; });
    invariant(erased == 1, "the layout has no such member");
  }
  return copy;
}

Json pick(const Shape& object, Json::Entries values) {
  Json::Object picked;
  picked.reserve(object.members.size());
  for (const Shape& member : object.members) {
    const auto* const found = std::ranges::find(values, member.name, &Json::Entry::name);
    picked.emplace_back(member.name, found == values.end() ? Json() : std::move(found->value));
  }
  return picked;
}

Json conform(const Field& field, const Shape& shape, const Catalogs& catalogs, Naming naming) {
  if (!field.present()) return {};
  const bool has_members = shape.kind == Shape::Kind::kObject || shape.kind == Shape::Kind::kAddress;
  if (!has_members || !shape.nullable || field.says_something()) return conform_value(field, shape, catalogs, naming);
  conform_value(field.muted(), shape, catalogs, naming);
  return {};
}

}  // namespace sudte::fiscal
