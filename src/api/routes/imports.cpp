// Taking in files: suppliers' documents, and the account's own from other software.
#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "engine/documents/follow_up.hpp"
#include "engine/imports/importing.hpp"
#include "engine/received/reading.hpp"

namespace sudte::api {
namespace {

Task<Answer> run_import(Call& call, std::optional<std::string> resumed) {
  auto rows = co_await engine::import_upload(call.engine, call.claim, call.request.body, std::move(resumed));
  if (!rows) co_return fail(std::move(rows.error()));
  co_return content("application/json", std::move(*rows));
}

Task<Answer> resume_import(Call& call, const std::string& subject) { return run_import(call, subject); }

Task<Answer> post_import(Call& call) {
  if (lower_case(call.request.headers.find("Content-Type").value_or("")).starts_with("multipart/")) {
    co_return engine::invalid(
        "", "Envíe el archivo como cuerpo de la solicitud, y no en un formulario. Con curl: --data-binary.");
  }
  Task<Answer> first_attempt = run_import(call, std::nullopt);
  co_return co_await first_attempt;
}

Task<Answer> get_imported_file(Call& call) {
  auto document = co_await engine::load_document(call.engine, call.tenant(), call.id<DocumentId>());
  if (!document) co_return fail(std::move(document.error()));
  auto file = co_await engine::download_imported(call.engine, call.tenant(), *document);
  if (!file) co_return fail(std::move(file.error()));
  co_return as_download(content("application/octet-stream", std::move(file->bytes)), file->file_name);
}

}  // namespace

Routes import_routes() {
  return {Route::file_post(kImportsPath, post_import, resume_import),
          Route::get("/v1/documents/{id}/file", get_imported_file)};
}

}  // namespace sudte::api
