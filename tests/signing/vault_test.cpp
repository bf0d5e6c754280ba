#include "signing/vault.hpp"

#include <gmock/gmock.h>

#include <future>
#include <vector>

#include "base/bytes.hpp"
#include "signing/master_key.hpp"
#include "support/temporary_folder.hpp"

namespace sudte::signing {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const std::string kMasterKey(Vault::kKeyBytes, 'k');

std::string identity_of(const Result<Vault>& vault) { return vault.value().tag("test", ""); }

TEST(Vault, OpensASecretOnlyWithItsKeyAndContext) {
  const Vault vault(kMasterKey);
  const std::string encrypted = vault.encrypt("contraseña", "account 1");
  EXPECT_EQ(vault.decrypt(encrypted, "account 1").value(), "contraseña");
  EXPECT_THAT(encrypted, testing::Not(HasSubstr("contrase")));
  EXPECT_NE(encrypted, vault.encrypt("contraseña", "account 1"));
  EXPECT_FALSE(vault.decrypt(encrypted, "account 2"));
  const Vault other(std::string(Vault::kKeyBytes, 'x'));
  EXPECT_THAT(other.decrypt(encrypted, "account 1").error().message, HasSubstr("another master key"));
}

TEST(Vault, NoticesAnyDamage) {
  const Vault vault(kMasterKey);
  const std::string encrypted = vault.encrypt("secreto", "");
  for (size_t at = 0; at < encrypted.size(); ++at) {
    std::string changed = encrypted;
    changed[at] ^= 1;
    EXPECT_FALSE(vault.decrypt(changed, "")) << at;
    EXPECT_FALSE(vault.decrypt(encrypted.substr(0, at), "")) << at;
  }
}

// Stored tags must outlast releases. The value is from Python's hashlib.blake2b.
TEST(Vault, TagsAreStableAndKeepPurposesApart) {
  const Vault vault(kMasterKey);
  EXPECT_EQ(hex(vault.tag("ab", "c")), "c8e6e3219da7b07144a502a2758918e7");
  EXPECT_NE(vault.tag("ab", "c"), vault.tag("a", "bc"));
}

TEST(MasterKey, IsCreatedOnceForItsOwnerEvenInARace) {
  const test::TemporaryFolder root;
  const fs::path folder = root.path() / "data";
  std::vector<std::future<Result<Vault>>> racers(8);
  for (auto& racer : racers) racer = std::async(std::launch::async, open_vault, folder, std::nullopt, true);
  for (auto& racer : racers) {
    const std::string seen = identity_of(racer.get());
    EXPECT_EQ(seen, identity_of(open_vault(folder, std::nullopt, false)));
  }
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(folder / "master.key").permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST(MasterKey, ComesFromTheEnvironmentUnlessThatIsBlank) {
  const test::TemporaryFolder folder;
  const std::string expected = identity_of(Vault(kMasterKey));
  EXPECT_EQ(identity_of(open_vault(folder.path(), hex(kMasterKey), true)), expected);
  EXPECT_EQ(identity_of(open_vault("", base64(kMasterKey) + "\r\n", true)), expected);
  EXPECT_TRUE(fs::is_empty(folder.path()));
  folder.write("master.key", base64(kMasterKey));
  EXPECT_EQ(identity_of(open_vault(folder.path(), " ", false)), expected);
}

TEST(MasterKey, NamesWhatIsMissingAndReplacesNothing) {
  const test::TemporaryFolder folder;
  EXPECT_THAT(open_vault(folder.path(), std::nullopt, false).error().message, HasSubstr("master.key is missing"));
  EXPECT_THAT(open_vault(folder.path(), "corta", true).error().message, HasSubstr("SUDTE_MASTER_KEY does not hold"));
  folder.write("master.key", "");
  EXPECT_THAT(open_vault(folder.path(), std::nullopt, true).error().message, HasSubstr("master.key does not hold"));
}

}  // namespace
}  // namespace sudte::signing
