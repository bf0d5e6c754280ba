#pragma once

#include <string>
#include <string_view>

#include "fiscal/figures.hpp"

// What the annexes and the sales book share in writing a cell.
namespace sudte::reports {

// A user's text on one line. An apostrophe goes before whatever a spreadsheet could take for the start of a formula,
// whether it cuts cells at commas or at semicolons.
std::string inert_text(std::string_view text);

enum class TaxIdKind { kNit, kDui, kOther };

// By its length too: a person's NIT is now the nine digits of the DUI.
TaxIdKind tax_id_kind(const fiscal::Party& party);

}  // namespace sudte::reports
