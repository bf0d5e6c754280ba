#pragma once

#include <memory>
#include <string>

#include "signing/vault.hpp"
#include "store/sql/connection.hpp"

namespace sudte::simulation {

// What every run starts from: a database in memory with one account. It serves one run at a time.
struct Installation {
  Installation();

  signing::Vault vault;
  std::unique_ptr<store::Connection> db;
  std::string api_key;
};

}  // namespace sudte::simulation
