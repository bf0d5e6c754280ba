// Saved customers and products.
#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "api/sheet_template.hpp"
#include "engine/documents/view.hpp"
#include "engine/saved/loading.hpp"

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

Task<Answer> show_load(Task<engine::Refusable<engine::LoadReport>> load) {
  auto report = co_await load;
  if (!report) co_return fail(std::move(report.error()));
  co_return json_response(Json::object({{"created", report->created},
                                        {"updated", report->updated},
                                        {"unchanged", report->unchanged},
                                        {"warnings", fiscal::to_json(report->warnings).elements()}}));
}

template <SavedKind kKind>
Task<Answer> post_load(Call& call) {
  return show_load(engine::load_sheet(call.engine, call.claim, kKind, call.request.body, false));
}

template <SavedKind kKind>
Task<Answer> resume_load(Call& call, const std::string& /*subject*/) {
  return show_load(engine::load_sheet(call.engine, call.claim, kKind, call.request.body, true));
}

template <SavedKind kKind>
Task<Answer> post_load_preview(Call& call) {
  return show_load(engine::preview_load(call.engine, call.tenant(), kKind, call.request.body));
}

template <SavedKind kKind>
Task<Answer> get_saved_template(Call& call) {
  return template_of(call, engine::layout_of(kKind));
}

struct SavedPaths {
  std::string_view all;
  std::string_view empty_sheet;
  std::string_view load;
  std::string_view load_preview;
  std::string_view one;
};

template <SavedKind kKind>
Routes routes_of_kind(const SavedPaths& paths) {
  return {Route::post(paths.all, post_saved<kKind>, show_saved<kKind, 201>),
          Route::get(paths.all, list_saved<kKind>),
          Route::get(paths.empty_sheet, get_saved_template<kKind>),
          Route::file_post(paths.load, post_load<kKind>, resume_load<kKind>),
          Route::file_post(paths.load_preview, post_load_preview<kKind>, nullptr),
          Route::get(paths.one, get_saved<kKind>),
          Route::post(paths.one, post_saved_change<kKind>, show_saved<kKind, 200>),
          Route::remove(paths.one, remove_saved<kKind>)};
}

}  // namespace

Routes saved_routes() {
  Routes routes = routes_of_kind<SavedKind::kCustomer>({"/v1/customers", "/v1/customers/template", "/v1/customers/load",
                                                        "/v1/customers/load/preview", "/v1/customers/{id}"});
  const Routes products = routes_of_kind<SavedKind::kProduct>(
      {"/v1/products", "/v1/products/template", "/v1/products/load", "/v1/products/load/preview", "/v1/products/{id}"});
  routes.insert(routes.end(), products.begin(), products.end());
  return routes;
}

}  // namespace sudte::api
