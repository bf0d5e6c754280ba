// Holds the annexes, the books and the boxes of random months to one another, by adding up the files' own cells.
#include <gtest/gtest.h>

#include <random>

#include "base/text.hpp"
#include "books/sample_month.hpp"
#include "fiscal/random_sales.hpp"

namespace sudte::books {
namespace {

SampleMonth random_month(uint64_t seed) {
  constexpr std::array kIssued{"01", "01", "01", "03", "03", "05", "06", "07", "08", "09", "11", "14", "18"};
  constexpr std::array kReceived{"03", "03", "05", "06", "07", "09"};
  fiscal::RandomSales sales(seed);
  std::mt19937_64 random(seed);
  const auto day = [&] { return concat(random() % 5 == 0 ? "11-0" : "12-0", std::to_string(1 + random() % 4)); };
  SampleMonth month;
  int number = 0;
  for (const char* type : kIssued) {
    Issued& issued = month.issue(++number, day(), sales.sale(type));
    const bool is_a_sale = issued.figures.type->role.kind == fiscal::BookRole::Kind::kSale;
    if (is_a_sale && random() % 3 == 0) issued.figures.principal = static_cast<fiscal::Principal>(1 + random() % 2);
    if (random() % 4 == 0) issued.invalidated_on = "2026-12-09";
  }
  for (const char* type : kReceived) {
    Received& received = month.receive(++number, day(), sales.sale(type));
    received.period = month.month;
    received.is_deductible = random() % 6 != 0;
  }
  return month;
}

// Columns are numbered from 1. Where the annex has a column of types, a credit note's line subtracts.
Decimal annex_sum(const Lines& annex, std::initializer_list<size_t> columns, size_t type_column = 0) {
  Decimal sum;
  for (const std::string& line : annex) {
    const auto cells = split(line, ';');
    const bool subtracts = type_column > 0 && cells.at(type_column - 1) == "05";
    for (const size_t column : columns) {
      const Decimal amount = Decimal::parse(cells.at(column - 1)).value();
      sum += subtracts ? -amount : amount;
    }
  }
  return sum;
}

// The amounts of a book's line that has that label.
std::vector<Decimal> amounts_after(const std::string& book, std::string_view label) {
  const size_t start = book.find(concat("\"", label, "\",")) + label.size() + 3;
  std::vector<Decimal> amounts;
  for (const std::string_view cell : split(std::string_view(book).substr(start, book.find('\r', start) - start), ',')) {
    if (!cell.empty()) amounts.push_back(Decimal::parse(cell).value());
  }
  return amounts;
}

void expect_sales_to_agree(const SampleMonth& month) {
  Boxes box = month.boxes();
  const Lines first = month.annex(1);
  const Lines second = month.annex(2);
  EXPECT_EQ(annex_sum(first, {16}), annex_sum(first, {10, 11, 12, 14}));
  EXPECT_EQ(annex_sum(second, {20}), annex_sum(second, {11, 12, 13, 14, 15, 16, 17, 18, 19}));
  EXPECT_EQ(annex_sum(first, {12}, 3), box[95] - box[97]);
  EXPECT_EQ(annex_sum(first, {13}, 3), box[135] - box[143]);
  EXPECT_EQ(annex_sum(first, {15}, 3), box[141]);
  EXPECT_EQ(annex_sum(first, {10, 11}, 3) + annex_sum(second, {11, 13}), box[85] + box[86]);
  EXPECT_EQ(annex_sum(second, {14}).divided_by(fiscal::kOnePlusVat, 2), box[96]);
  EXPECT_EQ(annex_sum(second, {19}).divided_by(fiscal::kOnePlusVat, 2), box[89]);
  EXPECT_EQ(annex_sum(second, {15, 16, 17, 18}), box[90] + box[91] + box[93] + box[94]);
  EXPECT_EQ(annex_sum(month.annex(4), {8}, 4), box[108]);

  const std::string taxpayers = month.book(reports::Book::kTaxpayers);
  const std::string consumers = month.book(reports::Book::kConsumers);
  const std::vector<Decimal> of_taxpayers = amounts_after(taxpayers, "Totales");
  const std::vector<Decimal> of_consumers = amounts_after(consumers, "Totales");
  EXPECT_EQ(of_taxpayers.at(2), box[135] - box[143]);
  EXPECT_EQ(of_taxpayers.at(5), box[169]);
  EXPECT_EQ(amounts_after(taxpayers, "Total que declara el contribuyente").at(4), box[150]);
  EXPECT_EQ(of_consumers.at(1), annex_sum(second, {14}));
  EXPECT_EQ(of_consumers.at(3), annex_sum(second, {20}) - annex_sum(second, {19}));
  EXPECT_EQ(amounts_after(consumers, "Total").at(0), annex_sum(second, {15, 16, 17, 18}));
  EXPECT_EQ(amounts_after(month.sales_book(), "Totales").at(3), box[135] + box[140] - box[143]);

  const Totals totals = month.totals();
  Decimal of_days;
  for (const auto& [day, count] : totals.by_day()) of_days += count.total;
  EXPECT_EQ(of_days, of_taxpayers.at(6) + of_consumers.at(3) + of_consumers.at(4));
}

void expect_purchases_to_agree(const SampleMonth& month) {
  Boxes box = month.boxes();
  const Lines third = month.annex(3);
  EXPECT_EQ(annex_sum(third, {15}), annex_sum(third, {7, 8, 9, 10, 11, 12, 13}));
  EXPECT_EQ(annex_sum(third, {7}, 3), box[65]);
  EXPECT_EQ(annex_sum(third, {10}, 3), box[80] - box[81]);
  EXPECT_EQ(annex_sum(third, {14}, 3), box[130] - box[131]);
  EXPECT_EQ(annex_sum(month.annex(5), {7}), box[66]);
  EXPECT_EQ(annex_sum(month.annex(6), {6}), box[161]);
  EXPECT_EQ(annex_sum(month.annex(7), {7}, 3), box[162]);
  EXPECT_EQ(annex_sum(month.annex(8), {7}, 3), box[163]);
  EXPECT_EQ(annex_sum(month.annex(9), {8}, 3), box[169]);
  EXPECT_EQ(annex_sum(month.annex(10), {8}, 3), box[170]);
  EXPECT_EQ(annex_sum(month.annex(11), {7}), box[171]);
  EXPECT_EQ(annex_sum(month.annex(12), {8}, 3), box[172]);

  const std::vector<Decimal> book = amounts_after(month.book(reports::Book::kPurchases), "Totales");
  EXPECT_EQ(book.at(6), box[130] - box[131]);
  EXPECT_EQ(book.at(7), annex_sum(third, {14, 15}, 3));
  // Nothing is lost between the debit and what is paid or carried.
  EXPECT_EQ(box[150] - box[145] - box[166], box[168] - box[155] - box[167]);
}

TEST(Agreement, AnnexesBooksAndBoxesOfRandomMonths) {
  for (uint64_t seed = 1; seed <= 25; ++seed) {
    SCOPED_TRACE(seed);
    const SampleMonth month = random_month(seed);
    expect_sales_to_agree(month);
    expect_purchases_to_agree(month);
  }
}

}  // namespace
}  // namespace sudte::books
