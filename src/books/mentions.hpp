#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "books/calendar.hpp"
#include "books/row.hpp"
#include "fiscal/figures.hpp"

namespace sudte::books {

// What other documents say of one that the account issued.
struct Mention {
  std::shared_ptr<const Identity> settlement;  // The first comprobante de liquidación that lists it.
  Decimal returned;                            // To an excluded subject, within the month.
  Decimal whole_vat_withheld;
  bool has_withholding_receipt = false;  // From the customer.
};

// The mentions of one month's documents. They are gathered before its rows are made.
class Mentions {
 public:
  // The types whose documents may mention another.
  static std::vector<TypeCode> returns();
  static std::vector<TypeCode> withholdings();
  static std::vector<TypeCode> settlements();

  // Both take documents that count.
  void add_issued(const fiscal::Figures& figures, const std::string& seal, Month month);
  void add_received_withholding(const fiscal::Figures& figures);
  void add(const Mentions& later);

  Mention of(const GenerationCode& code) const;

 private:
  std::unordered_map<std::string, Mention> by_code_;
};

}  // namespace sudte::books
