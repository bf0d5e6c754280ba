#include "engine/imports/intake.hpp"

#include "base/text.hpp"
#include "fiscal/importing/ownership.hpp"

namespace sudte::engine {

std::string ImportId::text() const {
  return concat("import/", std::to_string(began.time_since_epoch().count()), "/", std::to_string(seed));
}

ImportId ImportId::from_text(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  return {Instant(Duration(parse_integer(parts.at(1)).value())),
          static_cast<uint64_t>(parse_integer(parts.at(2)).value())};
}

std::string Intake::make_id(std::string_view prefix) const {
  SeededRandom random(import_id.seed + position);
  return new_id(prefix, import_id.began, random);
}

std::string Intake::keep_file() const {
  store::keep_file(db, scope, *arrival.file);
  return arrival.file->digest;
}

std::optional<store::Supplement> Intake::supplement(const store::SupplementKey& key) const {
  return store::find_supplement(db, scope, key);
}

store::SupplementKey Intake::invalidation_key(const GenerationCode& code, const std::string& issuer) const {
  store::SupplementKey key{code, store::SupplementKey::Kind::kInvalidation, issuer};
  for (const std::string& sender : store::invalidation_senders(db, scope, code)) {
    if (fiscal::may_name_same_taxpayer(sender, issuer)) key.sender = sender;
    if (sender == issuer) break;
  }
  return key;
}

bool Intake::keep_as(const store::SupplementKey& key, const fiscal::Seal& seal, std::string content) const {
  const std::string name = make_id("arr");
  const auto held = supplement(key);
  if (!held || (held->seal.empty() && !seal.empty())) {
    store::save_supplement(db, scope, key, {held ? held->arrival : name, seal, keep_file(), std::move(content)});
  }
  return !held || held->arrival == name;
}

}  // namespace sudte::engine
