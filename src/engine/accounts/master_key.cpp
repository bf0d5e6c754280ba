#include "engine/accounts/master_key.hpp"

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "engine/accounts/audit.hpp"
#include "engine/accounts/credentials.hpp"
#include "store/sql/schema.hpp"
#include "store/upkeep/secrets.hpp"

namespace sudte::engine {
namespace {

// Absent until the first rotation.
constexpr std::string_view kTaggingKeySetting = "tagging_key";

}  // namespace

Result<signing::Vault> unlock(store::Connection& db, const signing::Vault& vault) {
  if (const auto first = store::find_scope(db, store::ScopeId{1})) {
    if (auto opened = decrypt_credentials(vault, *first); !opened) return fail(std::move(opened.error()));
  }
  const auto tagging_key = store::read_setting(db, kTaggingKeySetting);
  return tagging_key ? vault.with_tagging_key(from_base64(*tagging_key).value_or("")) : vault;
}

bool was_rotated_to(store::Connection& db, const signing::Vault& vault) {
  return store::read_setting(db, kTaggingKeySetting) && unlock(db, vault);
}

int64_t change_master_key(store::Connection& db, const signing::Vault& unlocked, const signing::Vault& next,
                          Instant now) {
  return store::transact(db, store::kAccountsScope, [&] {
    store::write_setting(db, kTaggingKeySetting, base64(unlocked.tagging_key_encrypted_by(next)));
    record_command(db, {}, {.at = now, .action = "master_key.rotate"});
    return store::change_secrets(db, [&](std::string_view encrypted, std::string_view context) {
      const auto plain = unlocked.decrypt(encrypted, context);
      if (!plain) throw store::Unavailable(concat(plain.error().message, " (", context, ")"));
      return next.encrypt(*plain, context);
    });
  });
}

}  // namespace sudte::engine
