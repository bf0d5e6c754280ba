#pragma once

#include <string_view>

#include "base/enum_names.hpp"

namespace sudte::lifecycle {

// What a person must do, because sudte cannot.
enum class Attention {
  kNone,
  kPassword,
  kCertificate,
  kAuthorization,
  kOverdue,
  kUnconfirmedDuplicate,
  kAmbiguousSeal,
  kEarlierRevisionSealed,
  kSealedAfterRelease,
  kReplaced,
  kOriginalRejected,
  kOriginalLost,
  kInvalidationInDoubt,
  kLongOutage,
  kEventRejected,
  kEventDeadline,
  kTransmissionDeadline,
  kInvalidationRejected,
  kDuplicateStands,
  kSealedEarlier,
  kSaleSealedBeforeRestore,
  kMailFailed,
};

inline constexpr auto kAttentionName = enum_names<Attention>(
    "", "password", "certificate", "authorization", "overdue", "unconfirmed_duplicate", "ambiguous_seal",
    "earlier_revision_sealed", "sealed_after_release", "replaced", "original_rejected", "original_lost",
    "invalidation_in_doubt", "long_outage", "event_rejected", "event_deadline", "transmission_deadline",
    "invalidation_rejected", "duplicate_stands", "sealed_earlier", "sale_sealed_before_restore", "mail_failed");

// In Spanish; empty for kNone.
std::string_view instruction(Attention attention);

}  // namespace sudte::lifecycle
