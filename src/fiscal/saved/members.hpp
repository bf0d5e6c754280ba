#pragma once

#include "base/enum_names.hpp"
#include "base/json.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/fault.hpp"

// A saved customer has the members of a sale's `customer`, and a saved product those of an item.
namespace sudte::fiscal {

enum class SavedKind { kCustomer, kProduct };
inline constexpr auto kSavedKindName = enum_names<SavedKind>("customer", "product");

// Every member of the kind, in its plainest spelling or as null. What only some types need is not required.
[[nodiscard]] Checked<Json> read_saved(SavedKind kind, const Json& given, const Catalogs& catalogs);

// What a null or an empty text does to the member under it.
enum class Blanks { kClear, kKeep };

// `saved`, with the members of `given` over it. An address is changed member by member. What only made sense beside a
// member that changes, such as the kind of a document number, is dropped.
Json overridden(const Json& saved, const Json& given, Blanks blanks);

}  // namespace sudte::fiscal
