#include "books/day.hpp"

namespace sudte::books {
namespace {

void count_one(Count& count, Decimal total) {
  ++count.documents;
  count.total += total;
}

}  // namespace

void Day::add(const Takings& takings, bool is_undone) {
  if (!takings.is_sales) {
    if (!is_undone) count_one(others[takings.type], takings.total);
    return;
  }
  count_one(takings.total.is_negative() ? refunds : sales, takings.total);
  count_one(types[takings.type], takings.total);
  if (is_undone) {
    count_one(invalidations, -takings.total);
    return;
  }
  ++documents;
  for (const auto& [code, amount] : takings.payments) payments[code] += amount;
}

void Day::undo(const Takings& takings) {
  if (!takings.is_sales) return;
  count_one(invalidations, -takings.total);
  for (const auto& [code, amount] : takings.payments) payments[code] -= amount;
}

void Day::add_unsealed(Unsealed document, bool is_rejected) {
  count_one(is_rejected ? rejected : pending, document.total);
  if (first_unsealed.size() < kMostUnsealedNamed) first_unsealed.push_back(std::move(document));
}

}  // namespace sudte::books
