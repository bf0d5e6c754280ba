#pragma once

#include <map>
#include <string>

#include "books/amounts.hpp"
#include "books/doubt.hpp"
#include "fiscal/codes.hpp"
#include "fiscal/purchase_classes.hpp"

// A month is a list of rows, in order of date and time. Its annexes, its books and its return are views of them.
namespace sudte::books {

enum class Section {
  // Issued. Notes and returns go with the documents that they adjust.
  kTaxpayerSales,
  kConsumerSales,
  kExports,
  kExcludedPurchases,
  kWithholdingsIssued,
  kAdvancesIssued,
  kSettlementsIssued,
  kSpecialOperations,
  kOtherIssued,
  // Received.
  kPurchases,
  kPerceptionsReceived,  // Apart from its purchase, which another month may claim.
  kWithholdingsReceived,
  kAdvancesReceived,
  kSettlementsReceived,
};

constexpr bool is_issued(Section section) { return section < Section::kPurchases; }

enum class Standing {
  kValid,
  kVoid,      // Invalidated within its month.
  kReversal,  // It counted in an earlier month, and was invalidated in this one.
  kLeftOut,   // It is here only for its doubts.
};

struct Counterpart {
  std::string name;
  std::string nit;  // 14 digits. At most one of these three is filled.
  std::string dui;  // 9 digits.
  std::string other_number;
  std::string nrc;
};

// What identifies a document to MH.
struct Identity {
  std::string date;  // 2026-12-25
  ControlNumber control_number;
  GenerationCode generation_code;
  std::string seal;  // Empty while it has none.
};

struct Row {
  bool counts() const { return standing == Standing::kValid || standing == Standing::kReversal; }
  bool is_return() const { return !original_type.empty(); }
  bool is_sale() const { return section <= Section::kExports || section == Section::kSettlementsReceived; }
  // What it adds to the month: negative for a credit note, a return or a reversal, and zero unless it counts.
  Amounts net() const {
    if (!counts()) return {};
    return subtracts != (standing == Standing::kReversal) ? -amounts : amounts;
  }

  Section section{};
  Standing standing{};
  std::string id;
  TypeCode type;
  Identity document;
  std::string time;  // 10:15:30
  std::string external_id;
  std::string establishment;
  std::string point_of_sale;
  Counterpart party;

  bool subtracts = false;
  Amounts amounts;  // In cents, and positive as the document states them.
  fiscal::PurchaseClasses classes{};

  std::string invalidated_on;
  bool is_annulled = false;  // The annulled file lists it.

  TypeCode original_type;  // Of a return, as is the next.
  std::string original_code;

  bool is_for_domiciled = false;  // Sold on behalf of `principal`.
  Counterpart principal;
  Identity settlement;  // The comprobante de liquidación that lists it, if any.

  std::map<Doubt, Decimal> doubts;  // Each with the amount in question.
};

}  // namespace sudte::books
