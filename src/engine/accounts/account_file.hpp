#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "engine/accounts/credentials.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/issuer.hpp"

namespace sudte::engine {

// An account.json, checked, with the files that it names.
struct AccountFile {
  struct Environment {
    store::Environment name{};
    Credentials credentials;  // An update may leave the certificate or the API password empty, to keep it.
    std::string public_key;
    std::optional<bool> sends_mail;
  };

  fiscal::Issuer issuer;
  std::string logo;
  std::vector<Environment> environments;
  std::map<std::string, std::string> establishment_logos;  // By the establishment's code.
};

// Success means that each certificate opens, signs, and is this issuer's.
[[nodiscard]] Result<AccountFile> read_account_file(const std::filesystem::path& path,
                                                    const fiscal::Catalogs& catalogs);

}  // namespace sudte::engine
