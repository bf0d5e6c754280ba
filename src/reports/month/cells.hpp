#pragma once

#include <string>
#include <string_view>

#include "books/row.hpp"

// What the month's files share in writing a cell.
namespace sudte::reports {

// A user's text on one line. An apostrophe goes before whatever a spreadsheet could take for the start of a formula,
// if it cuts cells at any of the separators.
std::string inert_text(std::string_view text, std::string_view separators = ",;");

// With its hyphens, a number keeps its leading zero in a spreadsheet.
std::string printed_identity(const books::Counterpart& party);

}  // namespace sudte::reports
