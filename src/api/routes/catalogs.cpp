#include "api/query.hpp"
#include "api/responses.hpp"
#include "api/routes/routes.hpp"

namespace sudte::api {
namespace {

Task<Answer> list_catalogs(Call& call) {
  Json::Array names;
  for (const std::string& name : call.engine.catalogs.names()) names.push_back(Json::object({{"name", name}}));
  co_return list_response(std::move(names), false);
}

// A catalog comes whole unless `limit` says otherwise: a form needs every row, and the largest has under a thousand.
Task<Answer> get_catalog(Call& call) {
  const fiscal::Catalogs& catalogs = call.engine.catalogs;
  const auto name = catalogs.resolve(call.arguments.at(0));
  if (!name) {
    co_return engine::refuse(
        engine::Refusal::Kind::kNotFound,
        concat("Ese catálogo no existe. Los catálogos son: ", joined(catalogs.names(), ", "), "."));
  }
  Query query(call);
  const std::string words = query.optional("q").text(200);
  const std::string department = query.optional("department").code(2);
  const auto limit = query.optional("limit").integer(1, 10'000);
  if (auto read = query.finish(); !read) co_return fail(std::move(read.error()));

  Json::Array rows = catalogs.search(*name, words).elements();
  if (!department.empty()) std::erase_if(rows, [&](const Json& row) { return row["department"].text() != department; });
  const bool has_more = limit && std::ssize(rows) > *limit;
  if (has_more) rows.resize(static_cast<size_t>(*limit));
  co_return list_response(std::move(rows), has_more);
}

}  // namespace

Routes catalog_routes() {
  return {Route::get("/v1/catalogs", list_catalogs), Route::get("/v1/catalogs/{name}", get_catalog)};
}

}  // namespace sudte::api
