#include "api/idempotency.hpp"

#include "api/fingerprint.hpp"
#include "api/problems.hpp"
#include "api/responses.hpp"
#include "engine/idempotency_keys.hpp"

namespace sudte::api {
namespace {

constexpr size_t kLongestKey = 255;
// A key changes twice: when it is bound, and when it is answered.
constexpr int kMostAttempts = 4;

// The IETF draft has the key in quotes, as a structured field.
std::string unquoted(std::string_view text) {
  if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) return std::string(text);
  std::string plain;
  text = text.substr(1, text.size() - 2);
  for (size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) == R"(\")" || text.substr(at, 2) == R"(\\)") ++at;
    plain += text[at];
  }
  return plain;
}

Result<std::string, http::Response> read_key(const http::Fields& headers) {
  constexpr std::string_view kHeader = "Idempotency-Key";
  if (headers.count(kHeader) > 1)
    return fail(respond(kKeyInvalid, "El encabezado Idempotency-Key aparece más de una vez."));
  std::string key = unquoted(headers.find(kHeader).value_or(""));
  if (key.empty()) {
    return fail(
        respond(kKeyRequired, "Todo POST necesita el encabezado Idempotency-Key. Use el identificador de la venta."));
  }
  if (!is_utf8(key)) return fail(respond(kKeyInvalid, "La clave no está codificada en UTF-8."));
  if (has_control_character(key)) return fail(respond(kKeyInvalid, "La clave contiene un carácter de control."));
  if (character_count(key) > kLongestKey) return fail(respond(kKeyInvalid, "La clave admite hasta 255 caracteres."));
  return key;
}

// Many clients write `null` when they are given no body.
Result<Json, JsonError> read_body(std::string_view text) {
  const std::string_view bare = trimmed(text);
  return bare.empty() || bare == "null" ? Json::object() : Json::parse(text);
}

http::Response key_conflict(Metrics& metrics) {
  metrics.count_conflict();
  return respond(
      kKeyConflict,
      "Esta clave ya se usó con otra ruta u otro cuerpo. Para reintentar, repita la solicitud original; para "
      "una operación distinta, use otra clave.");
}

http::Response key_in_use() {
  return respond(kKeyInUse, "La primera solicitud con esta clave aún no termina. Repítala en un momento.");
}

http::Response replay(const Call& call, store::StoredAnswer answer) {
  http::Response response = response_of(engine::decrypted(call.engine, call.claim, std::move(answer)));
  response.headers.add("Idempotent-Replayed", "true");
  return response;
}

// False if the key has an answer already.
Task<bool> store_answer(const Route& route, const Call& call, const http::Response& response) {
  const engine::KeyClaim& claim = call.claim;
  if (claim.verdict_answer && claim.verdict_answer->stored)
    co_return response.body == claim.verdict_answer->stored->body;
  if (route.is_complete) co_return true;
  store::StoredAnswer answer = answer_of(response);
  co_return co_await engine::store_answer(call.engine, claim, std::move(answer));
}

// Takes the place of a request that died after its first commit.
Task<Answer> resume(const Route& route, Call& call, const store::KeyRecord& abandoned) {
  const bool is_mine = co_await engine::take_over_key(call.engine, call.claim, abandoned);
  if (!is_mine) co_return engine::refuse(engine::Refusal::Kind::kKeyTaken, "");
  co_return co_await route.resume(call, abandoned.subject);
}

}  // namespace

store::StoredAnswer answer_of(http::Response response) {
  return {response.status, std::string(response.headers.find("Location").value_or("")), false,
          std::move(response.body)};
}

http::Response response_of(store::StoredAnswer answer) {
  http::Response response =
      content(answer.status < 400 ? "application/json" : kProblemType, std::move(answer.body), answer.status);
  if (!answer.location.empty()) response.headers.add("Location", std::move(answer.location));
  return response;
}

class Idempotency::Running {
 public:
  Running(Idempotency& step, Name name, const std::string& fingerprint)
      : step_(step), entry_(step.running_.emplace(std::move(name), fingerprint).first) {}
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running() { step_.running_.erase(entry_); }

 private:
  Idempotency& step_;
  std::map<Name, std::string>::iterator entry_;
};

Task<http::Response> Idempotency::serve(const Route& route, Call& call) {
  auto key = read_key(call.request.headers);
  if (!key) co_return std::move(key.error());
  auto body = route.takes_file ? Json() : read_body(call.request.body);
  if (!body) co_return respond(body.error());
  call.body = std::move(*body);
  if (!route.resume && !route.is_complete) {
    Answer answer = co_await route.handle(call);
    co_return answer ? std::move(*answer) : respond(call, answer.error());
  }
  call.claim.key = std::move(*key);
  call.claim.has_secret = route.has_secret;
  if (route.takes_file) {
    call.claim.fingerprint = co_await offload(
        call.engine.executor, [&request = call.request] { return fingerprint_of_file(request.path, request.body); });
  } else {
    call.claim.fingerprint = fingerprint(call.request.path, call.body);
  }
  // From a plain hash, a password in the body could be guessed.
  if (route.is_complete) call.claim.fingerprint = call.engine.vault.tag("fingerprint", call.claim.fingerprint);

  for (int attempts = 0; attempts < kMostAttempts; ++attempts) {
    auto response = co_await attempt(route, call);
    if (response) co_return std::move(*response);
  }
  co_return key_in_use();
}

Task<std::optional<http::Response>> Idempotency::attempt(const Route& route, Call& call) {
  const engine::KeyClaim& claim = call.claim;
  engine::KeyState key = co_await engine::look_up_key(call.engine, claim);
  std::optional<store::KeyRecord>& record = key.record;
  if (key.is_for_another_request) co_return key_conflict(metrics_);
  if (record && record->answer) {
    metrics_.count_replay();
    co_return replay(call, std::move(*record->answer));
  }
  if (key.runs_on_another_node) co_return key_in_use();

  Name name(call.scope(), claim.key);
  if (const auto other = running_.find(name); other != running_.end()) {
    co_return record || other->second == claim.fingerprint ? key_in_use() : key_conflict(metrics_);
  }
  const Running running(*this, std::move(name), claim.fingerprint);
  Task<Answer> work = record ? resume(route, call, *record) : route.handle(call);
  Answer answer = co_await work;
  if (!answer && answer.error().kind == engine::Refusal::Kind::kKeyTaken) co_return std::nullopt;
  if (!answer) co_return respond(call, answer.error());
  const bool is_stored = co_await store_answer(route, call, *answer);
  if (!is_stored) co_return std::nullopt;
  co_return std::move(*answer);
}

}  // namespace sudte::api
