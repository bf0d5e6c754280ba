#include "cli/demo/purchases.hpp"

#include <array>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "fiscal/catalogs.hpp"
#include "fiscal/payload.hpp"
#include "fiscal/sale.hpp"

namespace sudte::cli {
namespace {

struct DemoPurchase {
  int days_ago = 0;
  std::string_view supplier;
  std::string_view nit;
  std::string_view sale;  // All but its customer and its date.
  bool is_sealed = true;
};

constexpr std::string_view kRoaster = "Tostaduría El Izote, S.A. de C.V.";
constexpr std::string_view kRoasterNit = "06141111901011";
constexpr std::string_view kCoffeeSale =
    R"({"type": "03", "vat_perception": true,
        "items": [{"description": "Café molido 400 g", "quantity": 60, "unit_price": "3.10"}]})";

constexpr auto kDemoPurchases = std::to_array<DemoPurchase>({
    {29, kRoaster, kRoasterNit, kCoffeeSale},
    {22, "Lácteos Las Brumas, S.A. de C.V.", "06141212901022",
     R"({"type": "03", "items": [{"description": "Queso duro blando 1 lb", "quantity": 45, "unit_price": "2.95"}]})"},
    {16, "Gasolinera El Desvío, S.A. de C.V.", "06141301901033",
     R"({"type": "03", "items": [{"description": "Diésel", "quantity": 12, "unit": 22, "unit_price": "3.05",
                                  "taxes": ["D1", "C8"]}]})"},
    {9, kRoaster, kRoasterNit, kCoffeeSale},
    {4, "Empaques del Valle, S.A. de C.V.", "06141402901044",
     R"({"type": "03", "items": [{"description": "Bolsas de papel", "quantity": 500, "unit_price": "0.07"}]})", false},
    {0, "Apiario La Cumbre, S.A. de C.V.", "06141503901055",
     R"({"type": "03", "items": [{"description": "Miel de abeja 750 ml", "quantity": 24, "unit_price": "5.20"}]})"},
});

Json as_customer(const fiscal::Issuer& shop) {
  const fiscal::Address& address = shop.establishments.front().address;
  return Json::object({{"name", shop.name},
                       {"document_number", shop.nit},
                       {"nrc", shop.nrc},
                       {"activity_code", shop.activity_code},
                       {"address", Json::object({{"department", address.department},
                                                 {"district", address.district},
                                                 {"street", address.street}})}});
}

// The suppliers have no certificates, so their files have no signature, as many real ones do not.
std::string file_of_purchase(const DemoPurchase& purchase, const fiscal::Issuer& shop, Instant now, Random& random) {
  fiscal::Issuer supplier = shop;
  supplier.name = purchase.supplier;
  supplier.trade_name.clear();
  supplier.nit = Nit(std::string(purchase.nit));
  supplier.nrc = concat("2", purchase.nit.substr(9));
  Json sale = Json::parse(purchase.sale).value();
  sale.add("customer", as_customer(shop));
  const Instant issued_at = now - std::chrono::days(purchase.days_ago);
  const fiscal::Draft draft =
      fiscal::read_sale(sale, {.issuer = supplier, .catalogs = fiscal::Catalogs::builtin(), .now = issued_at}).value();
  const ControlNumber number =
      fiscal::control_number(draft.type->code, draft.establishment, draft.point_of_sale, 900 - purchase.days_ago);
  const std::string payload = fiscal::render(draft, {"00", new_generation_code(random), number});
  const std::string seal = std::to_string(local_year(issued_at)) + upper_case(hex(random.bytes(18)));
  return purchase.is_sealed ? fiscal::customer_file(payload, "", seal) : payload;
}

}  // namespace

Task<> import_demo_purchases(http::Service& gateway, std::string api_key, fiscal::Issuer shop, Instant now) {
  SeededRandom random{11};
  for (const DemoPurchase& purchase : kDemoPurchases) {
    http::Request request{
        .method = "POST", .path = "/v1/imports", .body = file_of_purchase(purchase, shop, now, random)};
    request.headers.add("Authorization", "Bearer " + api_key);
    request.headers.add("Idempotency-Key", "compra-" + std::to_string(purchase.days_ago));
    const http::Response response = co_await gateway.handle(std::move(request));
    if (response.status != 200) throw std::runtime_error("the demo's purchases were refused: " + response.body);
  }
}

}  // namespace sudte::cli
