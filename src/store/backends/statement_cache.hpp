#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace sudte::store {

struct SqlHash : std::hash<std::string_view> {
  using is_transparent = void;
};

// Prepared statements by their text. It is bounded because values never go into that text.
template <class Statement>
using StatementCache = std::unordered_map<std::string, Statement, SqlHash, std::equal_to<>>;

}  // namespace sudte::store
