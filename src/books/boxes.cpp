#include "books/boxes.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace sudte::books {

std::span<const Box> all_boxes() {
  using enum Box::Source;
  static constexpr auto kBoxes = std::to_array<Box>({
      {85, kDocuments, "Ventas internas exentas"},
      {86, kDocuments, "Ventas internas no sujetas"},
      {92, kInput, "Ventas exentas no sujetas a proporcionalidad"},
      {90, kDocuments, "Exportaciones de bienes fuera de Centroamérica"},
      {91, kDocuments, "Exportaciones de bienes a Centroamérica"},
      {94, kDocuments, "Exportaciones de servicios"},
      {93, kDocuments, "Ventas a zonas francas"},
      {95, kDocuments, "Ventas gravadas a contribuyentes"},
      {135, kDocuments, "Débito por ventas a contribuyentes"},
      {96, kDocuments, "Ventas gravadas a consumidores, sin IVA"},
      {140, kDocuments, "Débito por ventas a consumidores"},
      {88, kDocuments, "Ventas a contribuyentes por cuenta de no domiciliados"},
      {141, kDocuments, "Débito por ventas a contribuyentes por cuenta de no domiciliados"},
      {89, kDocuments, "Ventas a consumidores por cuenta de no domiciliados"},
      {142, kDocuments, "Débito por ventas a consumidores por cuenta de no domiciliados"},
      {98, kDocuments, "Ventas gravadas en comprobantes de liquidación recibidos"},
      {144, kDocuments, "Débito por comprobantes de liquidación recibidos"},
      {99, kDocuments, "Ventas no gravadas en comprobantes de liquidación recibidos"},
      {586, kInput, "Ventas de combustibles con tasa diferenciada"},
      {587, kInput, "Débito por combustibles con tasa diferenciada"},
      {97, kDocuments, "Notas de crédito emitidas"},
      {143, kDocuments, "Débito de las notas de crédito emitidas"},
      {552, kInput, "Rebajas en ventas por precios máximos de combustibles"},
      {553, kInput, "Débito de las rebajas por precios máximos"},
      {108, kDocuments, "Ventas por cuenta de terceros domiciliados"},
      {105, kFormula, "Total de ventas"},
      {150, kFormula, "Total de débitos"},
      {65, kDocuments, "Compras internas exentas y no sujetas"},
      {66, kDocuments, "Compras a sujetos excluidos"},
      {70, kInput, "Importaciones exentas"},
      {75, kInput, "Importaciones gravadas de fuera de Centroamérica"},
      {125, kInput, "Crédito por importaciones de fuera de Centroamérica"},
      {76, kInput, "Internaciones gravadas de Centroamérica"},
      {126, kInput, "Crédito por internaciones de Centroamérica"},
      {77, kInput, "Importaciones gravadas de servicios"},
      {127, kInput, "Crédito por importaciones de servicios"},
      {80, kDocuments, "Compras internas gravadas"},
      {130, kDocuments, "Crédito por compras internas"},
      {588, kInput, "Compras de combustibles con tasa diferenciada"},
      {589, kInput, "Crédito por combustibles con tasa diferenciada"},
      {110, kInput, "Remanente de crédito del mes anterior"},
      {128, kInput, "Crédito por el 13 % retenido a terceros"},
      {133, kInput, "Proporcionalidad: ajuste anual que aumenta el crédito"},
      {81, kDocuments, "Notas de crédito recibidas"},
      {131, kDocuments, "Crédito de las notas de crédito recibidas"},
      {550, kInput, "Rebajas en compras por precios máximos de combustibles"},
      {551, kInput, "Crédito de las rebajas por precios máximos"},
      {115, kInput, "Reintegro de crédito por exportaciones"},
      {132, kInput, "Proporcionalidad: crédito no deducible del mes"},
      {134, kInput, "Proporcionalidad: ajuste anual que disminuye el crédito"},
      {200, kInput, "Disminución del remanente (art. 74-A del Código Tributario)"},
      {100, kFormula, "Total de compras"},
      {145, kFormula, "Total de créditos"},
      {155, kFormula, "Remanente de crédito para el mes siguiente"},
      {160, kFormula, "Impuesto determinado"},
      {161, kDocuments, "Anticipo del 2 % que le descontaron"},
      {162, kDocuments, "Retención del 1 % que le hicieron"},
      {163, kDocuments, "Percepción del 1 % que le cobraron"},
      {164, kInput, "Excedente del mes anterior"},
      {165, kInput, "Impuesto de la declaración que se modifica"},
      {166, kFormula, "Total pagado por anticipado"},
      {203, kInput, "Disminución del excedente (art. 74-A del Código Tributario)"},
      {167, kFormula, "Excedente para el mes siguiente"},
      {168, kFormula, "Impuesto por las operaciones del mes"},
      {520, kInput, "Acreditación del impuesto por control de liquidez"},
      {525, kInput, "Acreditación por FOVIAL"},
      {521, kFormula, "Impuesto a pagar"},
      {169, kDocuments, "Percepción del 1 % que usted cobró"},
      {170, kDocuments, "Retención del 1 % que usted hizo"},
      {171, kDocuments, "Anticipo del 2 % que usted descontó"},
      {172, kDocuments, "Retención del 13 % que usted hizo"},
      {187, kFormula, "Total retenido y percibido a terceros"},
      {188, kInput, "Retenciones y percepciones ya declaradas"},
      {190, kFormula, "Retenciones y percepciones por enterar"},
      {523, kInput, "Acreditación del reintegro a exportadores"},
      {524, kFormula, "Retenciones y percepciones a pagar"},
      {195, kInput, "Multas"},
      {196, kInput, "Intereses"},
      {198, kFormula, "Total a pagar"},
  });
  return kBoxes;
}

const Box* find_box(int64_t number) {
  const auto found = std::ranges::find(all_boxes(), number, &Box::number);
  return found == all_boxes().end() ? nullptr : &*found;
}

Decimal amount_in(const Boxes& boxes, int number) {
  const auto found = boxes.find(number);
  return found == boxes.end() ? Decimal() : found->second;
}

Json to_json(const Boxes& boxes) {
  Json json = Json::object();
  for (const auto& [number, amount] : boxes) json.add(std::to_string(number), amount.fixed(2));
  return json;
}

Boxes boxes_from(const Json& stored) {
  Boxes boxes;
  for (const auto& [number, amount] : stored.members()) {
    boxes[static_cast<int>(parse_integer(number).value())] = amount.decimal();
  }
  return boxes;
}

}  // namespace sudte::books
