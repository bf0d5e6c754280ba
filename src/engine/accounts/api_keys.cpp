#include "engine/accounts/api_keys.hpp"

#include <algorithm>

#include "base/bytes.hpp"
#include "base/log.hpp"
#include "base/text.hpp"
#include "engine/documents/view.hpp"

namespace sudte::engine {
namespace {

constexpr size_t kLongestKeyLabel = 100;
constexpr std::chrono::minutes kKeyUsePrecision{1};

// A point of sale alone will do, if only one establishment has it.
store::Place read_key_place(fiscal::Reader& reader, const fiscal::Issuer& issuer) {
  const fiscal::Field site = reader.optional("establishment");
  const fiscal::Field point = reader.optional("point_of_sale");
  store::Place place{fiscal::read_establishment_code(site), fiscal::read_point_of_sale_code(point)};
  if (!place.establishment.empty() && !issuer.find_establishment(place.establishment)) {
    site.fault(concat("La cuenta no tiene el establecimiento «", place.establishment, "»."));
    return place;
  }
  if (place.point_of_sale.empty()) return place;
  std::vector<std::string> having_it;
  for (const fiscal::Establishment& each : issuer.establishments) {
    const bool is_meant = place.establishment.empty() || place.establishment == each.code;
    if (is_meant && std::ranges::count(each.points_of_sale, place.point_of_sale) > 0) having_it.push_back(each.code);
  }
  if (having_it.empty()) {
    point.fault(concat("No existe el punto de venta «", place.point_of_sale, "»",
                       site.present() ? " en ese establecimiento." : "."));
  } else if (having_it.size() > 1) {
    site.fault(
        concat("Indique el establecimiento, pues varios tienen ese punto de venta: ", joined(having_it, ", "), "."));
  } else {
    place.establishment = having_it.front();
  }
  return place;
}

// A date alone lasts until that day ends.
std::optional<Instant> read_key_expiry(const fiscal::Field& field, Instant now) {
  constexpr size_t kLongestDate = 10;
  std::optional<Instant> expiry;
  if (field.token().size() > kLongestDate) {
    expiry = field.instant();
  } else if (const auto date = field.date()) {
    expiry = local_midnight(*date) + std::chrono::days(1);
  }
  if (expiry && *expiry <= now) field.fault("Debe ser una fecha futura.");
  if (expiry && *expiry > now + std::chrono::years(100))
    field.fault("Está a más de 100 años. Para que no venza, omítala.");
  return expiry;
}

std::string_view key_prefix(const store::Scope* scope) {
  if (scope == nullptr) return "sudte_op_";
  return scope->environment == store::Environment::kTest ? "sudte_test_" : "sudte_live_";
}

Json terms_of(const store::ApiKey& key) {
  return Json::object({{"label", Json::or_null(key.label)},
                       {"role", store::kRoleName(key.role)},
                       {"establishment", Json::or_null(key.place.establishment)},
                       {"point_of_sale", Json::or_null(key.place.point_of_sale)},
                       {"expires_at", view_of(key.expires_at)}});
}

}  // namespace

store::ApiKey read_key_request(fiscal::Reader& reader, const fiscal::Issuer& issuer, Instant now) {
  using enum store::Role;
  // A form that was left blank must not make an owner.
  const fiscal::Field role = reader.optional("role");
  if (role.json().is_string()) role.require();
  return {.label = reader.optional("label").text(kLongestKeyLabel),
          .role = role.choice<store::Role>(
                          {{"owner", kOwner}, {"till", kTill}, {"accountant", kAccountant}, {"read_only", kReadOnly}})
                      .value_or(kOwner),
          .place = read_key_place(reader, issuer),
          .expires_at = read_key_expiry(reader.optional("expires_at"), now)};
}

NewApiKey add_api_key(store::Connection& db, const store::Scope* scope, store::ApiKey wanted, Instant now,
                      Random& random) {
  const std::string secret = concat(key_prefix(scope), hex(random.bytes(24)));
  wanted.id = ApiKeyId(new_id("key", now, random));
  wanted.scope = scope ? scope->id : store::kAccountsScope;
  if (!scope) wanted.role = store::Role::kOperator;
  wanted.hint = concat(key_prefix(scope), "…", secret.substr(secret.size() - 4));
  wanted.created_at = now;
  store::insert_api_key(db, wanted, api_key_hash(secret));
  return {std::move(wanted), secret};
}

// A key has 192 random bits, so a slow hash would add nothing.
std::string api_key_hash(std::string_view secret) { return sha256(secret); }

Json view_of(const store::ApiKey& key) {
  Json view = Json::object({{"id", key.id}, {"hint", key.hint}});
  const Json terms = terms_of(key);
  for (const auto& [name, value] : terms.members()) view.add(name, value);
  view.add({{"created_at", rfc3339(key.created_at)},
            {"last_used_at", view_of(key.last_used_at)},
            {"revoked_at", view_of(key.revoked_at)}});
  return view;
}

Json audit_detail_of(const store::ApiKey& key, const store::Scope* scope) {
  Json detail = terms_of(key);
  if (scope)
    detail.add({{"account_id", scope->account_id}, {"environment", store::kEnvironmentName(scope->environment)}});
  return detail;
}

Task<std::optional<store::Grant>> find_grant(const Services& services, std::string_view secret) {
  const std::string hash = api_key_hash(secret);
  co_return co_await services.store.lookup([&](store::Connection& db) { return store::find_grant(db, hash); });
}

void KeyUses::note(const store::ApiKey& key) {
  const Instant now = services_.clock.now();
  const auto noted = noted_.find(key.id);
  const Instant last = noted == noted_.end() ? key.last_used_at.value_or(Instant()) : noted->second;
  if (std::chrono::abs(now - last) < kKeyUsePrecision) return;
  noted_[key.id] = now;
  writes_.spawn(write(key.id, key.scope, now));
}

store::ApiKey KeyUses::up_to_date(store::ApiKey key) const {
  if (const auto noted = noted_.find(key.id); noted != noted_.end()) {
    key.last_used_at = std::max(noted->second, key.last_used_at.value_or(Instant()));
  }
  return key;
}

Task<> KeyUses::write(ApiKeyId id, store::ScopeId scope, Instant used_at) {
  try {
    co_await services_.store.write(scope, [&](store::Connection& db) { store::set_last_use(db, id, used_at); });
  } catch (const store::Unavailable& cause) {
    log::debug("cannot store a key's last use", {{"cause", cause.what()}});
  }
}

}  // namespace sudte::engine
