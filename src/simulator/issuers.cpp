#include "simulator/issuers.hpp"

#include <algorithm>
#include <chrono>

#include "base/bytes.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "simulator/shape.hpp"

namespace sudte::simulator {
namespace {

constexpr std::chrono::hours kTokenLifetime(24);

int64_t unix_seconds(Instant instant) {
  return std::chrono::floor<std::chrono::seconds>(instant).time_since_epoch().count();
}

}  // namespace

Result<std::string> read_nit(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char letter) { return letter == '-' || letter == ' '; });
  if (!is_nit(digits)) return failure("a NIT has 9 or 14 digits");
  return digits;
}

Issuers::Issuers(const Clock& clock, Random& random, Journal& journal)
    : clock_(clock), random_(random), journal_(journal) {
  revoke_tokens();
}

Result<void> Issuers::add(std::string_view nit, std::string_view api_password, std::string_view public_key_der,
                          Registration registration) {
  const auto digits = read_nit(nit);
  if (!digits) return fail(digits.error());
  if (api_password.empty()) return failure("the API password is empty");
  auto verifier = signing::Verifier::from_public_key(public_key_der);
  if (!verifier) return fail(verifier.error());
  if (issuers_.size() == kMaxIssuers && !issuers_.contains(*digits)) {
    return failure(concat("the simulator holds at most ", std::to_string(kMaxIssuers), " issuers"));
  }

  const bool replaces = registration == Registration::kReplace;
  const auto is_same = [&](const Credentials& old) {
    return old.api_password == api_password && old.public_key_der == public_key_der;
  };
  if (!replaces && std::ranges::any_of(credentials_of(*digits), is_same)) return {};
  journal_.append([&] {
    return Json::object(
        {{"issuer", *digits}, {"password", api_password}, {"key", base64(public_key_der)}, {"replace", replaces}});
  });
  std::vector<Credentials>& known = issuers_[*digits];
  if (replaces) known.clear();
  if (known.size() == kMaxCredentials) known.erase(known.begin());
  known.push_back({std::string(api_password), std::string(public_key_der), std::move(*verifier)});
  return {};
}

void Issuers::restore(const Json& record) {
  if (!record.find("issuer")) return;
  const auto added = add(record["issuer"].text(), record["password"].text(), from_base64(record["key"].text()).value(),
                         record["replace"].is_true() ? Registration::kReplace : Registration::kAdd);
  if (!added) throw std::runtime_error("the simulated MH's journal has a wrong issuer: " + added.error().message);
}

std::vector<std::string> Issuers::nits() const {
  std::vector<std::string> all;
  all.reserve(issuers_.size());
  for (const auto& issuer : issuers_) all.push_back(issuer.first);
  return all;
}

std::optional<std::string> Issuers::log_in(std::string_view nit, std::string_view api_password) {
  const auto matches = [&](const Credentials& known) { return known.api_password == api_password; };
  if (std::ranges::none_of(credentials_of(nit), matches)) return std::nullopt;
  const Instant now = clock_.now();
  const Json claims = Json::object({
      {"sub", nit},
      {"authorities", std::vector<std::string>{"USER", "USER_API"}},
      {"c_nit", nit},
      {"iat", unix_seconds(now)},
      {"exp", unix_seconds(now + kTokenLifetime)},
      {"jti", hex(random_.bytes(8))},
  });
  return token_for(base64url(claims.dump()));
}

std::optional<std::string> Issuers::holder_of(std::string_view authorization) const {
  const std::vector<std::string_view> parts = split(authorization, '.');
  if (parts.size() != 3 || authorization != token_for(parts[1])) return std::nullopt;
  const Json claims = Json::parse(from_base64(parts[1]).value_or("")).value_or(Json());
  if (claims["exp"].integer() <= unix_seconds(clock_.now())) return std::nullopt;
  return claims["sub"].text();
}

void Issuers::revoke_tokens() { token_key_ = random_.bytes(32); }

bool Issuers::has_signed(std::string_view nit, const signing::Jws& jws) const {
  return std::ranges::any_of(credentials_of(nit), [&](const Credentials& known) {
    return known.verifier.verifies(jws.payload, jws.signature);
  });
}

const std::vector<Issuers::Credentials>& Issuers::credentials_of(std::string_view nit) const {
  static const std::vector<Credentials> kNone;
  const auto found = issuers_.find(nit);
  return found == issuers_.end() ? kNone : found->second;
}

std::string Issuers::token_for(std::string_view encoded_claims) const {
  const std::string input = concat(base64url(R"({"alg":"HS256"})"), ".", encoded_claims);
  return concat("Bearer ", input, ".", base64url(hmac_sha256(token_key_, input)));
}

}  // namespace sudte::simulator
