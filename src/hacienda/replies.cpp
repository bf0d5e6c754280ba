#include "hacienda/replies.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace sudte::hacienda {
namespace {

using lifecycle::Message;
using lifecycle::Outcome;
using lifecycle::Reply;

constexpr size_t kLongestKeptBody = size_t{64} << 10U;
constexpr size_t kMostObservations = 200;
constexpr int kUnauthorized = 401;
constexpr int kForbidden = 403;

bool is_success(int http_status) { return http_status >= 200 && http_status < 300; }
bool is_service_failure(int http_status) { return http_status >= 500 || http_status == 408 || http_status == 429; }

Reply silence(int http_status, std::string_view body) {
  return {.outcome = Outcome::kSilence,
          .message = {.text = concat("Hacienda no dio una respuesta válida (HTTP ", std::to_string(http_status), ").")},
          .body = std::string(body.substr(0, 1000))};
}

Message read_message(const Json& json) {
  Message message{json["codigoMsg"].text(), json["descripcionMsg"].text()};
  if (const auto number = parse_integer(message.code); number && *number >= 0) message.code = zero_padded(*number, 3);
  for (const std::string_view name : {"mensaje", "message"}) {
    if (message.text.empty()) message.text = json[name].text();
  }
  for (const Json& observation : json["observaciones"].elements()) {
    const bool wanted = !trimmed(observation.text()).empty() && message.observations.size() < kMostObservations;
    if (wanted) message.observations.push_back(observation.text());
  }
  return message;
}

// MH rewords its messages, but keeps the field's path in brackets.
bool names_field(const Message& message, std::string_view field) {
  const auto names = [&](const std::string& text) { return text.find(field) != std::string::npos; };
  return names(message.text) || (!message.text.starts_with('[') && std::ranges::any_of(message.observations, names));
}

Outcome repetition(const Message& message) {
  if (names_field(message, "identificacion.codigoGeneracion")) return Outcome::kRepeatedCode;
  if (names_field(message, "numeroControl")) return Outcome::kRepeatedNumber;
  return message.text.starts_with('[') ? Outcome::kRepeatedValue : Outcome::kRepeatedCode;
}

// A wrong user, an expired password and the like, which every document of the account would meet.
bool is_about_credentials(const Message& message) {
  const int64_t code = parse_integer(message.code).value_or(0);
  return (code >= 100 && code <= 106) || code == 109;
}

// What RECHAZADO means with that code.
Outcome refusal(Service service, const Message& message) {
  const auto code = parse_integer(message.code);
  // Only the contingency service refuses without a code.
  if (!code && service != Service::kAnnounce) return Outcome::kUndecided;
  if (!code)
    return names_field(message, "identificacion.codigoGeneracion") ? Outcome::kRepeatedCode : Outcome::kRefused;
  if (service == Service::kSend && is_about_credentials(message)) return Outcome::kNotAuthorized;
  if (*code >= 100 && *code <= 111) return Outcome::kUndecided;
  switch (*code) {
    case 4: return repetition(message);
    case 12: return Outcome::kUnannounced;
    case 13: return Outcome::kOutsidePeriod;
    case 15: {
      // It may be the replacement that is invalidated.
      const bool of_target = service == Service::kInvalidate && !names_field(message, "codigoGeneracionR");
      return of_target ? Outcome::kAlreadyInvalidated : Outcome::kRefused;
    }
    case 94:
    case 95: return Outcome::kNotAuthorized;
    case 802: return Outcome::kSignatureRefused;
    case 1:
    case 2:
    case 22:
    case 97:
    case 99:
    case 999: return Outcome::kUndecided;
    default: return Outcome::kRefused;
  }
}

// No reply of MH to a query for a rejected document has been seen. It may be 999, or the rejection once more.
bool denies_holding(std::string_view state, const Message& message) {
  if (message.code == "999") return true;
  if (state != "RECHAZADO") return false;
  // "This code exists" and "it is invalidated" both speak of a seal.
  const Outcome outcome = refusal(Service::kQuery, message);
  const bool refuses_content =
      outcome == Outcome::kRefused || outcome == Outcome::kRepeatedNumber || outcome == Outcome::kRepeatedValue;
  return refuses_content && message.code != "015";
}

// The token is a JWT, which says when it was made and when it expires. The difference is free of either clock's error.
Duration lifetime_of(std::string_view token) {
  constexpr std::chrono::seconds kLongest = std::chrono::hours(23);
  const std::vector<std::string_view> parts = split(token, '.');
  const Json claims = Json::parse(parts.size() == 3 ? from_base64(parts[1]).value_or("") : "").value_or(Json());
  const int64_t issued = claims["iat"].integer();
  const int64_t expires = claims["exp"].integer();
  if (issued <= 0 || expires <= issued || expires - issued > kLongest.count()) return kLongest;
  return Duration(std::chrono::seconds(expires - issued)) * 9 / 10;
}

}  // namespace

Reply read_reply(Service service, int http_status, std::string_view body, const GenerationCode& generation_code) {
  const Json json = Json::parse(body).value_or(Json());
  const std::string state = upper_case(json["estado"].text());
  Reply reply{.outcome = Outcome::kUndecided,
              .message = read_message(json),
              .body = std::string(body.substr(0, kLongestKeptBody))};
  if (is_service_failure(http_status) || (state.empty() && reply.message.code.empty()))
    return silence(http_status, body);

  const bool about_document = service == Service::kSend || service == Service::kQuery;
  const std::string& named_code = json["codigoGeneracion"].text();
  const bool ours = !about_document || equal_ignoring_case(named_code, generation_code);
  const std::string_view seal = trimmed(json["selloRecibido"].text());
  const bool taken = state == "PROCESADO" || (state == "RECIBIDO" && service == Service::kAnnounce);

  if (is_success(http_status) && taken && ours && !seal.empty() && !has_control_character(seal)) {
    reply.outcome = Outcome::kSealed;
    reply.seal = seal;
  } else if (!ours && !named_code.empty()) {
    reply.message = {.text = "Hacienda respondió sobre otro documento."};
  } else if (service == Service::kQuery) {
    if (seal.empty() && denies_holding(state, reply.message)) reply.outcome = Outcome::kAbsent;
  } else if (state == "RECHAZADO") {
    reply.outcome = refusal(service, reply.message);
    reply.is_about_type = reply.message.code == "095";
  }
  return reply;
}

bool is_stale_token(int http_status, const Reply& reply) {
  // A verdict stands, whatever status it comes with.
  const bool is_no_verdict =
      reply.outcome == Outcome::kSilence || reply.outcome == Outcome::kUndecided || is_about_credentials(reply.message);
  const bool is_forbidden = http_status == kForbidden && is_no_verdict;
  return http_status == kUnauthorized || is_forbidden || reply.message.code == "107" || reply.message.code == "108";
}

Result<Token, Reply> read_login(int http_status, std::string_view body) {
  const Json json = Json::parse(body).value_or(Json());
  const std::string& token = json["body"]["token"].text();
  if (is_success(http_status) && !token.empty() && !has_control_character(token)) {
    return Token{token.starts_with("Bearer ") ? token : "Bearer " + token, lifetime_of(token)};
  }
  // The body is not kept, since it may hold a token.
  Reply reply = silence(http_status, "");
  reply.may_have_arrived = false;
  const bool refused = http_status == kUnauthorized || equal_ignoring_case(json["status"].text(), "ERROR");
  if (refused && !is_service_failure(http_status)) {
    reply.outcome = Outcome::kLoginRefused;
    reply.message = read_message(json["body"].is_object() ? json["body"] : json);
    reply.message.text =
        concat("Hacienda rechazó el inicio de sesión", reply.message.text.empty() ? "." : ": ", reply.message.text);
  }
  return fail(std::move(reply));
}

}  // namespace sudte::hacienda
