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

Issuer with_branch(std::string_view members) {
  const Json branch = patched(at(account(), "/establishments/1"), members);
  return issuer_from_stored(
      to_json(read_issuer(with(account(), "/establishments/1", branch), Catalogs::builtin()).value()));
}

TEST(Issuer, AnEstablishmentHasTheIssuersDetailsUnlessItGivesItsOwn) {
  const Issuer named = with_branch(R"({"trade_name": "Café La Ceiba", "activity_code": "56101"})");
  const TradeDetails branch = named.details_at("S001");
  EXPECT_EQ(std::tie(branch.trade_name, branch.activity_code, branch.phone),
            std::tuple("Café La Ceiba", "56101", "22220000"));
  EXPECT_EQ(branch.activity, Catalogs::builtin().name_of(Catalog::kActivities, "56101"));
  EXPECT_EQ(named.details_at("M001").trade_name, "La Ceiba");
  EXPECT_EQ(named.details_at("S999").activity, named.activity);
  EXPECT_EQ(with_branch(R"({"activity_code": "56101", "activity": "Cafetería"})").details_at("S001").activity,
            "Cafetería");
  EXPECT_EQ(pointers_of(read_issuer(with(account(), "/establishments/1/activity", "Cafetería"), Catalogs::builtin())),
            Pointers{"/establishments/1/activity_code"});
}

TEST(Issuer, MayBeStrictAndHaveNoNrc) {
  const Json given = patched(account(), R"({"strict": true, "issuer": {"nrc": ""}})");
  const Json stored = to_json(read_issuer(given, Catalogs::builtin()).value());
  EXPECT_EQ(stored["issuer"]["nrc"], Json());
  EXPECT_EQ(issuer_from_stored(stored).nrc, "");
  EXPECT_TRUE(issuer_from_stored(stored).is_strict);
  EXPECT_FALSE(issuer_from_stored(to_json(issuer())).is_strict);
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
           {"/establishments/1/phone", R"("2222")"},
           {"/establishments/1/trade_name", R"("X")"},
           {"/establishments/1/activity_code", R"("00000")"},
           {"/issuer/phone", "null"},
           {"/issuer/activity_code", "null"},
           {"/numbering", R"("type")"},
           {"/strict", R"("mucho")"},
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

TEST(Numbering, ReadsAControlNumberAsPeopleTypeIt) {
  for (const char* typed : {"DTE-03-M001P002-000000000000042", "dte03m001p002000000000000042", "DTE 03 M001P002-42"}) {
    EXPECT_EQ(typed_control_number(typed), control_number("03"_type, "M001", "P002", 42)) << typed;
  }
  for (const char* typed : {"", "42", "DTE-03-M001P002-", "DTE-03-M001P002-4x", "DTE-03-M001P002-0000000000000042"}) {
    EXPECT_FALSE(typed_control_number(typed)) << typed;
  }
}

TEST(GenerationCodes, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(typed_generation_code(" 0f6b1c527a3e4d199c842b5e8a7d3f10"), GenerationCode(kGenerationCode));
  EXPECT_EQ(generation_code_prefix("0f6b1c527a3e4"), "0F6B1C52-7A3E-4");
  for (const char* typed : {"", "doc_1", "0f6b1c527a3e4d199c842b5e8a7d3f1", "0f6b1c527a3e4d199c842b5e8a7d3f100"}) {
    EXPECT_FALSE(typed_generation_code(typed)) << typed;
  }
}

}  // namespace
}  // namespace sudte::fiscal
