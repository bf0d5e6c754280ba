#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/accounts/credentials.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/issuer.hpp"

namespace sudte::engine {

// An account.json, checked, with the certificates and the logos that it names or holds.
struct AccountFile {
  struct Environment {
    store::Environment name{};
    Credentials credentials;  // An update may leave the certificate or the API password empty, to keep it.
    std::string public_key;
    std::optional<bool> sends_mail;
    std::optional<Instant> certificate_expires_at;
  };

  fiscal::Issuer issuer;
  std::string logo;
  std::vector<Environment> environments;
  std::map<std::string, std::string> establishment_logos;  // By the establishment's code. An empty one stays as it is.
};

// Success means that each certificate opens, signs, and is this issuer's.
[[nodiscard]] Result<AccountFile> read_account_file(const std::filesystem::path& path,
                                                    const fiscal::Catalogs& catalogs);

// Likewise from a request, which cannot name a file. What it leaves out is taken from `stored`, if there is one.
[[nodiscard]] fiscal::Checked<AccountFile> read_account_request(const Json& body, const store::Account* stored,
                                                                const fiscal::Catalogs& catalogs);

// As one line, for a command's error.
std::string faults_text(const fiscal::Faults& faults);

}  // namespace sudte::engine
