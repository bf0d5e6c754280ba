#pragma once

#include "books/row.hpp"
#include "fiscal/figures.hpp"

// The parts of a row that are read alike from an issued document and from a received one.
namespace sudte::books {

// A valid row with what the document says of itself, and with its total as its only amount.
Row stated_row(Section section, const fiscal::Figures& figures, const fiscal::Party& party);

// By its length too: a person's NIT is now the nine digits of the DUI.
Counterpart counterpart_of(const fiscal::Party& party);

// Exempt, not subject, taxed and IVA.
void add_local_amounts(Row& row, const fiscal::Figures& figures);
void add_perception(Row& row, const fiscal::Figures& figures);
void add_advance(Row& row, const fiscal::Figures& figures);
// `adjusted` is the original of a note, if it is known.
void add_withholdings(Row& row, const fiscal::Figures& figures, const fiscal::Figures* adjusted);

// Rounds the amounts, and adds the doubts about what an annex's cells can hold.
void finish_row(Row& row);
// Keeps it out of every file, with that doubt alone.
void leave_out(Row& row, Doubt doubt, Decimal amount);

// Whether an annex's cell holds it.
bool fits_a_cell(Decimal amount);
inline constexpr size_t kLongestIdentity = 14;
std::string first_characters(std::string text, size_t count);

}  // namespace sudte::books
