#include "fiscal/saved/expansion.hpp"

#include <algorithm>

#include "fiscal/layout/sections.hpp"
#include "fiscal/reader.hpp"
#include "fiscal/types.hpp"

namespace sudte::fiscal {
namespace {

constexpr size_t kMostItems = 2000;

// Null after a fault, or if the field is absent.
Json saved_members(const Field& id, SavedKind kind, const FindSaved& find) {
  const std::string text = id.text(100);
  if (text.empty()) return {};
  auto members = find(kind, text);
  if (!members) id.fault(std::move(members.error()));
  return std::move(members).value_or(Json());
}

// An address abroad is of no use at home, nor the other way round.
Json customer_for(const DocumentType& type, Json customer) {
  const Shape* section = type.reader.layout.find(layout::customer_section(type.reader.layout));
  const bool is_abroad = section != nullptr && section->has("complemento");
  const Json& address = customer["address"];
  if (is_abroad != address["department"].is_null()) {
    customer.erase("address");
  } else if (is_abroad && !address.is_null()) {
    customer.set("address", Json::object({{"street", address["street"]}}));
  }
  return customer;
}

// Lines that are not priced, as a donation's, have no place for taxes.
Json product_for(const DocumentType& type, Json product) {
  if (!type.writer->members_of) return product;
  for (const std::string_view name : {"price_includes_vat", "tax_status", "taxes"}) product.erase(name);
  return product;
}

Json expanded_item(const Field& field, const DocumentType& type, const FindSaved& find) {
  Json item = field.json();
  if (!item.find("product_id")) return item;
  item.erase("product_id");
  Json product = saved_members(field["product_id"], SavedKind::kProduct, find);
  if (product.is_null()) return item;
  // A price of the caller's own is in the terms of its sale.
  if (field["unit_price"].present()) product.erase("price_includes_vat");
  return overridden(product_for(type, std::move(product)), item, Blanks::kKeep);
}

}  // namespace

bool names_saved(const Json& sale) {
  return sale.find("customer_id") != nullptr || std::ranges::any_of(sale["items"].elements(), [](const Json& item) {
           return item.find("product_id") != nullptr;
         });
}

Checked<Json> with_saved(const Json& sale, const FindSaved& find, const TypeCode& usual_type) {
  FaultLog log;
  const Field root(sale, {}, log);
  Json whole = sale;
  whole.erase("customer_id");
  const DocumentType* type = find_current(root["type"].present() ? root["type"].muted().code(2) : usual_type.text());
  // Reading the sale will name these faults.
  if (!type || sale["items"].elements().size() > kMostItems) return whole;

  if (Json customer = saved_members(root["customer_id"], SavedKind::kCustomer, find); !customer.is_null()) {
    const Json given = root["customer"].present() ? sale["customer"] : Json::object();
    whole.set("customer", overridden(customer_for(*type, std::move(customer)), given, Blanks::kKeep));
  }
  Json::Array items;
  while (items.size() < sale["items"].elements().size())
    items.push_back(expanded_item(root["items"].at(items.size()), *type, find));
  if (!items.empty()) whole.set("items", std::move(items));
  return log.verdict(std::move(whole));
}

}  // namespace sudte::fiscal
