// The static files of the console and of the API's reference. They hold no data, so they need no key: the console asks
// for one, and calls /v1 with it.
#include <algorithm>

#include "api/responses.hpp"
#include "api/routes/routes.hpp"
#include "base/embedded.hpp"
#include "base/text.hpp"

namespace sudte::api {

std::span<const EmbeddedFile> console_files();

namespace {

// The page holds an API key. It loads only its own files, and the browser refuses any string that would become markup.
// A logo, or a PDF to print, is fetched with the key and then shown as a blob.
constexpr std::string_view kConsolePolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'";

std::string_view console_media_type(std::string_view name) {
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  return name.ends_with(".svg") ? "image/svg+xml" : "text/html; charset=utf-8";
}

Answer console_file(std::string_view name) {
  const auto files = console_files();
  const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
  if (file == files.end()) return engine::refuse(engine::Refusal::Kind::kNotFound, "Ese archivo no existe.");
  http::Response response = content(console_media_type(name), std::string(file->content));
  response.headers.add("Content-Security-Policy", std::string(kConsolePolicy));
  response.headers.add("Referrer-Policy", "no-referrer");
  return response;
}

Task<Answer> get_console(Call& /*call*/) { co_return console_file("index.html"); }
Task<Answer> get_reference(Call& /*call*/) { co_return console_file("reference/index.html"); }
Task<Answer> get_console_file(Call& call) { co_return console_file(joined(call.arguments, "/")); }

}  // namespace

Routes console_routes() {
  return {Route::get("/", get_console), Route::get("/docs", get_reference),
          Route::get("/console/{folder}/{file}", get_console_file)};
}

}  // namespace sudte::api
