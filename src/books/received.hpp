#pragma once

#include <string>
#include <vector>

#include "books/calendar.hpp"
#include "books/row.hpp"
#include "fiscal/figures.hpp"

// What a document that the account received means to one month.
namespace sudte::books {

struct Received {
  fiscal::Figures figures;
  std::string id;
  std::string seal;
  Month period{};  // The month that claims it.
  bool is_deductible = true;
  bool is_invalidated = false;
  bool has_warnings = false;
  fiscal::PurchaseClasses classes = fiscal::kUsualPurchaseClasses;
  std::vector<Received> originals;  // The documents that a note adjusts, if they are held.
};

// A purchase counts in its period. What was withheld, perceived or settled counts only in the month of its date.
std::vector<Row> received_rows(const Received& received, Month month);

}  // namespace sudte::books
