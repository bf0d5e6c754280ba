#include "simulation/installation.hpp"

#include "engine/accounts/registry.hpp"
#include "simulation/world.hpp"
#include "store/backends/sqlite.hpp"
#include "store/sql/schema.hpp"

namespace sudte::simulation {
namespace {

constexpr std::string_view kAccount = R"({
  "issuer": {"nit": "06140101901015", "nrc": "1234567", "name": "Comercial La Ceiba, S.A. de C.V.",
             "activity_code": "47111", "phone": "22220000", "email": "ventas@example.com"},
  "responsible": {"name": "Persona Responsable", "document_type": "13", "document_number": "00000001-8"},
  "establishments": [
    {"code": "M001", "points_of_sale": ["P001"], "address": {"department": "06", "district": "14", "street": "Calle 1 #2"}},
    {"code": "S001", "points_of_sale": ["P001"], "address": {"department": "06", "district": "14", "street": "Calle 3 #4"}}]
})";

}  // namespace

Installation::Installation() : vault(std::string(signing::Vault::kKeyBytes, 'k')), db(store::open_sqlite(":memory:")) {
  invariant(store::migrate(*db).has_value(), "a new database takes the schema");
  const engine::AccountFile file{
      .issuer = fiscal::read_issuer(Json::parse(kAccount).value(), fiscal::Catalogs::builtin()).value(),
      .environments = {{store::Environment::kTest, {"certificate", "password", "password"}}}};
  World world(0, false);
  api_key =
      engine::create_account({*db, vault, world, world.random}, file).value().api_keys.at(store::Environment::kTest);
}

}  // namespace sudte::simulation
