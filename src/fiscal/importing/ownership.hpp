#pragma once

#include "fiscal/importing/found.hpp"
#include "fiscal/issuer.hpp"

namespace sudte::fiscal {

// What an account is to a document.
enum class Role { kIssuer, kReceiver, kStranger };

// Whether two numbers are one, or a NIT and a DUI, which may be one person's.
bool may_name_same_taxpayer(std::string_view one, std::string_view other);

// A person may go by the 14 digits of a NIT or by the 9 of a DUI, and then the NRC decides.
Role role_in(const FoundDocument& document, const Issuer& account);
// An invalidation has no NRC, so the account is taken for its receiver unless it plainly names another.
Role role_in(const FoundInvalidation& invalidation, const Issuer& account);

}  // namespace sudte::fiscal
