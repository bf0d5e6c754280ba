#pragma once

#include "engine/accounts/tenants.hpp"
#include "store/tables/received.hpp"

namespace sudte::engine {

// A received document, as the API shows it.
Json view_of(const Tenant& tenant, const store::Received& received);
Json view_of(const fiscal::PurchaseClasses& classes);

}  // namespace sudte::engine
