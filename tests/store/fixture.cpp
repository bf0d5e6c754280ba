#include "fixture.hpp"

#include "store/backends/postgres.hpp"
#include "store/tables/documents.hpp"

namespace sudte::store {

test::PostgresServer& postgres() {
  static test::PostgresServer server(SUDTE_POSTGRES_PROGRAMS);
  return server;
}

Scratch::Scratch(Dialect dialect) : location_{folder_.path()} {
  if (dialect == Dialect::kSqlite) return;
  static int count = 0;
  const std::string schema = "test_" + std::to_string(++count);
  open_postgres(postgres().url())->execute("CREATE SCHEMA " + schema, {});
  location_.postgres_url = concat(postgres().url(), "&options=-csearch_path%3D", schema);
}

Document StoreTest::sale(const std::string& id) {
  return {
      .id = DocumentId(id),
      .scope = kOurs,
      .type = "01"_type,
      .generation_code = GenerationCode("CODE-" + id),
      .establishment = "M001",
      .point_of_sale = "P001",
      .created_at = kNow,
      .summary = {.control_number = ControlNumber("DTE-" + id), .issued_at = kNow, .total = Decimal::scaled(1130, 2)}};
}

Document StoreTest::add(const Document& document) {
  insert_document(db, document, "sale");
  return document;
}

Document StoreTest::change(const Document& before, const std::function<void(Document&)>& edit) {
  Document after = before;
  ++after.version;
  edit(after);
  EXPECT_TRUE(update_document(db, before, after));
  return after;
}

INSTANTIATE_TEST_SUITE_P(On, StoreTest, testing::Values(Dialect::kSqlite, Dialect::kPostgres),
                         testing::PrintToStringParamName());

}  // namespace sudte::store
