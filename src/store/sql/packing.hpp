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
// From the first 32 bytes; zero if they are damaged.
size_t unpacked_size(std::string_view packed);
// Throws as unpack() does.
Json parse_stored(std::string_view text);

}  // namespace sudte::store
