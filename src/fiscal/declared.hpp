#pragma once

#include <string>
#include <vector>

#include "fiscal/figures.hpp"

// What the IVA return asks of a document, beyond the amounts that Figures holds.
namespace sudte::fiscal {

// A note or a return goes where the document that it adjusts does.
BookRole::Annex annex_of(const Figures& document);

// Whether its receiver lists it in annex 3. An export is a purchase only to a buyer in a free zone, and no other buyer
// here receives one.
bool is_claimed_as_purchase(const Figures& document);
// How many months after its own may still claim a purchase (LIVA 63).
inline constexpr int kMonthsToClaimAPurchase = 3;

std::string time_of_issue(const Figures& document);  // 10:15:30
// The numbers of its related documents, in upper case.
std::vector<std::string> related_numbers(const Figures& document);
// The third party on whose behalf it was issued.
Party principal_party(const Figures& document);

// FOVIAL and COTRANS.
Decimal fuel_levies(const Figures& document);
// What was bought from an excluded subject, after discounts, or what was returned to one.
Decimal excluded_purchase(const Figures& document);
// The part of a return that is of that purchase.
Decimal returned_purchase(const Figures& return_event, std::string_view generation_code);
// The numbers of the documents that a comprobante de liquidación lists with a date of that month, such as 2026-12.
std::vector<std::string> settled_numbers(const Figures& settlement, std::string_view month);

struct Exports {
  Decimal central_america;  // Goods, as are the next.
  Decimal elsewhere;
  Decimal services;
  Decimal free_zones;
};

// Of an export, or of its return, with freight and insurance. `destination` is a code of either CAT-020.
Exports exports_of(const Figures& document, std::string_view destination);

struct Withholding {
  enum class Rate { kOnePercent, kWholeVat, kOther };

  Rate rate = Rate::kOther;
  Decimal base;
  Decimal amount;
  std::string reference;  // The number of the document that it was withheld on, in upper case.
};

// One for each line of a comprobante de retención, or one for a note on it. An old note states no rate, and takes that
// of `adjusted`, which may be null.
std::vector<Withholding> withholdings_of(const Figures& document, const Figures* adjusted = nullptr);

// What a documento contable de liquidación took its 2% of.
Decimal advance_base(const Figures& document);
Decimal advance_amount(const Figures& document);

struct SpecialOperations {
  ByStatus sales;
  Decimal vat;
};

// Lines that annul an earlier event's are negative.
SpecialOperations special_operations_of(const Figures& event);

}  // namespace sudte::fiscal
