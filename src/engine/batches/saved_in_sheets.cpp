#include "engine/batches/saved_in_sheets.hpp"

#include <algorithm>
#include <map>

#include "engine/saved/directory.hpp"
#include "fiscal/saved/expansion.hpp"
#include "fiscal/types.hpp"
#include "sheets/cells/words.hpp"

namespace sudte::engine {
namespace {

// A name alone is no proof, so it serves only where the sale could not be issued otherwise.
std::vector<Saved> customers_named(store::Connection& db, store::ScopeId scope, const Json& sale) {
  const Saved given{.kind = SavedKind::kCustomer, .members = sale["customer"]};
  const fiscal::DocumentType* type = fiscal::find_current(sale["type"].text());
  std::vector<Saved> found;
  if (!given.number().empty()) {
    found = store::saved_with_number(db, scope, given.kind, given.number());
  } else if (!given.name().empty() && type != nullptr && fiscal::requires_customer(*type)) {
    found = store::saved_with_name(db, scope, given.kind, given.name());
  }
  for (const std::string_view member : {"name", "trade_name"}) {
    const std::string wanted = store::saved_name_key(given.members[member].text());
    if (found.size() < 2 || (wanted.empty() && given.name().empty())) continue;
    std::vector<Saved> alike = found;
    std::erase_if(alike,
                  [&](const Saved& each) { return store::saved_name_key(each.members[member].text()) != wanted; });
    if (!alike.empty()) found = std::move(alike);
  }
  return found;
}

}  // namespace

Refusable<Json> with_saved_of_sheet(store::Connection& db, store::ScopeId scope, Json sale) {
  std::map<std::string, Json> members;
  const auto id_of = [&](const Saved& saved) {
    return members.try_emplace(saved.id.text(), saved.members).first->first;
  };
  const std::vector<Saved> customers = customers_named(db, scope, sale);
  if (customers.size() > 1) {
    return invalid("/customer/document_number",
                   "Varios clientes guardados coinciden. Escriba también su nombre y su nombre comercial, tal como "
                   "están guardados.");
  }
  if (!customers.empty()) sale.add("customer_id", id_of(customers.front()));

  fiscal::Faults faults;
  Json::Array items = sale["items"].elements();
  for (Json& item : items) {
    const std::string code = item["code"].text();
    const std::vector<Saved> products = store::saved_with_number(db, scope, SavedKind::kProduct, code);
    if (!products.empty()) {
      item.erase("code");  // The saved one has its zeros.
      item.add("product_id", id_of(products.front()));
    } else if (!code.empty() && !item.find("description") && !item.find("unit_price")) {
      faults.push_back({"/items/" + std::to_string(&item - items.data()) + "/code",
                        "Ningún producto guardado tiene este código. Guárdelo, o escriba su descripción y su precio."});
    }
  }
  if (!faults.empty()) return invalid(std::move(faults));
  sale.set("items", std::move(items));
  auto whole = fiscal::with_saved(sale, [&](SavedKind, const std::string& id) { return members.at(id); });
  if (!whole) return invalid(std::move(whole.error()));
  return std::move(*whole);
}

std::string contradicted_customer(store::Connection& db, store::ScopeId scope, const Json& sale) {
  constexpr size_t kShortestWord = 4;  // Any two companies share "S.A. de C.V.".
  const std::vector<std::string> given = sheets::words_in(sale["customer"]["name"].text());
  const std::vector<Saved> found = given.empty() ? std::vector<Saved>() : customers_named(db, scope, sale);
  if (found.size() != 1) return {};
  for (const std::string_view member : {"name", "trade_name"}) {
    const std::vector<std::string> saved = sheets::words_in(found.front().members[member].text());
    const auto is_shared = [&](const std::string& word) {
      return word.size() >= kShortestWord && std::ranges::count(saved, word) > 0;
    };
    if (saved == given || std::ranges::any_of(given, is_shared)) return {};
  }
  return found.front().name();
}

}  // namespace sudte::engine
