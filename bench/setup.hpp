#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>

#include "bench/rig.hpp"
#include "support/postgres_server.hpp"

namespace sudte::bench {

using store::Dialect;

// What the command line says.
struct Setup {
  // A quick run only shows that the scenarios work.
  int sized(int count) const { return is_quick ? std::max(1, count / 50) : count; }

  std::filesystem::path binary;
  std::filesystem::path postgres_programs;
  std::optional<std::filesystem::path> against;
  bool is_quick = false;
};

// An empty store for one rig: a PostgreSQL server of its own, or nothing for SQLite.
class Database {
 public:
  Database(const Setup& setup, Dialect dialect) {
    if (dialect == Dialect::kPostgres) postgres_.emplace(setup.postgres_programs);
  }

  std::string url() const { return postgres_ ? postgres_->url() : ""; }

 private:
  std::optional<test::PostgresServer> postgres_;
};

}  // namespace sudte::bench
