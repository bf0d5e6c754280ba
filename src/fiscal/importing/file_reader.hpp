#pragma once

#include <string_view>
#include <vector>

#include "fiscal/importing/found.hpp"

// Reads a DTE file as suppliers and other programs write it.
namespace sudte::fiscal {

inline constexpr size_t kMostFoundInAFile = 10'000;

// In the file's order, and never empty: what cannot be read gives an Unreadable. The copies, signatures and replies of
// one document give one FoundDocument.
std::vector<Found> read_dte_file(std::string_view bytes);
// Likewise, for what is known to be UTF-8.
std::vector<Found> read_dte_text(std::string_view text);

}  // namespace sudte::fiscal
