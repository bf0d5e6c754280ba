#include "hacienda/client.hpp"

#include "base/enum_names.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "http/address.hpp"
#include "http/url.hpp"
#include "lifecycle/step.hpp"

namespace sudte::hacienda {
namespace {

using lifecycle::Outcome;
using lifecycle::Reply;

constexpr auto kServicePath =
    enum_names<Service>("/fesv/recepciondte", "/fesv/recepcion/consultadte", "/fesv/anulardte", "/fesv/contingencia");
constexpr int kUnauthorizedStatus = 401;
constexpr int32_t kLargestSendId = 999'999'999;

Reply unanswered(const http::NoResponse& failure) {
  return {.message = {.text = concat(failure.is_local ? "Este servidor no pudo llamar a Hacienda: "
                                                      : "No hubo respuesta de Hacienda: ",
                                     failure.cause)},
          .may_have_arrived = failure.may_have_left,
          .is_local_fault = failure.is_local};
}

}  // namespace

Result<std::string> base_url(std::string_view text) {
  text = trimmed(text);
  while (text.ends_with('/')) text.remove_suffix(1);
  const auto url = http::parse_url(text);
  if (!url || (url->scheme != "https" && url->scheme != "http")) return failure(concat(text, " is not an https URL"));
  if (url->scheme == "http" && !http::is_loopback_host(url->host)) {
    return failure(concat(text, " would send passwords in the clear: plain http is for loopback alone"));
  }
  return std::string(text);
}

Task<Reply> Client::send(const Credential& credential, const SignedMessage& document) {
  const Json body = Json::object({{"ambiente", credential.environment()},
                                  {"idEnvio", sends_ = sends_ % kLargestSendId + 1},
                                  {"version", document.version},
                                  {"tipoDte", document.type},
                                  {"documento", document.jws},
                                  {"codigoGeneracion", document.generation_code}});
  return call(credential, Service::kSend, body.dump(), document.generation_code);
}

Task<Reply> Client::query(const Credential& credential, const TypeCode& type, const GenerationCode& generation_code) {
  const Json body =
      Json::object({{"nitEmisor", credential.nit}, {"tdte", type}, {"codigoGeneracion", generation_code}});
  return call(credential, Service::kQuery, body.dump(), generation_code);
}

Task<Reply> Client::invalidate(const Credential& credential, const SignedMessage& event) {
  const Json body = Json::object({{"ambiente", credential.environment()},
                                  {"idEnvio", sends_ = sends_ % kLargestSendId + 1},
                                  {"version", event.version},
                                  {"documento", event.jws}});
  return call(credential, Service::kInvalidate, body.dump(), {});
}

Task<Reply> Client::announce(const Credential& credential, const SignedMessage& event) {
  return call(credential, Service::kAnnounce, Json::object({{"nit", credential.nit}, {"documento", event.jws}}).dump(),
              {});
}

Task<Reply> Client::call(const Credential& credential, Service service, std::string body,
                         const GenerationCode& generation_code) {
  bool has_left = false;
  std::optional<Reply> reply;
  for (int attempt = 0; attempt < 2 && !reply; ++attempt) {
    auto authorization = co_await token(credential);
    if (!authorization) {
      reply = std::move(authorization.error());
      break;
    }
    http::Post post = request(credential, kServicePath(service), "application/json", body);
    post.headers.add("Authorization", *authorization);
    const Instant sent = clock_.now();
    const auto response = co_await http_.post(std::move(post));
    if (response && service == Service::kQuery) note_time(*response, sent);
    reply = response ? read_reply(service, response->status, response->body, generation_code)
                     : unanswered(response.error());
    if (!response || !is_stale_token(response->status, *reply)) break;

    has_left = true;
    // Another call may have replaced the token already.
    const auto session = session_of(credential);
    if (session->outcome && *session->outcome == *authorization) session->good_until = {};
    // A second 403 with no word of MH's service comes from what stands before it, and is an outage like any other.
    const bool is_blocked =
        attempt > 0 && response->status != kUnauthorizedStatus && reply->outcome == Outcome::kSilence;
    if (!is_blocked) reply.reset();
  }
  if (!reply) reply = {Outcome::kNotAuthorized, {.text = "Hacienda no acepta la sesión que acaba de iniciar."}};
  reply->may_have_arrived |= has_left;
  co_return std::move(*reply);
}

Task<Result<std::string, Reply>> Client::token(const Credential& credential) {
  const auto session = session_of(credential);
  if (session->logging_in) {
    co_await session->logged_in.wait();
  } else if (clock_.now() >= session->good_until || (!session->outcome && clock_.now() < session->tried_at)) {
    co_await log_in(credential, *session);
  }
  co_return session->outcome;
}

Task<> Client::log_in(const Credential& credential, Session& session) {
  http::Fields form;
  form.add("user", credential.nit.text());
  form.add("pwd", credential.password);
  http::Post post =
      request(credential, "/seguridad/auth", "application/x-www-form-urlencoded", http::form_encode(form));
  session.logging_in = true;
  const Instant sent = clock_.now();
  const auto response = co_await http_.post(std::move(post));
  if (response) note_time(*response, sent);
  auto token = response ? read_login(response->status, response->body) : fail(unanswered(response.error()));

  if (token) {
    session.outcome = std::move(token->header);
    session.good_until = clock_.now() + token->lifetime;
    session.refusals = 0;
  } else {
    token.error().may_have_arrived = false;
    const bool refused = token.error().outcome == Outcome::kLoginRefused;
    session.outcome = fail(std::move(token.error()));
    session.good_until =
        refused ? clock_.now() + lifecycle::backoff(++session.refusals, settings_.longest_login_pause, 0) / 2
                : Instant();
  }
  session.tried_at = clock_.now();
  session.logging_in = false;
  session.logged_in.notify();
}

std::shared_ptr<Client::Session> Client::session_of(const Credential& credential) {
  auto& session = sessions_[{credential.production, credential.nit}];
  if (!session || session->password != credential.password) {
    session = std::make_shared<Session>(executor_, credential.password);
  }
  return session;
}

http::Post Client::request(const Credential& credential, std::string_view path, std::string_view type,
                           std::string body) const {
  http::Post post{.url = concat(credential.production ? settings_.production_url : settings_.test_url, path),
                  .body = std::move(body),
                  .timeout = settings_.timeout};
  post.headers.add("Content-Type", std::string(type));
  return post;
}

void Client::note_time(const http::Response& response, Instant sent) {
  const auto date = parse_http_date(std::string(response.headers.find("Date").value_or("")));
  // It was written at some moment of the exchange, so a slow answer is not taken for a wrong clock.
  if (date) clock_lead_ = std::clamp(*date, sent, std::max(sent, clock_.now())) - *date;
}

}  // namespace sudte::hacienda
