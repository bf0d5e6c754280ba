#include "lifecycle/attention.hpp"

#include "base/result.hpp"

namespace sudte::lifecycle {

std::string_view instruction(Attention attention) {
  using enum Attention;
  switch (attention) {
    case kNone: return "";
    case kPassword:
      return "Hacienda no acepta la contraseña de la API. Corríjala en Ajustes o con «sudte account update»; el "
             "envío seguirá solo.";
    case kCertificate:
      return "Hacienda no acepta la firma. Instale el certificado vigente en Ajustes o con «sudte account update»; "
             "el envío seguirá solo.";
    case kAuthorization:
      return "Hacienda no autoriza a este emisor a transmitir este documento. Revise su usuario y sus permisos con "
             "Hacienda, y el envío seguirá solo; o descártelo y emita la venta con otro tipo.";
    case kOverdue:
      return "Hacienda lleva más de seis horas sin dar un veredicto. Revise la conexión y el último mensaje; sudte "
             "sigue intentando.";
    case kUnconfirmedDuplicate:
      return "Hacienda dice que este código de generación ya existe, pero su consulta no lo encuentra. Aclárelo con "
             "Hacienda y no emita la venta de nuevo.";
    case kAmbiguousSeal:
      return "Hacienda tiene un sello para este código, pero no se puede saber a qué revisión corresponde. Compare el "
             "documento con la consulta pública de Hacienda.";
    case kEarlierRevisionSealed:
      return "Hacienda selló un envío anterior a la corrección, y ese es el documento válido. Si sus datos están mal, "
             "reemplácelo e invalídelo.";
    case kSealedAfterRelease:
      return "Hacienda selló un envío tardío de este documento cuando ya estaba descartado o vencido. Por ahora es el "
             "único sello de la venta; si otro documento de ella obtiene el suyo, sudte invalidará este. Si la venta "
             "no ocurrió, invalídelo.";
    case kReplaced:
      return "Este documento fue reemplazado y sigue vigente en Hacienda. Invalídelo cuando su reemplazo tenga sello.";
    case kOriginalRejected:
      return "El documento relacionado fue rechazado. Corríjalo: este se enviará cuando aquel tenga sello.";
    case kOriginalLost:
      return "El documento relacionado ya no puede obtener un sello, así que este no se envió. Corrija este documento "
             "para que se refiera a otro.";
    case kInvalidationInDoubt:
      return "Hacienda rechazó la invalidación, pero un envío anterior quedó sin respuesta y pudo surtir efecto. "
             "Revise el documento en la consulta pública, o invalídelo de nuevo.";
    case kLongOutage:
      return "La contingencia se acerca a su límite de tres días. Si lo supera, presente un informe técnico a Hacienda "
             "antes de enviar el evento.";
    case kEventRejected:
      return "Hacienda rechazó el evento de contingencia. Revise sus observaciones y corrija los datos de la cuenta; "
             "sudte lo sigue intentando.";
    case kEventDeadline:
      return "El evento de contingencia debe sellarse en las 24 horas siguientes al fin de la falla, y aún no lo "
             "tiene. Revise la conexión; si el plazo vence, pida una prórroga por escrito a Hacienda.";
    case kTransmissionDeadline:
      return "Los documentos de la contingencia deben transmitirse en las 72 horas siguientes al sello del evento, y "
             "aún hay pendientes. Si el plazo vence, pida una prórroga por escrito a Hacienda.";
    case kInvalidationRejected:
      return "Hacienda rechazó la invalidación, y el documento sigue vigente. Revise el motivo y solicítela de nuevo, "
             "o ajuste el documento con una nota o un retorno.";
    case kDuplicateStands:
      return "Esta venta tiene dos documentos vigentes: Hacienda selló este tarde y luego rechazó su invalidación. "
             "Revise el motivo e invalide uno de los dos.";
    case kSealedEarlier:
      return "Hacienda ya tenía sellado este código de generación antes de este envío, quizá por una venta anterior "
             "con el mismo identificador. Compare el documento con la consulta pública antes de entregarlo.";
    case kSaleSealedBeforeRestore:
      return "Hacienda tiene sellado otro documento de esta venta, que se perdió al restaurar un respaldo. Su código "
             "está en el historial. Si este también tiene sello, invalide uno de los dos.";
    case kMailFailed:
      return "No se pudo entregar el correo con este documento; el motivo está en el historial. Envíelo a otra "
             "dirección, o dele al cliente su enlace y marque el aviso como atendido.";
  }
  invariant_failed("Attention out of range");
}

}  // namespace sudte::lifecycle
