#include "fiscal/importing/ownership.hpp"

namespace sudte::fiscal {
namespace {

// A spreadsheet drops a NIT's first zero, and some programs pad a DUI to a NIT's length.
std::string_view significant_digits(std::string_view number) {
  return number.substr(std::min(number.find_first_not_of('0'), number.size()));
}

bool has_number_of(const Taxpayer& party, const Issuer& account) {
  return significant_digits(party.number) == significant_digits(account.nit);
}

bool is_plainly_another(const Taxpayer& party, const Issuer& account) {
  return party.number.size() == account.nit.text().size() && !has_number_of(party, account);
}

bool has_nrc_of(const Taxpayer& party, const Issuer& account) {
  return !party.nrc.empty() && party.nrc == significant_digits(account.nrc) && !is_plainly_another(party, account);
}

}  // namespace

bool may_name_same_taxpayer(std::string_view one, std::string_view other) {
  constexpr size_t kDuiDigits = 9;
  const auto is_dui = [](std::string_view number) { return significant_digits(number).size() <= kDuiDigits; };
  if (one.empty() || other.empty()) return false;
  return significant_digits(one) == significant_digits(other) || is_dui(one) != is_dui(other);
}

Role role_in(const FoundDocument& document, const Issuer& account) {
  if (has_number_of(document.issuer, account)) return Role::kIssuer;
  if (has_number_of(document.receiver, account) || has_nrc_of(document.receiver, account)) return Role::kReceiver;
  return has_nrc_of(document.issuer, account) ? Role::kIssuer : Role::kStranger;
}

Role role_in(const FoundInvalidation& invalidation, const Issuer& account) {
  if (has_number_of(invalidation.issuer, account)) return Role::kIssuer;
  return is_plainly_another(invalidation.receiver, account) ? Role::kStranger : Role::kReceiver;
}

}  // namespace sudte::fiscal
