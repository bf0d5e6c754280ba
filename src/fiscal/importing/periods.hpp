#pragma once

#include <string>
#include <string_view>

#include "fiscal/importing/found.hpp"

// Which month declares a received document. Months are written YYYY-MM.
namespace sudte::fiscal {

// Also takes 12/2026. Empty if it is absent or wrong.
std::string read_period(const Field& field);

// The last month that may: the third after its own for a purchase (LIVA 63), and its own for anything else.
std::string last_period_of(const FoundDocument& document);

// What it is, as far as its month goes.
struct Claim {
  std::string_view own_month;
  std::string_view last_period;
  bool is_declared = false;
};

struct Placement {
  std::string period;
  Warnings warnings;
};

// For a document that arrives today. `first_open_month` is its own, or a later one if that has been filed.
Placement place_in_period(const Claim& claim, std::string_view first_open_month, Date today);

// Adds a warning if the document is dated after today.
void doubt_date(Warnings& warnings, std::string_view issued_on, Date today);

// For a document that is given a month anew.
void drop_doubts_about_period(Warnings& warnings);

}  // namespace sudte::fiscal
