#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"

namespace sudte::simulator {

inline constexpr std::string_view kSampleNit = "06140101901015";

// What the simulator must be told so that an account file works against it.
struct SampleAccount {
  struct Environment {
    std::string api_password;
    std::string public_key_der;
  };

  std::filesystem::path file;
  std::string nit;
  std::vector<Environment> environments;
};

// Writes account.json for an invented issuer into the folder, with a fresh certificate and random passwords for each
// environment. If the folder has an account.json already, that one is read instead, whatever its NIT, so that a
// restarted simulator still knows an account that was created from it.
[[nodiscard]] Result<SampleAccount> write_sample_account(const std::filesystem::path& folder,
                                                         std::string_view nit = kSampleNit);

}  // namespace sudte::simulator
