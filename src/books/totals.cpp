#include "books/totals.hpp"

#include "fiscal/arithmetic/basket.hpp"

namespace sudte::books {
namespace {

Amounts amounts_in(const std::map<Section, Amounts>& by_section, Section section) {
  const auto found = by_section.find(section);
  return found == by_section.end() ? Amounts() : found->second;
}

}  // namespace

void Totals::add(const Row& row) {
  if (!is_issued(row.section) && row.section != Section::kPerceptionsReceived) {
    ++(row.counts() ? received_ : received_left_out_);
  }
  if (!row.counts()) return;
  const Amounts net = row.net();
  net_[row.section] += net;
  if (row.standing == Standing::kValid && !row.is_return()) {
    if (row.subtracts) credit_notes_[row.section] += row.amounts;
    excluded_purchases_ += net[Amount::kExcludedPurchase] - net[Amount::kReturnedPurchase];
    domiciled_sales_ += net[Amount::kDomiciledTaxed];
  }
  if (row.document.seal.empty()) ++unsealed_;
  count(row);
}

void Totals::count(const Row& row) {
  const Amounts net = row.net();
  const bool is_reversal = row.standing == Standing::kReversal;
  const int documents = is_reversal || !is_issued(row.section) ? 0 : 1;
  const Decimal sales = row.is_sale() ? net.own_total() + net.third_party_total() : Decimal();
  if (is_issued(row.section) || row.is_sale()) {
    Count& day = by_day_[is_reversal ? row.invalidated_on : row.document.date];
    day.documents += documents;
    day.total += sales;
  }
  if (!is_issued(row.section)) return;
  const Decimal total = row.is_sale() ? sales : net[Amount::kPayable];
  Count& type = by_type_[row.type.text()];
  type.documents += documents;
  type.total += row.subtracts ? -total : total;
}

Amounts Totals::net(Section section) const { return amounts_in(net_, section); }

Amounts Totals::credit_notes(Section section) const { return amounts_in(credit_notes_, section); }

NetAndVat split_consumer_sales(Decimal total_with_vat) {
  const Decimal net = total_with_vat.divided_by(fiscal::kOnePlusVat, 2);
  return {net, net.times(fiscal::kVatRate, 2)};
}

}  // namespace sudte::books
