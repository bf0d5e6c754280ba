#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "base/result.hpp"
#include "base/time.hpp"
#include "signing/jws.hpp"
#include "simulator/journal.hpp"

namespace sudte::simulator {

enum class Registration {
  kAdd,      // Beside what the NIT has: test and production have a password and a key each.
  kReplace,  // What the NIT had stops working.
};

// The digits of a NIT that is written with or without hyphens and spaces.
[[nodiscard]] Result<std::string> read_nit(std::string_view text);

// Who may log in, and with which keys they sign.
//
// A token carries its own proof, so none is stored, and any number of log-ins takes no memory.
class Issuers {
 public:
  static constexpr size_t kMaxIssuers = 10'000;
  static constexpr size_t kMaxCredentials = 8;  // For one NIT. One more displaces the oldest.

  Issuers(const Clock& clock, Random& random, Journal& journal);

  [[nodiscard]] Result<void> add(std::string_view nit, std::string_view api_password, std::string_view public_key_der,
                                 Registration registration);
  // Registers again the issuer of a record of the journal. It ignores those that are not its own.
  void restore(const Json& record);
  std::vector<std::string> nits() const;
  bool knows(std::string_view nit) const { return issuers_.contains(nit); }

  // The whole value of an Authorization header, good for 24 hours.
  std::optional<std::string> log_in(std::string_view nit, std::string_view api_password);
  // The NIT of a good token.
  std::optional<std::string> holder_of(std::string_view authorization) const;
  void revoke_tokens();

  bool has_signed(std::string_view nit, const signing::Jws& jws) const;

 private:
  struct Credentials {
    std::string api_password;
    std::string public_key_der;
    signing::Verifier verifier;
  };

  const std::vector<Credentials>& credentials_of(std::string_view nit) const;
  std::string token_for(std::string_view encoded_claims) const;

  const Clock& clock_;
  Random& random_;
  Journal& journal_;
  std::map<std::string, std::vector<Credentials>, std::less<>> issuers_;
  std::string token_key_;
};

}  // namespace sudte::simulator
