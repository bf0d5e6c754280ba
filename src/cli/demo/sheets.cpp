#include "cli/demo/sheets.hpp"

#include <array>

#include "base/json.hpp"

namespace sudte::cli {
namespace {

struct DemoSheet {
  std::string_view path;
  std::string_view content;
};

// The barcodes begin with 20, which is kept for a shop's own use.
constexpr auto kDemoSheets = std::to_array<DemoSheet>({
    {"/v1/products/load", R"(codigo;descripcion;precio con IVA;servicio
2000000000015;Café molido 400 g;5.65
2000000000022;Semita de piña;2.75
2000000000039;Horchata de morro 1 lb;3.40
2000000000046;Queso duro blando 1 lb;4.95
2000000000053;Frijol rojo de seda 2 lb;2.60
2000000000060;Miel de abeja 750 ml;8.50
2000000000077;Chocolate de tablilla;1.90
ENV;Envío a domicilio;2.00;sí)"},
    {"/v1/customers/load", R"(cliente;documento;nrc;actividad;departamento;distrito;direccion;correo
Comedor El Maquilishuat, S.A. de C.V.;0614-030390-103-3;765432-1;56101;06;14;Avenida Las Magnolias #12;compras@example.com
Cliente de Ejemplo;00000003-4;;;;;;cliente@example.com)"},
    {"/v1/batches", R"(venta;tipo;documento;codigo;cantidad;forma de pago
pedido-101;CCF;0614-030390-103-3;2000000000015;6;transferencia
pedido-101;;;2000000000053;10
pedido-102;factura;00000003-4;2000000000060;1;tarjeta de débito
pedido-102;;;ENV;1
pedido-103;factura;;2000000000022;4)"},
});

Task<Json> answer_for_sheets(http::Service& gateway, const std::string& api_key, http::Request request) {
  request.headers.add("Authorization", "Bearer " + api_key);
  request.headers.add("Idempotency-Key", "hoja" + request.path);
  const http::Response response = co_await gateway.handle(std::move(request));
  if (response.status >= 400) throw std::runtime_error("a sheet of the demo was refused: " + response.body);
  co_return Json::parse(response.body).value();
}

}  // namespace

Task<> load_demo_sheets(http::Service& gateway, std::string api_key) {
  Json answer;
  for (const DemoSheet& sheet : kDemoSheets) {
    http::Request request{.method = "POST", .path = std::string(sheet.path), .body = std::string(sheet.content)};
    answer = co_await answer_for_sheets(gateway, api_key, std::move(request));
  }
  // So that a fault that is set for the next sale does not meet one of the batch's.
  while (answer["status"].text() == "running") {
    http::Request request{.method = "GET", .path = "/v1/batches/" + answer["id"].text()};
    answer = co_await answer_for_sheets(gateway, api_key, std::move(request));
  }
}

}  // namespace sudte::cli
