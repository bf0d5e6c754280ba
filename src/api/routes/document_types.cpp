// What a client, such as the console, needs to know of each type, so that it tests no code.
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "base/enum_names.hpp"
#include "fiscal/entry_form.hpp"
#include "fiscal/refund.hpp"
#include "fiscal/types.hpp"

namespace sudte::api {
namespace {

Json type_view(const fiscal::DocumentType& type) {
  constexpr auto kRoleName = enum_names<fiscal::BookRole::Kind>("other", "sale", "adjustment", "purchase");
  constexpr auto kVatName = enum_names<fiscal::Vat>("included", "added", "export", "excluded", "withheld");
  const fiscal::Abilities& abilities = type.abilities;
  const fiscal::DocumentType* refund = fiscal::refund_type(type);
  Json related;
  for (const fiscal::DocumentType* other : fiscal::current_types()) {
    if (abilities.relating.lists(other->code)) related.push_back(other->code);
  }
  return Json::object({{"code", type.code},
                       {"name", type.name},
                       {"short_name", type.name_in_lists()},
                       {"version", type.version},
                       {"role", kRoleName(type.role.kind)},
                       {"subtracts", type.role.subtracts},
                       {"vat", kVatName(type.vat)},
                       {"numbered", abilities.numbered},
                       {"allows_contingency", abilities.allows_contingency},
                       {"takes_replacement", abilities.takes_replacement},
                       {"refund_type", refund ? Json(refund->code) : Json()},
                       {"requires_customer", fiscal::requires_customer(type)},
                       {"related_types", std::move(related)},
                       {"form", fiscal::entry_form(type)},
                       {"blank_sale", type.writer->blank_sale}});
}

Task<Answer> list_document_types(Call& /*call*/) {
  Json::Array types;
  for (const fiscal::DocumentType* type : fiscal::current_types()) types.push_back(type_view(*type));
  co_return list_response(std::move(types), false);
}

}  // namespace

Routes document_type_routes() { return {Route::get("/v1/document-types", list_document_types)}; }

}  // namespace sudte::api
