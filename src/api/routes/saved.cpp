// Saved customers and products.
#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/view.hpp"
#include "engine/saved/directory.hpp"

namespace sudte::api {
namespace {

using store::SavedId;
using store::SavedKind;

Json saved_view(const store::Saved& saved) {
  Json view = Json::object({{"id", saved.id}});
  for (const auto& [name, value] : saved.members.members()) view.add(name, value);
  view.add({{"created_at", rfc3339(saved.created_at)}, {"archived_at", engine::view_of(saved.archived_at)}});
  return view;
}

template <SavedKind kKind, int kStatus>
Task<Answer> show_saved(Call& call, const std::string& id) {
  const SavedId saved_id(id);
  auto saved = co_await engine::load_saved(call.engine, call.tenant(), kKind, saved_id);
  if (!saved) co_return fail(std::move(saved.error()));
  const Json view = saved_view(*saved);
  co_return kStatus == 200 ? json_response(view) : located(view, kStatus, concat(call.request.path, "/", id));
}

template <SavedKind kKind>
Task<Answer> get_saved(Call& call) {
  return show_saved<kKind, 200>(call, call.arguments.at(0));
}

template <SavedKind kKind>
Task<Answer> post_saved(Call& call) {
  auto saved = co_await engine::create_saved(call.engine, call.claim, kKind, call.body);
  co_return co_await then_show(call, saved, show_saved<kKind, 201>);
}

template <SavedKind kKind>
Task<Answer> post_saved_change(Call& call) {
  const auto id = call.id<SavedId>();
  auto saved = co_await engine::change_saved(call.engine, call.claim, kKind, id, call.body);
  co_return co_await then_show(call, saved, show_saved<kKind, 200>);
}

template <SavedKind kKind>
Task<Answer> remove_saved(Call& call) {
  const auto id = call.id<SavedId>();
  auto saved = co_await engine::archive_saved(call.engine, call.claim, kKind, id);
  if (!saved) co_return fail(std::move(saved.error()));
  co_return http::Response{.status = 204};
}

template <SavedKind kKind>
Task<Answer> list_saved(Call& call) {
  Query query(call);
  const store::PageRequest page = co_await query.page(store::Listed::kSaved);
  const store::SavedFilter filter{kKind, query.words(),
                                  query.optional(kKind == SavedKind::kCustomer ? "document_number" : "code").text(100),
                                  query.optional("archived").boolean().value_or(false)};
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));
  const auto found = co_await engine::list_saved(call.engine, call.tenant(), filter, page);
  co_return list_response(found, saved_view);
}

template <SavedKind kKind>
Routes saved_routes(std::string_view all, std::string_view one) {
  return {Route::post(all, post_saved<kKind>, show_saved<kKind, 201>), Route::get(all, list_saved<kKind>),
          Route::get(one, get_saved<kKind>), Route::post(one, post_saved_change<kKind>, show_saved<kKind, 200>),
          Route::remove(one, remove_saved<kKind>)};
}

}  // namespace

Routes customer_routes() { return saved_routes<SavedKind::kCustomer>("/v1/customers", "/v1/customers/{id}"); }
Routes product_routes() { return saved_routes<SavedKind::kProduct>("/v1/products", "/v1/products/{id}"); }

}  // namespace sudte::api
