#pragma once

#include "fiscal/rules/inspection.hpp"

// The checks that the rules of notes and of returns have in common.
namespace sudte::fiscal {

// It is dated at most 3 months after each of its originals.
void check_date_of_adjustment(Inspection& document);

// Its customer has the type of identity document that usual_identity_type() gives.
void check_identity_type(Inspection& document);

// The lines that adjust that original.
std::vector<Part> lines_on(const Inspection& document, const Original& original);

// Of the original's lines of that description, the one most like this; or null. Here the document may also be a
// replacement.
const LineFigures* counterpart(const Inspection& document, const Part& line, const Original& original);

// The taxes, besides IVA, that a line should repeat from the original.
class TaxesOfOriginal {
 public:
  TaxesOfOriginal(const Inspection& document, const Original& original);

  // The code of one that it lacks, or empty. They are its counterpart's or, if it takes goods back under another
  // description, those that every item bore.
  std::string missing_from(const Part& line) const;

 private:
  const Inspection& document_;
  const Original& original_;
  std::vector<std::string> of_every_item_;
};

}  // namespace sudte::fiscal
