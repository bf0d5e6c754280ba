#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "fiscal/fixture.hpp"

// sealed_figures.jsonl holds the quantities, prices and totals of documents that MH sealed, and nothing of their
// parties.
namespace sudte::fiscal {
namespace {

Json with_parties(Json sale) {
  const Json model = example(sale["type"].text());
  for (const std::string_view member : {"customer", "related", "goods_title"}) sale.set(member, model[member]);
  if (sale["type"].text() == "01") sale.set("customer", taxpayer());
  return sale;
}

Decimal added_vat(const Json& summary) {
  for (const Json& tax : summary["tributos"].elements()) {
    if (tax["codigo"].text() == "20") return tax["valor"].decimal();
  }
  return {};
}

TEST(SealedFigures, EveryCaseGivesExactlyItsTotals) {
  const std::string text = read_file(SUDTE_SOURCE_DIR "/tests/fiscal/sealed_figures.jsonl").value();
  const std::vector<std::string_view> lines = split(trimmed(text), '\n');
  EXPECT_EQ(lines.size(), 170);
  for (const std::string_view line : lines) {
    const Json wanted = json(line);
    SCOPED_TRACE(wanted["case"].text());
    const Json summary = dte_of(with_parties(wanted["sale"]))["resumen"];
    for (const auto& [name, figure] : wanted["resumen"].members()) EXPECT_EQ(summary[name], figure.decimal()) << name;
    EXPECT_EQ(added_vat(summary), wanted["iva"].decimal());
  }
}

}  // namespace
}  // namespace sudte::fiscal
