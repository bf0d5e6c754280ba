#pragma once

#include <string>
#include <vector>

#include "store/sql/connection.hpp"

// The state of the database itself, rather than of any record.
namespace sudte::store {

// What SQLite finds wrong with its own pages and indexes. Empty if nothing, and for PostgreSQL.
std::vector<std::string> structural_damage(Connection& db);

// Takes a SQLite database out of WAL mode, so that it is one file, and a long transaction is written once.
void keep_in_one_file(Connection& sqlite);

void empty_log(Connection& sqlite);

// The room that the records and their indexes take.
int64_t size_in_bytes(Connection& db);

// Of PostgreSQL. A SQLite folder has its lock instead.
int64_t running_nodes(Connection& db, Instant now);

// What decides whether PostgreSQL can forget a commit.
struct Durability {
  bool fsync = false;
  bool full_page_writes = false;
  int64_t standbys = 0;
  bool waits_for_standby = false;
};

Durability durability_of(Connection& postgres);

}  // namespace sudte::store
