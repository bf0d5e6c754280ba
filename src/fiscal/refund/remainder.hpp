#pragma once

#include <map>
#include <string>
#include <vector>

#include "fiscal/arithmetic/basket.hpp"
#include "fiscal/sale.hpp"

// What is left to refund of a document, after its credit notes and returns.
namespace sudte::fiscal {

// A line that was sold or charged, with the taxes that follow it as lines. Its discount holds its share of the global
// one.
struct SoldItem {
  bool is_charge() const { return !line.charge.is_zero(); }
  // Adds the lines that refund so much of it.
  void add_part(Decimal quantity, std::vector<Line>& lines) const;

  size_t number = 0;  // Of its line in the document.
  Line line;
  std::vector<Line> tax_lines;
  Decimal left;  // A quantity.
};

// The figures of a summary, in cents. None is negative in a document.
struct SummaryAmounts {
  ByStatus sales;  // After the global discounts. A purchase is taxed.
  std::map<std::string, Decimal> taxes;
  Decimal vat_within;
  Decimal vat_withheld;
  Decimal vat_perceived;
  Decimal income_withheld;
  Decimal freight;
  Decimal insurance;
  Decimal free_of_charge;
  Decimal charges;
  Decimal credits;
  Decimal total;
};

struct Remainder {
  Basket sold;  // All of it, with its global discounts in its lines.
  std::vector<SoldItem> items;
  SummaryAmounts whole;
  SummaryAmounts left;
};

// A refund says which lines it took. A note that was written by hand takes those that it repeats, and otherwise money
// alone.
Remainder remainder_of(const Original& original, const Catalogs& catalogs);

}  // namespace sudte::fiscal
