#pragma once

#include <map>
#include <string>

#include "books/row.hpp"

namespace sudte::books {

struct Count {
  int64_t documents = 0;
  Decimal total;
};

// The sums of a month's rows. They may be added in any order.
class Totals {
 public:
  void add(const Row& row);

  // Less credit notes, returns and reversals.
  Amounts net(Section section) const;
  // The credit notes alone, positive.
  Amounts credit_notes(Section section) const;
  // What the annexes that take no negative row hold.
  Decimal excluded_purchases() const { return excluded_purchases_; }
  Decimal domiciled_sales() const { return domiciled_sales_; }

  // Whether a document that counts has no seal.
  bool is_provisional() const { return unsealed_ > 0; }
  int64_t unsealed() const { return unsealed_; }
  // Of the issued documents that count. A sale's total is the one in its book.
  const std::map<std::string, Count>& by_type() const { return by_type_; }
  const std::map<std::string, Count>& by_day() const { return by_day_; }
  // Of the received documents that count, and of those that were left out.
  int64_t received() const { return received_; }
  int64_t received_left_out() const { return received_left_out_; }

 private:
  void count(const Row& row);

  std::map<Section, Amounts> net_;
  std::map<Section, Amounts> credit_notes_;
  Decimal excluded_purchases_;
  Decimal domiciled_sales_;
  int64_t unsealed_ = 0;
  std::map<std::string, Count> by_type_;
  std::map<std::string, Count> by_day_;
  int64_t received_ = 0;
  int64_t received_left_out_ = 0;
};

struct NetAndVat {
  Decimal net;
  Decimal vat;
};

// The debit of consumer sales is computed once, on the month's total, and never added up from each factura's.
NetAndVat split_consumer_sales(Decimal total_with_vat);

}  // namespace sudte::books
