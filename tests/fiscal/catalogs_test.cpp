#include "fiscal/catalogs.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

std::vector<std::string> codes_found(std::string_view name, std::string_view query) {
  std::vector<std::string> codes;
  const Json rows = Catalogs::builtin().search(name, query);
  for (const Json& row : rows.elements()) codes.push_back(row["code"].text());
  return codes;
}

TEST(Catalogs, GoByNameOrNumber) {
  for (const std::string_view name : {"payment-methods", "Payment_Methods", "CAT-017", "cat017", "17"}) {
    EXPECT_EQ(Catalogs::builtin().resolve(name), "payment-methods") << name;
  }
  EXPECT_EQ(Catalogs::builtin().resolve("colours"), std::nullopt);
  EXPECT_EQ(Catalogs::builtin().names().size(), 33);
}

TEST(Catalogs, SearchIgnoresAccentsCaseAndWordOrder) {
  EXPECT_THAT(codes_found("payment-methods", "CREDITO  tarjeta"), testing::ElementsAre("03"));
  EXPECT_THAT(codes_found("units", "GALÓN"), testing::ElementsAre("22"));
  EXPECT_THAT(codes_found("activities", "47111"), testing::ElementsAre("47111"));
  EXPECT_THAT(codes_found("terms", ""), testing::ElementsAre("01", "02", "03"));
  EXPECT_THAT(codes_found("units", "%"), testing::IsEmpty());
}

TEST(Catalogs, NamesFitTheFieldsThatTheyAreCopiedInto) {
  const auto expect_lengths = [](Catalog catalog, size_t least, size_t most) {
    for (const Json& row : Catalogs::builtin().rows(catalog)) {
      const size_t length = character_count(row["name"].text());
      EXPECT_TRUE(length >= least && length <= most) << row.dump();
    }
  };
  expect_lengths(Catalog::kActivities, 5, 150);
  expect_lengths(Catalog::kCountries, 3, 50);
  expect_lengths(Catalog::kIncoterms, 1, 150);
  expect_lengths(Catalog::kTaxes, 1, 300);
}

TEST(Catalogs, EveryDistrictLiesInAMunicipality) {
  const Catalogs& catalogs = Catalogs::builtin();
  for (const Json& row : catalogs.rows(Catalog::kDistricts)) {
    EXPECT_TRUE(catalogs.find(Catalog::kMunicipalities, row["municipality"].text(), row["department"].text()))
        << row.dump();
  }
}

TEST(Catalogs, AreExtendedFromAFileAsSpreadsheetsSaveIt) {
  for (const std::string_view file : {
           "code\tname\n01999\tCría de tilapia, en jaulas\n",
           "code,name\n1999,\"Cría de tilapia, en jaulas\"",
           "\uFEFFCódigo;Valores;\r\n1999; Cría de tilapia, en jaulas ;\r\n;;\r\n",
           "Actividades nuevas\n\nNAME;CODE\nCría de tilapia, en jaulas;01999\n",
       }) {
    Catalogs catalogs = Catalogs::builtin();
    ASSERT_TRUE(catalogs.extend("activities", file)) << file;
    const auto draft = read_sale(tax_credit(R"({"customer": {"activity_code": "01999"}})"),
                                 {.issuer = issuer(), .catalogs = catalogs, .now = now()});
    EXPECT_EQ(at(json(draft.value().sections), "/receptor/descActividad"), "Cría de tilapia, en jaulas");
  }
  EXPECT_FALSE(Catalogs::builtin().find(Catalog::kActivities, "01999"));
}

TEST(Catalogs, ANewTaxBringsItsRate) {
  Catalogs catalogs = Catalogs::builtin();
  ASSERT_TRUE(catalogs.extend("taxes", "code;name;section;percent\nZ1;Tasa nueva;summary;2,5\n"));
  const auto draft = read_sale(with(tax_credit(), "/items/0/taxes", json(R"(["z1"])")),
                               {.issuer = issuer(), .catalogs = catalogs, .now = now()});
  EXPECT_EQ(draft.value().total, Decimal(1155));
}

TEST(Catalogs, ABadFileNamesItsCauseAndChangesNothing) {
  for (const auto& [file, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"code,name\n98,Caja\n97,Cami\xF3n\n", "UTF-8"},
           {"98,Caja\n", "header"},
           {"code,name\n", "no rows"},
           {"code,name\n98,Caja\n97,Saco, grande\n", "more cells"},
           {"code,name\n98,Caja\n98,Saco\n", "two different rows"},
           {"code,name\n98,Caja\n100,Saco\n", "1 to 2 digits"},
           {"code,name\n98,\"Caja\n97,Saco\n", "quote"},
       }) {
    Catalogs catalogs = Catalogs::builtin();
    const auto extended = catalogs.extend("units", file);
    ASSERT_FALSE(extended) << file;
    EXPECT_THAT(extended.error().message, testing::HasSubstr(cause));
    EXPECT_FALSE(catalogs.find(Catalog::kUnits, "98"));
  }
}

}  // namespace
}  // namespace sudte::fiscal
