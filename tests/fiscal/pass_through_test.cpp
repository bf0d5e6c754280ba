#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "fiscal/fixture.hpp"

namespace sudte::fiscal {
namespace {

TEST(PassThrough, ItsFiguresAreKeptWithinTheTolerance) {
  const Json sale = with(passed_through(dte_of(tax_credit())), "/dte/resumen/tributos/0/valor", json("130.01"));
  EXPECT_EQ(at(dte_of(sale), "/resumen/tributos/0/valor").text(), "130.01");
  EXPECT_EQ(payable(sale), "1130.00");
}

TEST(PassThrough, AWrongValueIsNamedWhereItIs) {
  const Json sale = passed_through(dte_of(example("03")));
  for (const auto& [pointer, value] : std::initializer_list<std::pair<std::string, std::string_view>>{
           {"/dte/resumen/totalGravada", "999"},
           {"/dte/resumen/totalPagar", "1"},
           {"/dte/resumen/ivaRete", "1"},
           {"/dte/resumen/subTotal", "1650.601"},
           {"/dte/resumen/tributos", "null"},
           {"/dte/resumen/tributos/0/valor", "1"},
           {"/dte/resumen/pagos", "null"},
           {"/dte/resumen/reteRenta", "0"},
           {"/dte/cuerpoDocumento", "[]"},
           {"/dte/cuerpoDocumento/1/numItem", "1"},
           {"/dte/cuerpoDocumento/0/ventaGravada", "1"},
           {"/dte/cuerpoDocumento/0/ventaExenta", "1"},
           {"/dte/cuerpoDocumento/0/tributos", "null"},
           {"/dte/cuerpoDocumento/0/tributos/0", R"("ZZ")"},
           {"/dte/cuerpoDocumento/0/uniMedida", "98"},
           {"/dte/receptor/nit", R"("123")"},
           {"/dte/receptor/direccion/distrito", "null"},
           {"/dte/emisor", R"({"nit": "06140303901033"})"},
           {"/dte/identificacion", R"({"version": 4})"},
           {"/items", R"([{"description": "x", "quantity": 1, "unit_price": 1}])"},
           {"/expected_total", "1"},
       }) {
    EXPECT_THAT(faults_of(with(sale, pointer, json(value))), testing::Contains(pointer)) << value;
  }
}

TEST(PassThrough, TheRulesOfABuiltSaleApply) {
  const Json large = with(with(invoice(), "/customer", taxpayer()), "/items/0/unit_price", 12'500);
  EXPECT_EQ(faults_of(with(passed_through(dte_of(large)), "/dte/receptor", nullptr)), Pointers{"/dte/receptor"});
}

TEST(PassThrough, WhatMayBeNullMayBeLeftOut) {
  const Json dte = dte_of(invoice());
  const Json sections = Json::object({{"resumen", dte["resumen"]}, {"cuerpoDocumento", dte["cuerpoDocumento"]}});
  EXPECT_EQ(dte_of(Json::object({{"type", "01"}, {"dte", sections}})), dte);
}

void collect_pointers(const Json& value, const std::string& pointer, Pointers& pointers) {
  if (!pointer.empty()) pointers.push_back(pointer);
  for (const auto& [name, member] : value.members()) collect_pointers(member, concat(pointer, "/", name), pointers);
  if (!value.elements().empty()) collect_pointers(value.elements().front(), pointer + "/0", pointers);
}

// No place takes a list of lists, so each reader must refuse it and go on to the end.
TEST(PassThrough, AValueOfTheWrongKindIsRefusedInEveryPlace) {
  for (const DocumentType* type : current_types()) {
    for (const Json& sale : {example(type->code), passed_through(dte_of(example(type->code)))}) {
      Pointers pointers;
      collect_pointers(sale, "", pointers);
      for (const std::string& pointer : pointers) {
        EXPECT_THAT(faults_of(with(sale, pointer, json("[[1]]"))), testing::Contains(testing::StartsWith(pointer)))
            << type->code.text();
      }
    }
  }
}

}  // namespace
}  // namespace sudte::fiscal
