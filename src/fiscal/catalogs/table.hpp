#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/json.hpp"
#include "base/result.hpp"
#include "fiscal/catalogs.hpp"

namespace sudte::fiscal {

// One catalog. Its first rows, which are built in, set the columns and the form of a code.
struct CatalogTable {
  const Json* find(std::string_view code, std::string_view department) const;
  // Adds the row, or replaces the one with its code.
  void put(Json row);
  // A user's row, with the columns, leading zeros and lengths that MH's schemas need.
  [[nodiscard]] Result<Json> normalised(const Json& given) const;

  Catalog catalog = Catalog::kEnvironments;
  std::string name;
  std::vector<Json> rows;
  std::vector<std::string> folded_names;  // One a row.
  std::unordered_map<std::string, size_t> positions;
};

}  // namespace sudte::fiscal
