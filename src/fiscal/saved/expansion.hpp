#pragma once

#include <functional>
#include <string>

#include "fiscal/codes.hpp"
#include "fiscal/saved/members.hpp"

// From a sale with `customer_id` and `product_id` to one that spells everything out.
namespace sudte::fiscal {

// Gives the members of what has that id, or says in Spanish why it cannot be used.
using FindSaved = std::function<Result<Json, std::string>(SavedKind kind, const std::string& id)>;

bool names_saved(const Json& sale);

// `usual_type` is the sale's type if it states none, as a reissue may not.
[[nodiscard]] Checked<Json> with_saved(const Json& sale, const FindSaved& find, const TypeCode& usual_type = {});

}  // namespace sudte::fiscal
