#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

namespace sudte::signing {

// Makes the RS512 signature of a JWS. The same input always gives the same bytes. Safe to call from any thread.
class Signer {
 public:
  virtual ~Signer() = default;
  // The raw signature of signing_input(payload). After a failure, a later call may succeed.
  [[nodiscard]] virtual Result<std::string> sign(std::string_view payload) const = 0;
};

}  // namespace sudte::signing
