#pragma once

#include <string>
#include <vector>

#include "store/sql/connection.hpp"

// The bytes of imported files, as they came. A file that holds many documents is kept once.
namespace sudte::store {

struct PackedFile {
  std::string digest;
  std::vector<std::string> pieces;
};

// It needs no database, so it is done before the write.
PackedFile pack_file(std::string_view bytes);
// Unless the scope has it already.
void keep_file(Connection& db, ScopeId scope, const PackedFile& file);
// Throws Unavailable if it is missing or damaged.
std::string imported_file(Connection& db, ScopeId scope, std::string_view digest);

}  // namespace sudte::store
