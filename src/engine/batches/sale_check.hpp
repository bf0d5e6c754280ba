#pragma once

#include "engine/accounts/tenants.hpp"
#include "sheets/sales.hpp"
#include "store/tables/batches.hpp"

namespace sudte::engine {

struct SheetCheck {
  const Services& services;
  const Tenant& tenant;
  store::Connection& db;
  sheets::Table& table;  // Its remarks get the faults and the warnings.
};

// The sale as its batch will keep it, pending or existing. Nothing if it has a fault. It writes nothing.
std::optional<store::BatchSale> check_sale(const SheetCheck& check, const sheets::SheetSale& sale);

}  // namespace sudte::engine
