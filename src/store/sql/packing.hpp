#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"

// Payloads, replies, events and stored answers are kept as Zstandard frames, with packing_dictionary.txt as their
// dictionary. That file is part of the stored format: a new dictionary needs a new first byte, beside this one.
namespace sudte::store {

std::string pack(std::string_view text);
// Throws Unavailable if the bytes are damaged.
std::string unpack(std::string_view packed);
// Likewise.
Json parse_stored(std::string_view text);

}  // namespace sudte::store
