#include <gtest/gtest.h>

#include <map>

#include "fiscal/fixture.hpp"
#include "fiscal/random_sales.hpp"
#include "simulator/arithmetic.hpp"

namespace sudte::fiscal {
namespace {

// What a till shows: each column to the cent, less the global discounts.
Decimal charged(const Json& sale) {
  std::map<std::string, Decimal> columns;
  for (const Json& item : sale["items"].elements()) {
    columns[item["tax_status"].text()] +=
        item["quantity"].decimal().times(item["unit_price"].decimal()) - item["discount"].decimal();
  }
  Decimal total;
  for (const auto& [status, sum] : columns) total += sum.rounded(2) - sale["discounts"][status].decimal();
  return total;
}

TEST(RandomSale, PassesTheSimulatorsArithmetic) {
  RandomSales sales(test_seed());
  for (const DocumentType* type : current_types()) {
    for (int round = 0; round < 160; ++round) {
      const Json sale = sales.sale(type->code);
      ASSERT_EQ(simulator::arithmetic_fault(dte_of(sale)), std::nullopt) << sale.dump();
    }
  }
}

TEST(RandomSale, PassesThroughUnchanged) {
  RandomSales sales(test_seed());
  for (const DocumentType* type : current_types()) {
    for (int round = 0; round < 15; ++round) {
      const Json sale = sales.sale(type->code);
      const Json dte = dte_of(sale);
      ASSERT_EQ(dte_of(passed_through(dte)), dte) << sale.dump();
    }
  }
}

TEST(RandomSale, AtShelfPricesComesToWhatWasCharged) {
  RandomSales sales(test_seed());
  for (const std::string_view type : {"01", "03", "04", "05", "06", "18"}) {
    for (int round = 0; round < 70; ++round) {
      const Json sale = sales.shelf_sale(type);
      const Json dte = dte_of(sale);
      ASSERT_EQ(figures(dte).total, charged(sale)) << sale.dump();
      ASSERT_EQ(simulator::arithmetic_fault(dte), std::nullopt) << sale.dump();
    }
  }
}

TEST(RandomSale, CanBeTakenBackInFull) {
  RandomSales sales(test_seed());
  for (const auto& [type, reversal] : {std::pair("03", "05"), {"01", "18"}, {"11", "18"}, {"14", "18"}}) {
    for (int round = 0; round < 50; ++round) {
      Json sale = sales.sale(type);
      for (const std::string_view member : {"charges", "payment", "associated_documents"}) sale.erase(member);
      // A global discount does not lower the tourism tax, but a note must state it in the lines, where it does.
      if (at(sale, "/items/0/taxes") == json(R"(["59"])")) sale.erase("discounts");
      const Originals held{sealed("doc_1", sale)};
      sale.set("type", reversal);
      sale.set("related", json(R"([{"document_id": "doc_1"}])"));
      const Decimal gap = figures(dte_of(sale, held)).total - held[0].figures.total;
      ASSERT_LE(gap.abs(), Decimal::scaled(1, 2)) << sale.dump();
    }
  }
}

}  // namespace
}  // namespace sudte::fiscal
