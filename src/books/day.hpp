#pragma once

#include <map>
#include <string>
#include <vector>

#include "books/totals.hpp"
#include "fiscal/payments.hpp"

namespace sudte::books {

// What one document moved at its till. A refund's amounts are negative.
struct Takings {
  TypeCode type;
  bool is_sales = false;  // A sale, or a note or a return of one. Any other has no payments.
  Decimal total;
  fiscal::Payments payments;
};

// A day of one till, of one establishment or of all, as it is counted at closing.
struct Day {
  static constexpr size_t kMostUnsealedNamed = 20;

  struct Unsealed {
    std::string number;
    Decimal total;
  };

  // For a document of this day, which may have been undone on it too.
  void add(const Takings& takings, bool is_undone);
  // For a document of an earlier day.
  void undo(const Takings& takings);
  void add_unsealed(Unsealed document, bool is_rejected);

  Decimal total() const { return sales.total + refunds.total + invalidations.total; }
  int64_t unsealed() const { return pending.documents + rejected.documents; }

  std::string date;
  std::string establishment;  // Empty for all, as is the next.
  std::string point_of_sale;

  int64_t documents = 0;  // The sales and refunds that were not undone on the day.
  Count sales;
  Count refunds;
  Count invalidations;
  std::map<TypeCode, Count> types;   // Of the sales and the refunds.
  std::map<TypeCode, Count> others;  // The documents that are no sales, and are in no total.
  fiscal::Payments payments;
  Count pending;
  Count rejected;
  std::vector<Unsealed> first_unsealed;
};

}  // namespace sudte::books
