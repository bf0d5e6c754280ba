#pragma once

#include <string>
#include <vector>

#include "api/permissions.hpp"
#include "engine/transaction.hpp"
#include "http/message.hpp"

namespace sudte::api {

inline constexpr std::string_view kImportsPath = "/v1/imports";

// A response, or why there is none. To a POST, every response is stored and replayed, and no refusal is.
using Answer = engine::Refusable<http::Response>;

// One request, on its way through a route.
struct Call {
  const engine::Tenant& tenant() const { return *claim.tenant; }
  store::ScopeId scope() const { return claim.tenant->scope; }
  const store::Place& place() const { return claim.limits.place; }
  bool is_operator() const { return key.role == store::Role::kOperator; }
  // What the first placeholder of the route's path stood for.
  template <class Id>
  Id id() const {
    return Id(arguments.at(0));
  }

  engine::Engine& engine;
  const http::Request& request;
  std::vector<std::string> arguments;
  engine::KeyClaim claim;  // Under /v1 it has the tenant and the actor, and in a POST the key too.
  store::ApiKey key;
  Json body;
};

struct Route {
  using Handler = Task<Answer> (*)(Call&);
  using Resumer = Task<Answer> (*)(Call&, const std::string& subject);

  static Route get(std::string_view path, Handler handle) { return {"GET", path, handle}; }
  static Route remove(std::string_view path, Handler handle) { return {"DELETE", path, handle}; }
  // `first` must bind the key in its first commit. `resume` answers for a request that died after that commit, given
  // the subject that the key was bound to.
  static Route post(std::string_view path, Handler first, Resumer resume) { return {"POST", path, first, resume}; }
  // It changes nothing, so its key is checked and not used up.
  static Route harmless_post(std::string_view path, Handler handle) { return {"POST", path, handle}; }
  // Its stored answers are encrypted.
  static Route secret_post(std::string_view path, Handler first, Resumer resume) {
    return {"POST", path, first, resume, true};
  }
  // Its one commit stores its answer: see engine::Answered. Its body and its answer may hold secrets.
  static Route complete_post(std::string_view path, Handler handle) {
    return {.method = "POST", .path = path, .handle = handle, .has_secret = true, .is_complete = true};
  }
  // Its body is a file, and is left unparsed.
  static Route file_post(std::string_view path, Handler first, Resumer resume) {
    return {"POST", path, first, resume, false, true};
  }

  std::string_view method;
  std::string_view path;  // As OpenAPI writes it: /v1/documents/{id}.
  Handler handle = nullptr;
  Resumer resume = nullptr;
  bool has_secret = false;
  bool takes_file = false;
  bool is_complete = false;
  const Permission* permission = nullptr;  // The router sets it.
};

using Routes = std::vector<Route>;

// For a POST that does all its work in its first commit, and then answers just as it would when resumed.
template <class Made>
Task<Answer> then_show(Call& call, engine::Refusable<Made>& made, Route::Resumer show) {
  if (!made) co_return fail(std::move(made.error()));
  co_return co_await show(call, made->id.text());
}

}  // namespace sudte::api
