#include "fiscal/figures.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/text.hpp"
#include "fiscal/fixture.hpp"
#include "fiscal/reading/sale_of.hpp"
#include "fiscal/types/versions.hpp"

namespace sudte::fiscal {
namespace {

Json old_document(std::string_view name) {
  return json(read_file(concat(SUDTE_SOURCE_DIR "/tests/fiscal/old_versions/", name, ".json")).value());
}

std::string why_unreadable(const Json& dte) {
  const auto read = figures_of(dte);
  return read ? "it was read" : read.error().message;
}

Json without_member(Json dte, std::string_view section, std::string_view member) {
  Json changed = dte[section];
  changed.erase(member);
  dte.set(section, std::move(changed));
  return dte;
}

TEST(Figures, OfEachOldVersionAreReadUnderItsOwnNames) {
  // The net taxed amount, the IVA, the operation, what is withheld of IVA and of income, and the total.
  const std::vector<std::pair<const char*, const char*>> cases{
      {"01-factura-v1", "31.27 4.07 35.34 1.00 2.00 32.34"},
      {"03-credito-fiscal-v3", "1650.60 214.58 1865.18 16.51 2.00 1846.67"},
      {"04-nota-de-remision-v3", "390.00 50.70 440.70 0.00 0.00 440.70"},
      {"05-nota-de-credito-v3", "86.30 11.22 97.52 0.86 2.00 94.66"},
      {"06-nota-de-debito-v3", "18.40 2.39 20.79 1.00 2.00 17.79"},
      {"07-retencion-v1", "0.00 0.00 15.90 0.00 0.00 15.90"},
      {"08-liquidacion-v1", "750.00 97.50 847.50 0.00 0.00 847.50"},
      {"11-exportacion-v1", "10750.00 0.00 11184.00 0.00 0.00 11184.00"},
      {"14-sujeto-excluido-v1", "250.00 0.00 250.00 1.00 25.00 224.00"},
      {"15-donacion-v1", "0.00 0.00 1250.00 0.00 0.00 1250.00"},
  };
  for (const auto& [name, expected] : cases) {
    const auto read = figures_of(old_document(name));
    ASSERT_TRUE(read) << read.error().message;
    std::vector<std::string> amounts;
    for (const Decimal amount : {read->net_sales().taxed, read->vat_amount(), read->operation, read->vat_withheld,
                                 read->income_withheld, read->total}) {
      amounts.push_back(amount.fixed(2));
    }
    EXPECT_EQ(joined(amounts, " "), expected) << name;
    EXPECT_FALSE(read->type->writer) << name;
    EXPECT_EQ(read->issuer.document_number.size(), 14) << name;
    EXPECT_NE(read->customer.value().name, "") << name;
  }
  EXPECT_EQ(figures(old_document("09-contable-de-liquidacion-v1")).total.fixed(2), payable(example("09")));
  EXPECT_EQ(figures(old_document("07-retencion-v1")).lines.at(0).reference,
            figures(dte_of(example("07"))).lines.at(0).reference);
  EXPECT_EQ(figures(with(old_document("11-exportacion-v1"), "/resumen/descuento", 750)).net_sales().taxed,
            Decimal(10'000));
}

TEST(Figures, AMemberThatIsMissingRenamedOrNoNumberIsAnErrorThatNamesIt) {
  using testing::EndsWith;
  const Json dte = dte_of(tax_credit());
  EXPECT_THAT(why_unreadable(without_member(dte, "resumen", "totalGravada")), EndsWith(" /resumen/totalGravada"));
  EXPECT_THAT(why_unreadable(without_member(dte, "resumen", "subTotal")), EndsWith(" /resumen/subTotal"));
  EXPECT_THAT(why_unreadable(without_member(dte, "resumen", "tributos")), EndsWith(" /resumen/tributos"));
  EXPECT_THAT(why_unreadable(without_member(dte, "receptor", "nit")), EndsWith(" /receptor/nit"));
  EXPECT_THAT(why_unreadable(without_member(dte, "identificacion", "fecEmi")), EndsWith(" /identificacion/fecEmi"));
  EXPECT_THAT(why_unreadable(with(dte, "/resumen/ivaRete", nullptr)), EndsWith(" /resumen/ivaRete"));
  EXPECT_THAT(why_unreadable(with(dte, "/resumen/tributos/0/valor", "mucho")), EndsWith(" /resumen/tributos/0/valor"));
  EXPECT_THAT(why_unreadable(with(dte, "/cuerpoDocumento/0/ventaGravada", true)),
              EndsWith(" /cuerpoDocumento/0/ventaGravada"));
  // The names of one version do not pass under the number of another.
  EXPECT_THAT(why_unreadable(with(dte, "/identificacion/version", 3)), EndsWith(" /resumen/ivaPerci1"));
  EXPECT_THAT(why_unreadable(with(dte, "/identificacion/version", 5)), testing::HasSubstr(R"(version "5")"));
}

TEST(Figures, AnOldCreditoFiscalLimitsANewNoteAndLendsItsThirdParty) {
  const Json dte = with(old_document("03-credito-fiscal-v3"), "/ventaTercero",
                        json(R"({"nit": "06140303901033", "nombre": "Mandante"})"));
  const Originals held{{.id = "doc_1"_doc, .status = Original::Status::kSealed, .figures = figures(dte)}};
  const auto note = [](const char* price) {
    Json sale = json(concat(
        R"({"type": "05", "related": [{"document_id": "doc_1"}], "items": [{"description": "a", "quantity": 1, "unit_price": )",
        price, "}]}"));
    sale.add("customer", with(taxpayer(), "/document_number",
                              figures(old_document("03-credito-fiscal-v3")).customer->document_number));
    return sale;
  };
  EXPECT_EQ(figures(dte_of(note("1650.60"), held)).principal, Principal::kDomiciled);
  EXPECT_EQ(faults_of(note("1650.61"), held), Pointers{"/items"});
}

// A month's summary, and the choice of documents for a report, go by the code alone.
TEST(Versions, OfOneTypeShareTheirRoleAndTheirIds) {
  for (const DocumentType& version : describe_every_version()) {
    const DocumentType& newest = current(version.code);
    EXPECT_THAT(version.role, testing::FieldsAre(newest.role.kind, newest.role.subtracts, newest.role.annex));
    EXPECT_EQ(version.abilities.id_space, newest.abilities.id_space);
  }
}

TEST(Figures, AFacturaThatNamesAnExportInheritsNoAddress) {
  const Originals held{sealed("doc_1", example("11"))};
  EXPECT_TRUE(at(dte_of(invoice(R"({"related": [{"document_id": "doc_1"}]})"), held), "/receptor/direccion").is_null());
}

TEST(SaleOf, TheExactOneGivesTheSameDocumentForEveryType) {
  for (const DocumentType* type : current_types()) {
    const Json dte = dte_of(example(type->code));
    const Json again = dte_of(exact_sale_of(figures(dte)));
    for (const auto& [name, section] : dte.members()) {
      if (name == "identificacion") continue;
      EXPECT_EQ(again[name], section) << type->code.text();
    }
  }
}

TEST(SaleOf, ThePlainOneGivesAnOrdinarySaleAgain) {
  for (const Json& sale :
       {invoice(R"({"notes": "Para llevar"})"), tax_credit(R"({"discounts": {"taxed": 10}, "vat_withholding": true})"),
        tax_credit(R"({"payment": {"condition": "credit", "term": {"months": 2}}})")}) {
    EXPECT_EQ(dte_of(plain_sale_of(figures(dte_of(sale)))), dte_of(sale));
  }
  EXPECT_TRUE(plain_sale_of(figures(dte_of(example("11")))).is_null());
}

}  // namespace
}  // namespace sudte::fiscal
