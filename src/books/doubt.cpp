#include "books/doubt.hpp"

#include <algorithm>
#include <array>

namespace sudte::books {
namespace {

// In the order of Doubt.
constexpr auto kDoubtTexts = std::to_array<DoubtText>({
    {"sin-sello", "Documentos sin sello: el mes es provisional",
     "Cuentan en los libros y en el impuesto, con el sello vacío. El portal exige el sello en todos los anexos de "
     "documentos emitidos, salvo el 2. Espere a que Hacienda los selle."},
    {"rechazado", "Documentos rechazados",
     "No están en los anexos ni en el impuesto, pero Hacienda presume que son ingresos. Corríjalos, emítalos de "
     "nuevo o descártelos si la operación no ocurrió."},
    {"venta-duplicada", "Una venta y su reemplazo siguen vigentes",
     "Los dos documentos cuentan hasta que se invalide el que fue reemplazado. Invalídelo antes de declarar."},
    {"invalidacion-pendiente", "Invalidaciones sin respuesta de Hacienda",
     "Estos documentos cuentan como vigentes hasta que Hacienda acepte su invalidación."},
    {"cambios-tras-el-cierre", "El mes cambió después de cerrarlo",
     "Los archivos y el impuesto siguen como se cerraron. Estos cambios piden una declaración modificatoria: "
     "reabra el mes, revíselo y ciérrelo de nuevo."},
    {"sellado-tras-el-cierre", "Sellos que llegaron después de cerrar el mes",
     "No cambian el impuesto, pero faltan en los archivos del cierre. Reabra el mes, ciérrelo de nuevo y vuelva a "
     "descargarlos."},
    {"modifica-mes-cerrado", "Un mes anterior necesita una declaración modificatoria",
     "Estos documentos llegaron o se invalidaron después de cerrar el mes al que pertenecen, y no cuentan en este."
     " Revise los cambios de aquel mes."},
    {"invalidacion-de-otro-mes", "Facturas de otro mes invalidadas en este",
     "Cada una va en los anulados y, en negativo y con su propia fecha, en el anexo 2. El manual de Hacienda se "
     "contradice sobre los negativos: si el portal rechaza la fila, escriba 0.00 en su total."},
    {"invalidacion-antigua", "Invalidaciones de hace más de tres períodos",
     "El anexo 2 solo admite fechas de los tres períodos anteriores, y el portal puede rechazar estas filas. "
     "Consulte a Hacienda si debe modificar el mes de la venta."},
    {"invalidacion-sin-anexo", "Invalidaciones de otro mes que ningún anexo resta",
     "Van en los anulados y restan en el libro, pero los anexos 4 y 5 no admiten negativos ni fechas anteriores. "
     "Decida cómo declarar estos montos."},
    {"retorno", "Eventos de retorno",
     "Hacienda no ha dicho cómo se cargan. Se restaron de la fila de su día en el anexo 2, o van en una fila "
     "negativa con el código del original; los de un sujeto excluido, de su fila del anexo 5. El portal puede "
     "rechazar una fila negativa."},
    {"retorno-sin-anexo", "Retornos que ningún anexo resta",
     "Son de una compra a un sujeto excluido de otro mes, o de una venta por cuenta de un tercero domiciliado. "
     "Restan en el libro, pero los anexos 4 y 5 no admiten negativos. Decida cómo declarar estos montos."},
    {"operaciones-especiales", "Operaciones especiales",
     "Su IVA está sumado al débito, en una línea aparte. Agregue sus filas al anexo 2, con la resolución y la "
     "serie de los documentos en papel, que el evento no trae."},
    {"tercero-sin-liquidar", "Ventas por cuenta de terceros sin liquidar",
     "Van solo en el anexo 4, y les faltan los datos del comprobante de liquidación. Emítalo antes de declarar."},
    {"liquidacion-recibida", "Comprobantes de liquidación recibidos",
     "Son ventas suyas hechas por un mandatario, y están en las casillas 98, 99 y 144. No tienen anexo: compruebe "
     "esas casillas en el portal."},
    {"exportacion-de-tercero", "Exportaciones por cuenta de un tercero no domiciliado",
     "Quedaron en las columnas de exportaciones, porque la de terceros causa IVA. Confirme que le corresponde "
     "declararlas."},
    {"zona-franca", "Exportaciones con destino a El Salvador",
     "Se tomaron como ventas a zonas francas, porque el documento no lo indica de otro modo. Confírmelo."},
    {"nota-sobre-retencion", "Notas sobre un comprobante de retención",
     "Las reglas de Hacienda se contradicen sobre sus cifras. El monto de la nota se tomó como IVA retenido, y la "
     "base se calculó con la tasa de la retención. Confirme los dos."},
    {"retencion-sin-anexo", "Retenciones que no tienen anexo",
     "Son retenciones con el código C9, o del 13 % que le hicieron a usted. No están en los anexos ni en el "
     "impuesto. Decida cómo declararlas."},
    {"credito-por-retencion", "El 13 % que usted retuvo se tomó como crédito",
     "Está en la casilla 128, suponiendo que lo paga con esta declaración. Si lo acreditará después de pagarlo, "
     "escriba 0 en esa casilla."},
    {"retencion-sin-comprobante", "Retenciones a sujetos excluidos sin comprobante",
     "Estas facturas indican una retención del 13 %, que está en el anexo 5. Sin un comprobante de retención no "
     "entra en el anexo 12 ni en el pago."},
    {"falta-comprobante-de-retencion", "Ventas con IVA retenido y sin su comprobante",
     "La retención solo se acredita con el comprobante de retención del cliente. Pídaselo e impórtelo."},
    {"comision-sin-credito-fiscal", "Liquidaciones de tarjetas",
     "Su anticipo del 2 % está en el anexo 6. El IVA de la comisión solo es crédito con su propio comprobante de "
     "crédito fiscal: compruebe que lo importó."},
    {"recibido-sin-sello", "Documentos recibidos sin sello",
     "Quedaron fuera, porque sin sello no son deducibles. Pida al emisor el archivo sellado e impórtelo."},
    {"recibido-invalidado", "Documentos recibidos que su emisor invalidó",
     "Quedaron fuera. Si la operación ocurrió, pida el documento que los reemplaza."},
    {"recibido-con-advertencias", "Documentos recibidos con advertencias",
     "Cuentan en este mes, pero su archivo tiene algo que revisar. Vea las advertencias de cada uno."},
    {"no-deducible", "Documentos recibidos marcados como no deducibles",
     "Quedaron fuera del anexo 3, del libro de compras y del crédito fiscal. Si pagó una percepción en ellos, esa sí "
     "se acredita."},
    {"nota-sobre-excluido", "Notas sobre documentos que quedaron fuera",
     "Quedaron fuera también, porque el documento que ajustan no es deducible, no tiene sello, fue invalidado o "
     "está fuera de plazo. Volverán a contar si ese documento cuenta."},
    {"nota-sobre-excluido-en-parte", "Notas que ajustan varios documentos, y alguno quedó fuera",
     "Cuentan completas, porque su IVA no viene separado por documento. Corrija en el anexo y en el impuesto la "
     "parte que corresponde al que quedó fuera."},
    {"compra-vencida", "Compras fuera de plazo",
     "Quedaron fuera: el crédito se reclama en su mes o en los tres siguientes. Para usarlo, modifique la "
     "declaración del mes en que se emitieron."},
    {"nota-de-credito-tardia", "Notas de crédito de un mes anterior",
     "Restan en este mes, lo que solo se permite si puede demostrar que las recibió tarde. Si no, modifique la "
     "declaración de su mes."},
    {"anticipo-de-otro-mes", "Retenciones, anticipos, percepciones o liquidaciones de otro mes",
     "Quedaron fuera de este mes, porque solo valen en el de su fecha. Si aquel mes se declaró sin ellos, necesita"
     " una declaración modificatoria."},
    {"exportacion-recibida", "Facturas de exportación recibidas",
     "Están en el anexo 3, como compras exentas. Solo las declara un comprador de zona franca: si usted no lo es, "
     "márquelas como no deducibles."},
    {"fovial-y-cotrans", "Compras con FOVIAL y COTRANS",
     "El manual de Hacienda no dice dónde van. Se sumaron a las compras exentas, como es costumbre."},
    {"proporcionalidad", "Puede aplicar la proporcionalidad del crédito",
     "Con ventas exentas o no sujetas, solo se deduce la parte del crédito que corresponde a las gravadas. Se "
     "acumula hasta el fin del año y se recalcula en enero. sudte no la aplica: escriba el ajuste en las casillas "
     "132 a 134."},
    {"identificacion-incompleta", "Documentos sin un NIT o un DUI que el anexo admita",
     "El portal puede rechazar sus filas. Complete o corrija el número en el archivo."},
    {"monto-demasiado-largo", "Montos de más de diez caracteres",
     "El portal admite hasta 9999999.99 en cada celda. Divida esas filas antes de cargar el anexo."},
    {"suma-negativa", "Una suma del formulario es negativa",
     "Un débito o un crédito negativo cambia de lado en el portal, por las casillas 146 y 151, sin que cambie el "
     "impuesto. Un saldo negativo de retenciones, o una compensación mayor que lo adeudado, no rebaja el resto del"
     " pago."},
    {"mes-anterior-abierto", "El mes anterior no está cerrado",
     "Sus saldos no pasaron a este. Ciérrelo, o escriba el remanente de crédito en la casilla 110 y el excedente "
     "en la 164."},
    {"saldo-desactualizado", "Los saldos de los meses cerrados no concuerdan",
     "Un mes anterior se cerró con saldos distintos de los que ahora deja el mes que lo precede. Aquí se usaron los "
     "del último cierre, que pueden cambiar. Reabra y cierre en orden los meses que piden una modificatoria."},
    {"saldo-distinto", "Un saldo escrito difiere del mes anterior",
     "La casilla 110 o la 164 tiene un valor distinto del que dejó el cierre del mes anterior. Se usó el que usted"
     " escribió."},
    {"cifras-sin-anexo", "Cifras escritas a mano que faltan en los anexos",
     "Las importaciones y los documentos que sudte no tiene cuentan en el impuesto. Agregue sus filas a los anexos"
     " y a los libros."},
});
static_assert(kDoubtTexts.size() == static_cast<size_t>(Doubt::kAddedByHand) + 1);

}  // namespace

const DoubtText& text_of(Doubt doubt) { return kDoubtTexts.at(static_cast<size_t>(doubt)); }

std::optional<Doubt> parse_doubt(std::string_view code) {
  const auto* found = std::ranges::find(kDoubtTexts, code, &DoubtText::code);
  return found == kDoubtTexts.end() ? std::nullopt : std::optional(static_cast<Doubt>(found - kDoubtTexts.begin()));
}

}  // namespace sudte::books
