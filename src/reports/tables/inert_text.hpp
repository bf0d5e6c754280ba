#pragma once

#include <string>
#include <string_view>

namespace sudte::reports {

// A user's text on one line. An apostrophe goes before whatever a spreadsheet could take for the start of a formula,
// if it cuts cells at any of the separators.
std::string inert_text(std::string_view text, std::string_view separators = ",;");

}  // namespace sudte::reports
