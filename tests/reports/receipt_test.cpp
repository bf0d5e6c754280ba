#include <gmock/gmock.h>

#include "reports/pdf.hpp"
#include "reports/printout.hpp"
#include "support/manual_clock.hpp"

namespace sudte::reports {
namespace {

Receipt sample_receipt() {
  return {.business = "La Ceiba",
          .issuer = "Comercial La Ceiba, S.A. de C.V.",
          .document_name = "Factura",
          .generation_code = "0F6B1C52-7A3E-4D19-9C84-2B5E8A7D3F10"_code,
          .issued_at = test::at("2027-01-01T03:15:30Z"),
          .total = Decimal::scaled(1130, 2),
          .download_url = "https://dte.example.com/d/doc_01K3Z8Q7W5E2R9T4Y6A1S0D3F8/" + std::string(64, 'c')};
}

TEST(Receipt, SaysThatItIsNoTaxDocumentAndLeadsToTheLink) {
  const Receipt receipt = sample_receipt();
  const Printout slip(render_receipt(receipt, {Paper::kRoll80}).value());
  for (const char* text : {"NO ES UN DOCUMENTO TRIBUTARIO", "Comercial La Ceiba", "2026-12-31 21:15:30", "$11.30"}) {
    EXPECT_TRUE(slip.shows(text)) << text;
  }
  EXPECT_FALSE(slip.shows("PRUEBAS"));
  EXPECT_EQ(slip.qr_text(), receipt.download_url);
  EXPECT_THAT(slip.run("pdfinfo d.pdf"), testing::ContainsRegex("Page size: +226.7"));
}

TEST(Receipt, LongTextsStayOnOnePage) {
  const std::string name(250, 'W');
  Receipt receipt = sample_receipt();
  receipt.business = {};
  receipt.issuer = name;
  receipt.total = Decimal::scaled(9'999'999'999'999, 2);
  receipt.is_test = true;
  const Printout slip(render_receipt(receipt, {Paper::kRoll80}).value());
  EXPECT_TRUE(slip.shows(name) && slip.shows("$99999999999.99") && slip.shows("AMBIENTE DE PRUEBAS"));
  EXPECT_EQ(slip.pages().size(), 1);
  EXPECT_THAT(slip.misplaced_words(), testing::IsEmpty());
}

}  // namespace
}  // namespace sudte::reports
