#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "books/sample_month.hpp"
#include "fiscal/fixture.hpp"
#include "reports/printout.hpp"

namespace sudte::fiscal {
namespace {

using testing::HasSubstr;

// A factura of 35.34 as it was stored before the new version came, and one of 11.30 issued since.
Json stored_invoice() {
  return json(read_file(SUDTE_SOURCE_DIR "/examples/documents/expected/01-factura.json").value());
}
Json new_invoice() { return dte_of(invoice()); }

TEST(NextVersion, ANewSaleIsWrittenInIt) {
  const Json dte = new_invoice();
  EXPECT_EQ(at(dte, "/identificacion/version"), 3);
  EXPECT_EQ(at(dte, "/resumen/totalVentasGravadas").decimal().fixed(2), "11.30");
  EXPECT_EQ(dte["resumen"].find("totalGravada"), nullptr);
  EXPECT_EQ(figures(stored_invoice()).type->version, 2);
}

TEST(NextVersion, AnErpsOwnJsonIsCheckedUnderTheNewName) {
  const Json sale = passed_through(new_invoice());
  EXPECT_EQ(dte_of(sale), new_invoice());
  EXPECT_THAT(faults_of(with(sale, "/dte/resumen/totalVentasGravadas", 5)),
              testing::Contains("/dte/resumen/totalVentasGravadas"));
  EXPECT_THAT(faults_of(passed_through(stored_invoice())), testing::Contains("/dte/resumen/totalGravada"));
}

TEST(NextVersion, APendingDocumentKeepsItsVersionInAContingency) {
  for (const Json& dte : {stored_invoice(), new_invoice()}) {
    const Json deferred = json(render_deferred(figures(dte), {}));
    EXPECT_TRUE(figures(deferred).is_deferred);
    EXPECT_EQ(deferred["resumen"], dte["resumen"]);
  }
}

TEST(NextVersion, ThePdfsOfBothAreRight) {
  for (const reports::Paper paper : {reports::Paper::kLetter, reports::Paper::kRoll80}) {
    EXPECT_TRUE(reports::Printout({.dte = stored_invoice()}, paper).shows("Total de operaciones gravadas $35.34"));
    EXPECT_TRUE(reports::Printout({.dte = new_invoice()}, paper).shows("Total de operaciones gravadas $11.30"));
  }
}

TEST(NextVersion, TheReportsAddUpBoth) {
  books::SampleMonth month;
  month.issue(1, "12-01", figures(stored_invoice()));
  month.issue(2, "12-01", figures(new_invoice()));
  EXPECT_EQ(month.columns(2, 14, 14), books::Lines{"46.64"});
  EXPECT_THAT(month.sales_book(), HasSubstr("\"Totales\",,,,,,,,,,0.00,0.00,41.27,5.37,"));
}

TEST(NextVersion, ItLimitsItsReturns) {
  const Originals held{sealed("doc_1", invoice())};
  const Json all_of_it = invoice(R"({"type": "18", "related": [{"document_id": "doc_1"}]})");
  EXPECT_EQ(payable(all_of_it, held), "11.30");
  EXPECT_EQ(faults_of(with(all_of_it, "/items/0/quantity", 3), held), Pointers{"/items"});
}

}  // namespace
}  // namespace sudte::fiscal
