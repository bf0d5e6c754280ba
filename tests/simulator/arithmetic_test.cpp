#include "simulator/arithmetic.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "samples.hpp"

namespace sudte::simulator {
namespace {

struct WorkedExample {
  const char* type;
  const char* body;
  const char* summary;  // Each of its figures follows from the body and from those before it.
  const char* inputs = "{}";
};

const std::vector<WorkedExample> kWorkedExamples{
    {"01", R"([{"cantidad": 2, "precioUni": 113, "ventaGravada": 226, "ivaItem": 26},
               {"cantidad": 1, "precioUni": 10, "montoDescu": 1, "ventaExenta": 9}, {"noGravado": 5}])",
     R"({"totalGravada": 226, "totalExenta": 9, "totalNoGravado": 5, "subTotalVentas": 235, "totalDescu": 114,
         "subTotal": 122, "totalIva": 13, "ivaRete": 1, "montoTotalOperacion": 122, "totalPagar": 126})",
     R"({"descuGravada": 113})"},
    {"03", R"([{"cantidad": 4.336, "precioUni": 3, "ventaGravada": 13.008, "tributos": ["20", "D1", "C8"]}])",
     R"({"totalGravada": 13.01, "subTotalVentas": 13.01, "subTotal": 12.93, "montoTotalOperacion": 15.91,
         "ivaPerci": 0.13, "totalPagar": 16.04})",
     R"({"descuGravada": 0.08, "tributos": [{"codigo": "20", "valor": 1.68}, {"codigo": "D1", "valor": 0.87},
                                            {"codigo": "C8", "valor": 0.43}, {"codigo": "C5", "valor": 9}]})"},
    {"05", R"([{"cantidad": 1, "precioUni": 200, "ventaGravada": 200, "ivaRete": 2}])",
     R"({"totalGravada": 200, "subTotalVentas": 200, "ivaRete": 2, "totalIva": 0, "montoTotalOperacion": 226,
         "totalPagar": 224})",
     R"({"tributos": [{"codigo": "20", "valor": 26}]})"},
    {"07", R"([{"codigoRetencionMH": "22", "montoSujetoGrav": 300, "ivaRetenido": 3},
               {"codigoRetencionMH": "C4", "montoSujetoGrav": 100, "ivaRetenido": 13}])",
     R"({"totalSujetoRetencion": 400, "totalIvaRetenido": 16, "totalIva": 13})"},
    {"08", R"([{"ventaGravada": 300, "ivaItem": 39}, {"ventaGravada": -100, "ivaItem": -13}, {"exportaciones": 50}])",
     R"({"totalGravada": 200, "exportacion": 50, "subTotalVentas": 250, "montoTotalOperacion": 276, "total": 278})",
     R"({"ivaPerci": 2, "tributos": [{"codigo": "20", "valor": 26}]})"},
    {"09", "null",
     R"({"subTotal": 1130, "montoSujetoPercepcion": 1000, "iva": 130, "ivaPercibido": 20, "ivaComision": 6.5,
         "liquidoApagar": 1123.5})",
     R"({"valorOperaciones": 1200, "montoSinPercepcion": 70, "comision": 50})"},
    {"11", R"([{"cantidad": 10, "precioUni": 50, "ventaGravada": 500, "tributos": ["C3"]}])",
     R"({"totalGravada": 500, "totalDescu": 20, "montoTotalOperacion": 515, "totalPagar": 515})",
     R"({"descuGravada": 20, "seguro": 5, "flete": 30})"},
    {"14", R"([{"cantidad": 3, "precioUni": 40, "compra": 120}])",
     R"({"totalCompra": 120, "subTotal": 100, "totalPagar": 90})", R"({"descu": 20, "reteRenta": 10})"},
    {"15", R"([{"cantidad": 2, "valorUni": 100, "tipoDepreciacion": 30, "valor": 170}])", R"({"valorTotal": 170})"},
    {"17", R"([{"ventaGravada": 20}, {"ventaExenta": 5}])",
     R"({"totalGravada": 20, "totalExenta": 5, "subTotal": 25, "total": 25})"},
    {"18", R"([{"cantidad": 1, "precioUni": 11.3, "ventaGravada": 11.3, "ivaItem": 1.3}])",
     R"({"totalGravada": 11.3, "subTotalVentas": 11.3, "totalIva": 1.3})"},
};

TEST(Arithmetic, AcceptsEachTypeAndNamesAnyTotalThatIsOff) {
  for (const WorkedExample& example : kWorkedExamples) {
    SCOPED_TRACE(example.type);
    const std::string section = std::string_view(example.type) == "09" ? "cuerpoDocumento" : "resumen";
    const Json totals = json_of(example.summary);
    Json summary = json_of(example.inputs);
    for (const auto& [name, figure] : totals.members()) summary.add(name, figure);
    const Json dte = with(
        Json(),
        {{"identificacion.tipoDte", example.type}, {"cuerpoDocumento", json_of(example.body)}, {section, summary}});
    EXPECT_EQ(arithmetic_fault(dte), std::nullopt);
    for (const auto& [name, figure] : totals.members()) {
      const std::string path = concat(section, ".", name);
      EXPECT_EQ(arithmetic_fault(with(dte, path, figure.decimal() + Decimal::scaled(2, 2))), path);
    }
  }
}

TEST(Arithmetic, ToleratesOneCent) {
  EXPECT_EQ(arithmetic_fault(with(invoice(), "resumen.totalIva", json_of("1.31"))), std::nullopt);
  EXPECT_EQ(arithmetic_fault(with(invoice(), "resumen.totalIva", json_of("1.28"))), "resumen.totalIva");
}

TEST(Arithmetic, ChecksLinesTaxesAndPayments) {
  EXPECT_EQ(arithmetic_fault(with(invoice(), "cuerpoDocumento.1.cantidad", 3)), "cuerpoDocumento.1.ventaGravada");
  EXPECT_EQ(arithmetic_fault(with(invoice(), "cuerpoDocumento.1.ivaItem", 2)), "cuerpoDocumento.1.ivaItem");
  EXPECT_EQ(arithmetic_fault(with(invoice(), "resumen.pagos.1.montoPago", 20)), "resumen.pagos.montoPago");
  EXPECT_EQ(arithmetic_fault(with(tax_credit(1), "resumen.tributos.1.valor", 12)), "resumen.tributos.20");
}

}  // namespace
}  // namespace sudte::simulator
