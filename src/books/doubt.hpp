#pragma once

#include <optional>
#include <string_view>

namespace sudte::books {

// What a person must look at before filing, in the order in which it is shown.
enum class Doubt {
  kUnsealed,
  kRejected,
  kDuplicate,
  kPendingInvalidation,
  kChangedSinceClosing,
  kSealedSinceClosing,
  kChangesAClosedMonth,
  kLateInvalidation,
  kOldInvalidation,
  kUndeclaredInvalidation,
  kReturn,
  kUndeclaredReturn,
  kSpecialOperations,
  kUnsettled,
  kSettlementReceived,
  kExportForThirdParty,
  kFreeZone,
  kWithholdingNote,
  kWithholdingWithNoAnnex,
  kWholeVatCredit,
  kOldWholeVat,
  kMissingWithholding,
  kAdvanceReceived,
  kReceivedUnsealed,
  kReceivedInvalidated,
  kReceivedFaulty,
  kNotDeductible,
  kNoteOnHeldOut,
  kNoteOnSomeHeldOut,
  kTooOld,
  kLateCreditNote,
  kNoGrace,
  kExportReceived,
  kFuelLevies,
  kProportionality,
  kIdentity,
  kLongAmount,
  // These are about the month, and name no document.
  kNegativeSum,
  kPreviousMonthOpen,
  kStaleBalances,
  kBalanceOverridden,
  kAddedByHand,
};

struct DoubtText {
  std::string_view code;  // Published, and stored with closed months.
  std::string_view title;
  std::string_view detail;  // What sudte did, and what is left to do.
};

const DoubtText& text_of(Doubt doubt);
std::optional<Doubt> parse_doubt(std::string_view code);

}  // namespace sudte::books
