#pragma once

#include <optional>
#include <string>
#include <vector>

#include "books/calendar.hpp"
#include "books/mentions.hpp"
#include "books/row.hpp"
#include "fiscal/figures.hpp"

// What a document that the account issued means to one month.
namespace sudte::books {

struct Issued {
  fiscal::Figures figures;
  std::string id;
  std::string seal;
  std::string external_id;
  std::string establishment;
  std::string point_of_sale;
  bool is_rejected = false;
  std::string invalidated_on;  // The date that its invalidation bears, once MH has accepted it.
  bool is_being_invalidated = false;
  bool has_duplicate = false;  // Another document of its sale counts too.
  fiscal::PurchaseClasses classes = fiscal::kUsualPurchaseClasses;
  Mention mention;
  std::vector<fiscal::Figures> originals;  // Those that are held and count, where needs_originals() says so.
};

bool needs_originals(const fiscal::Figures& figures);

// Nothing if it does not concern that month.
std::optional<Row> issued_row(const Issued& issued, Month month);

}  // namespace sudte::books
