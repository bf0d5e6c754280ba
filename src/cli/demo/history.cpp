#include "cli/demo/history.hpp"

#include <array>

#include "base/json.hpp"
#include "base/random.hpp"
#include "cli/demo/mailbox.hpp"

namespace sudte::cli {
namespace {

constexpr int kDaysOfHistory = 29;  // With today, what the console charts.
constexpr std::string_view kRegisteredNit = "06140303901033";
constexpr std::string_view kUnregisteredNit = "06140505901051";  // The simulator rejects it.
constexpr std::string_view kUnregisteredName = "Cafetería El Torogoz, S.A. de C.V.";
constexpr std::string_view kMistypedDui = "00000003-5";  // Its check digit is 4.

Json taxpayer(std::string_view nit, std::string_view name) {
  Json address = Json::object({{"department", "06"}, {"district", "14"}, {"street", "Avenida Las Magnolias #12"}});
  return Json::object({{"name", name},
                       {"document_number", nit},
                       {"nrc", "765432-1"},
                       {"activity_code", "56101"},
                       {"email", "compras@example.com"},
                       {"address", std::move(address)}});
}

class Till {
 public:
  Till(http::Service& gateway, std::string api_key) : gateway_(gateway), api_key_(std::move(api_key)) {}

  Json sale(std::string_view type, Instant issued_at, uint64_t most_units) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kProducts{
        {{"Café molido 400 g", "5.65"},
         {"Semita de piña", "2.75"},
         {"Horchata de morro 1 lb", "3.40"},
         {"Queso duro blando 1 lb", "4.95"},
         {"Frijol rojo de seda 2 lb", "2.60"},
         {"Miel de abeja 750 ml", "8.50"},
         {"Chocolate de tablilla", "1.90"}}};
    Json items;
    for (size_t product = random_.below(3); product < kProducts.size(); product += 1 + random_.below(4)) {
      items.push_back(Json::object({{"description", kProducts.at(product).first},
                                    {"quantity", 1 + random_.below(most_units)},
                                    {"unit_price", kProducts.at(product).second}}));
    }
    return Json::object({{"type", type},
                         {"external_id", "caja1-" + zero_padded(++sales_, 5)},
                         {"issued_at", rfc3339(issued_at)},
                         {"items", std::move(items)}});
  }

  Json sale_to(Json customer, std::string_view type, Instant issued_at) {
    Json made = sale(type, issued_at, 8);
    made.add("customer", std::move(customer));
    return made;
  }

  // Gives the document's id.
  Task<std::string> post(std::string path, Json body) {
    http::Request request{.method = "POST", .path = std::move(path), .body = body.dump()};
    request.headers.add("Authorization", "Bearer " + api_key_);
    request.headers.add("Idempotency-Key", "historial-" + std::to_string(++requests_));
    const http::Response response = co_await gateway_.handle(std::move(request));
    const Json answer = Json::parse(response.body).value();
    const Json& document = answer.find("document") ? answer["document"] : answer;
    if (!document.find("id")) throw std::runtime_error("the demo's history was refused: " + response.body);
    co_return document["id"].text();
  }

  Task<std::string> issue(Json sale) { return post("/v1/documents", std::move(sale)); }
  uint64_t some(uint64_t bound) { return random_.below(bound); }

 private:
  http::Service& gateway_;
  std::string api_key_;
  SeededRandom random_{7};
  uint64_t sales_ = 0;
  uint64_t requests_ = 0;
};

Json refund_of_one_unit() {
  return Json::object({{"external_id", "devolucion-00001"},
                       {"lines", Json::Array{Json::object({{"line", 1}, {"quantity", 1}})}},
                       {"notes", "Producto dañado."}});
}

}  // namespace

Task<> issue_demo_history(http::Service& gateway, std::string api_key, Instant now) {
  using std::chrono::days;
  using std::chrono::minutes;
  Till till(gateway, std::move(api_key));
  const Json regular = taxpayer(kRegisteredNit, "Comedor El Maquilishuat, S.A. de C.V.");
  std::string invoice;
  std::string tax_credit;
  for (int ago = kDaysOfHistory; ago > 0; --ago) {
    Instant moment = local_midnight(local_date(now - days(ago))) + std::chrono::hours(8);
    for (uint64_t left = 2 + till.some(4); left > 0; --left) {
      moment += minutes(20 + till.some(90));
      invoice = co_await till.issue(till.sale("01", moment, 4));
    }
    if (ago % 4 != 1) continue;
    tax_credit = co_await till.issue(till.sale_to(regular, "03", moment + minutes(5)));
  }
  Json rescinded = Json::object({{"reason", "rescinded"}});
  co_await till.post(concat("/v1/documents/", invoice, "/invalidate"), std::move(rescinded));
  co_await till.post(concat("/v1/documents/", tax_credit, "/refund"), refund_of_one_unit());

  invoice = co_await till.issue(till.sale("01", now, 4));
  Json as_tax_credit = Json::object({{"type", "03"}, {"customer", regular}});
  co_await till.post(concat("/v1/documents/", invoice, "/reissue"), std::move(as_tax_credit));

  const Json mistyped = Json::object({{"name", "Cliente de Ejemplo"}, {"document_number", kMistypedDui}});
  co_await till.issue(till.sale_to(mistyped, "01", now));
  const Json unregistered = taxpayer(kUnregisteredNit, kUnregisteredName);
  co_await till.issue(till.sale_to(unregistered, "03", now));
  co_await till.issue(till.sale("01", now, 4));
  Json by_card = till.sale("01", now, 4);
  by_card.add("payment", Json::object({{"methods", Json::Array{Json::object({{"code", "02"}})}}}));
  co_await till.issue(std::move(by_card));
}

Task<> issue_few_demo_sales(http::Service& gateway, std::string api_key, Instant now, bool is_in_trouble) {
  Till till(gateway, std::move(api_key));
  for (int left = 3; left > 0; --left) co_await till.issue(till.sale("01", now, 4));
  if (!is_in_trouble) co_return;
  const Json unregistered = taxpayer(kUnregisteredNit, kUnregisteredName);
  for (int left = 2; left > 0; --left) co_await till.issue(till.sale_to(unregistered, "03", now));
  const Json unreachable = Json::object({{"name", "Cliente de Ejemplo"}, {"email", DemoMailbox::kRefusedAddress}});
  co_await till.issue(till.sale_to(unreachable, "01", now));
}

}  // namespace sudte::cli
