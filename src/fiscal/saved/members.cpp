#include "fiscal/saved/members.hpp"

#include <array>
#include <utility>

#include "fiscal/input/item_taxes.hpp"
#include "fiscal/input/items.hpp"
#include "fiscal/input/values.hpp"

namespace sudte::fiscal {
namespace {

// One abroad is its street alone. The municipality is left out, since it follows from the district.
Json saved_address(const Field& field, bool may_be_abroad, const Catalogs& catalogs) {
  if (!field.says_something() && !field["department"].present()) return {};
  Address address;
  if (may_be_abroad && !field["department"].present() && !field["district"].present()) {
    Reader reader(field);
    address.street = reader.required("street").text(200);
    for (const std::string_view name : {"department", "municipality", "district"}) reader.optional(name);
    reader.finish();
  } else {
    address = read_address(field, kAddressMembers, catalogs);
  }
  return Json::object({{"department", Json::or_null(address.department)},
                       {"district", Json::or_null(address.district)},
                       {"street", address.street}});
}

Json saved_customer(Reader& reader, const Catalogs& catalogs) {
  const auto code = [&](std::string_view name, Catalog catalog) {
    return Json::or_null(read_code(reader.optional(name), catalogs, catalog));
  };
  const std::string name = reader.required("name").text(250);
  const Field type = reader.optional("document_type");
  const IdentityDocument document = read_identity(type, reader.optional("document_number"), catalogs);
  const Json country = code("country", Catalog::kCountries);
  const bool may_be_abroad = !country.is_null() && country.text() != kElSalvador;
  return Json::object({{"name", name},
                       {"trade_name", Json::or_null(reader.optional("trade_name").text(150))},
                       // A guess is not kept: 9 digits are a DUI in one document, and a NIT in another.
                       {"document_type", type.present() ? Json::or_null(document.type) : Json()},
                       {"document_number", Json::or_null(document.number)},
                       {"nrc", Json::or_null(read_nrc(reader.optional("nrc")))},
                       {"activity_code", code("activity_code", Catalog::kActivities)},
                       {"activity", Json::or_null(reader.optional("activity").text(5, 150))},
                       {"address", saved_address(reader.optional("address"), may_be_abroad, catalogs)},
                       {"phone", Json::or_null(read_phone(reader.optional("phone")))},
                       {"email", Json::or_null(read_email(reader.optional("email")))},
                       {"country", country},
                       {"person_type", code("person_type", Catalog::kPersonTypes)},
                       {"tax_domicile", code("tax_domicile", Catalog::kTaxDomiciles)},
                       {"establishment_type", code("establishment_type", Catalog::kEstablishmentTypes)}});
}

// They are checked on a line of one unit.
Json saved_taxes(const Field& field, Line line, const Catalogs& catalogs) {
  const std::vector<Line> tax_lines = read_item_taxes(field, Vat::kAdded, catalogs, line);
  Json::Array taxes;
  for (const LineTax& entry : line.taxes) {
    taxes.push_back(entry.amount ? Json::object({{"code", entry.tax.code()}, {"amount", entry.amount->text()}})
                                 : Json(entry.tax.code()));
  }
  for (const Line& tax : tax_lines)
    taxes.push_back(Json::object({{"code", tax.own_tax}, {"amount", tax.price.text()}}));
  return taxes;
}

Json saved_product(Reader& reader, const Catalogs& catalogs) {
  constexpr std::array<std::string_view, 3> kKindNames{"goods", "service", "both"};
  const std::string description = reader.required("description").text(1500);
  const Decimal price = read_amount(reader.required("unit_price"));
  const TaxStatus status = read_tax_status(reader.optional("tax_status"));
  const ItemKind kind = read_item_kind(reader.optional("kind")).value_or(kGoods);
  const auto unit = read_numeric_code(reader.optional("unit"), catalogs, Catalog::kUnits);
  return Json::object(
      {{"description", description},
       {"unit_price", price == price.rounded(2) ? price.fixed(2) : price.text()},
       {"price_includes_vat", reader.optional("price_includes_vat").boolean()},
       {"code", Json::or_null(reader.optional("code").text(25))},
       {"tax_status", kTaxStatusName(status)},
       {"kind", kKindNames.at(static_cast<size_t>(kind) - 1)},
       {"unit", unit ? Json(std::to_string(*unit)) : Json()},
       {"taxes", saved_taxes(reader.optional("taxes"), {.unit = unit.value_or(kEach), .status = status}, catalogs)}});
}

bool is_blank_value(const Json& value) {
  FaultLog unused;
  return !Field(value, {}, unused).present();
}

}  // namespace

Checked<Json> read_saved(SavedKind kind, const Json& given, const Catalogs& catalogs) {
  FaultLog log;
  Reader reader(given, log);
  Json members = kind == SavedKind::kCustomer ? saved_customer(reader, catalogs) : saved_product(reader, catalogs);
  reader.finish();
  return log.verdict(std::move(members));
}

Json overridden(const Json& saved, const Json& given, Blanks blanks) {
  constexpr auto kDependents = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"document_number", "document_type"}, {"activity_code", "activity"}, {"department", "district"}});
  if (!saved.is_object() || !given.is_object()) return given;
  const auto changes = [&](const Json& value) { return blanks == Blanks::kClear || !is_blank_value(value); };
  Json::Object kept = saved.members();
  for (const auto& [name, dependent] : kDependents) {
    const Json* value = given.find(name);
    const auto digits = [](const Json& code) { return without_separators(code.text()); };
    if (value == nullptr || !changes(*value) || digits(*value) == digits(saved[name])) continue;
    std::erase_if(kept, [&, dropped = dependent](const Json::Member& member) { return member.first == dropped; });
  }
  Json whole(std::move(kept));
  for (const auto& [name, value] : given.members()) {
    if (!saved.find(name)) {
      whole.add(name, value);
    } else if (changes(value)) {
      whole.set(name, overridden(saved[name], value, blanks));
    }
  }
  return whole;
}

}  // namespace sudte::fiscal
