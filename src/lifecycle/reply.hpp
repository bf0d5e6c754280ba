#pragma once

#include <string>
#include <vector>

#include "base/enum_names.hpp"
#include "fiscal/codes.hpp"

namespace sudte::lifecycle {

// What MH said, or why it said nothing (then `code` is empty).
struct Message {
  std::string code;
  std::string text;
  std::vector<std::string> observations;

  bool operator==(const Message&) const = default;
};

// What one call to MH proves.
enum class Outcome {
  kSealed,
  kRefused,             // MH judged the content, and refused it.
  kAbsent,              // MH does not hold the document, at this moment.
  kRepeatedCode,        // 004 on the generation code, or on no field in particular.
  kRepeatedNumber,      // 004 on the control number.
  kRepeatedValue,       // 004 on another field.
  kAlreadyInvalidated,  // 015 on the document that an invalidation names.
  kUnannounced,         // 012: no contingency event lists the document.
  kOutsidePeriod,       // 013: its event's period does not cover it.
  kSignatureRefused,    // 802.
  kNotAuthorized,       // 094, 095.
  kLoginRefused,
  kUndecided,  // MH answered, and said nothing of the content.
  kSilence,    // No answer, or none that came from MH's service.
};

inline constexpr auto kOutcomeName = enum_names<Outcome>(
    "sealed", "refused", "absent", "repeated_code", "repeated_number", "repeated_value", "already_invalidated",
    "unannounced", "outside_period", "signature_refused", "not_authorized", "login_refused", "undecided", "silence");

struct Reply {
  // Whether the request may yet be processed, or may have been without our hearing of it.
  bool leaves_doubt() const {
    return may_have_arrived && (outcome == Outcome::kSilence || outcome == Outcome::kUndecided);
  }

  // Whether it reached MH's service, and that answered, whatever it said.
  bool is_answer() const {
    return may_have_arrived && outcome != Outcome::kSilence && outcome != Outcome::kLoginRefused;
  }

  Outcome outcome = Outcome::kSilence;
  Message message;
  std::string seal;
  bool may_have_arrived = true;  // False when the log-in or the connection failed before any byte of the request left.
  std::string body;              // As received, for the audit trail.
  bool is_about_type = false;    // 095: the issuer may issue other types.
  bool is_local_fault = false;   // The silence is this machine's doing, and says nothing of MH.
};

}  // namespace sudte::lifecycle
