#include "fiscal/issuer.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

TEST(Issuer, IsNormalised) {
  EXPECT_EQ(issuer().nit, "06140101901015");
  EXPECT_EQ(issuer().nrc, "1234567");
  EXPECT_EQ(issuer().activity, Catalogs::builtin().name_of(Catalog::kActivities, "47111"));
  EXPECT_EQ(issuer().responsible.document_number, "000000018");
  EXPECT_EQ(issuer().find_establishment("S001")->address.municipality, "14");
  EXPECT_EQ(issuer().numbering, Numbering::kEstablishment);
}

TEST(Issuer, IsReadBackAsStored) {
  const Json given = patched(account(), R"({"numbering": "Point of sale and type", "issuer": {"income_kind": 2}})");
  const Json stored = to_json(read_issuer(given, Catalogs::builtin()).value());
  EXPECT_EQ(stored["numbering"], "point_of_sale_and_type");
  EXPECT_EQ(to_json(issuer_from_stored(stored)), stored);
  EXPECT_EQ(to_json(read_issuer(stored, Catalogs::builtin()).value()), stored);
}

TEST(Issuer, EachFaultIsNamedWhereItIs) {
  for (const auto& [pointer, value] : std::initializer_list<std::pair<std::string, std::string_view>>{
           {"/issuer", "null"},
           {"/issuer/nit", "6140101901015"},
           {"/issuer/nrc", R"("0-1")"},
           {"/issuer/trade_name", R"("X")"},
           {"/issuer/phone", R"("2222")"},
           {"/issuer/email", R"("ventas")"},
           {"/issuer/income_kind", "11"},
           {"/issuer/emial", R"("ventas@example.com")"},
           {"/responsible/document_number", R"("0000001-8")"},
           {"/establishments", "[]"},
           {"/establishments/0/code", R"("0001")"},
           {"/establishments/1/code", R"("m001")"},
           {"/establishments/0/points_of_sale", "[]"},
           {"/establishments/0/points_of_sale/1", R"("P001")"},
           {"/establishments/0/address/district", "null"},
           {"/numbering", R"("type")"},
       }) {
    EXPECT_EQ(pointers_of(read_issuer(with(account(), pointer, json(value)), Catalogs::builtin())), Pointers{pointer});
  }
}

TEST(Numbering, NamesTheSequenceAndTheNumber) {
  EXPECT_EQ(series_of(Numbering::kEstablishment, "M001", "P002", "03"_type), "M001");
  EXPECT_EQ(series_of(Numbering::kIssuer, "M001", "P002", "03"_type), "");
  EXPECT_EQ(series_of(Numbering::kPointOfSaleAndType, "M001", "P002", "03"_type), "M001P002-03");
  EXPECT_EQ(control_number("03"_type, "M001", "P002", 42), "DTE-03-M001P002-000000000000042");
}

}  // namespace
}  // namespace sudte::fiscal
