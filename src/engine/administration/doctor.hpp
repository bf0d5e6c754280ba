#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/administration/health.hpp"
#include "engine/administration/target.hpp"

namespace sudte::engine {

// `sudte doctor` judges by these too.
inline constexpr std::chrono::hours kOldestGoodBackup{26};  // A daily one, and time to write it.
inline constexpr std::chrono::seconds kHarmlessDrift{30};
inline constexpr std::chrono::minutes kLargestDrift{5};

struct Finding {
  enum class Status { kOk, kWarning, kFault };

  std::string_view subject;
  Status status = Status::kOk;
  std::string detail;  // Spanish, as is the remedy.
  std::string_view remedy;
  std::string_view environment;  // Empty for what concerns the gateway.
};

// Asks MH about a code that nothing has, which tries the log-in and issues nothing. An operator also learns of the
// gateway itself: its store, its last backup and its clock.
Task<Refusable<std::vector<Finding>>> examine_account(Engine& engine, const Target& target);

}  // namespace sudte::engine
