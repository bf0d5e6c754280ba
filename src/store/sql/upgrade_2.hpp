#pragma once

#include "store/sql/connection.hpp"

namespace sudte::store {

// The part of the change to format 2 that SQL cannot do, since format 1 has a customer's numbers only in the signed
// payload. Call it after schema_2.sql, in the same transaction.
void finish_upgrade_to_2(Connection& db);

}  // namespace sudte::store
