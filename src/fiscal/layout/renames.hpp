#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

// MH renames members from one version to the next. All of `fiscal` but a version's own descriptor uses one name for
// each, the common name, which is that of Normativa 2.0.
namespace sudte::fiscal {

struct Rename {
  std::string_view section;  // By its common name. Empty to rename a section itself.
  std::string_view common;
  std::string_view own;
};
using Renames = std::vector<Rename>;

// The two names change places. So a member that a document wrongly has under the common name is not taken for it.
Json in_common_names(Json document, const Renames& renames);
Json in_own_names(Json document, const Renames& renames);
// Likewise for a JSON pointer from the document's root.
std::string pointer_in_own_names(std::string_view pointer, const Renames& renames);

}  // namespace sudte::fiscal
