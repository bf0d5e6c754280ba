#pragma once

#include "store/sql/connection.hpp"

namespace sudte::store {

// What schema_3.sql cannot say in SQL.
void finish_upgrade_to_3(Connection& db);

}  // namespace sudte::store
