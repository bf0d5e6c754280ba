// What a person should know first about a document: MH's reasons, and what happens next.
import { withoutApiWords } from "../text/api_words.js";
import { INVALIDATION_REASONS } from "../text/names.js";
import { deadline, mhLines, notice } from "../ui/widgets.js";
import { isCorrectable, isDeliverable, isHeldBack, isPending } from "./abilities.js";

/** @param {TaxDocument} doc */
export function rejectionNotice(doc) {
  return notice("danger", "Motivo del rechazo", [
    ...mhLines(doc.mh),
    "No entregue este documento al cliente: no tiene validez hasta que se corrija.",
    isCorrectable(doc) && doc.correctable_until
      ? deadline("Se puede corregir hasta el", doc.correctable_until)
      : "Ya pasaron las 24 horas para corregirlo. Si la venta sigue en pie, emita un reemplazo.",
  ]);
}

/** @param {TaxDocument} doc */
function discardNotice(doc) {
  if (doc.replaced_by) return notice("neutral", "No se selló, y otro lo reemplazó", mhLines(doc.mh));
  return notice("neutral", "Se descartó sin sello",
    [...mhLines(doc.mh), "Si la venta sigue en pie y no tiene otro documento, emita un reemplazo."]);
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 */
function pendingNotice(doc, figures) {
  const isHeld = isHeldBack(doc);
  return notice("info", isHeld ? "Retenido hasta que se resuelva el problema" : "Hacienda aún no da su sello", [
    `Puede seguir vendiendo. ${isHeld ? "Se enviará solo al resolverse" : "El envío sigue solo"}: no repita la venta.`,
    isDeliverable(doc, figures)
      ? "Entregue al cliente su tiquete, como siempre."
      : "Entregue al cliente el comprobante provisional: su código QR lo llevará al documento sellado.",
    ...mhLines(doc.mh),
    !isHeld && doc.next_attempt_at && `Próximo intento a las ${doc.next_attempt_at.slice(11, 19)}.`,
  ]);
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 */
function statusNotice(doc, figures) {
  if (doc.status === "rejected") return rejectionNotice(doc);
  if (doc.status === "discarded") return discardNotice(doc);
  if (doc.status === "contingency") {
    return notice("warning", "Emitido en contingencia", [
      "Puede seguir vendiendo. Ya puede entregarlo al cliente, como siempre: es válido, y el sello llegará después.",
    ]);
  }
  if (isPending(doc)) return pendingNotice(doc, figures);
  const observations = doc.mh?.observations ?? [];
  return observations.length > 0 && notice("info", "Sellado con observaciones", observations);
}

/** @param {NonNullable<TaxDocument["invalidation"]>} invalidation */
function invalidationNotice({ status, reason, automatic, mh }) {
  const why = automatic && "sudte pidió la invalidación, porque la venta tenía dos documentos sellados.";
  if (status === "accepted") {
    return notice("neutral", "Invalidado ante Hacienda", [why || `${INVALIDATION_REASONS[reason]}.`]);
  }
  const lines = [why, ...mhLines(mh)];
  if (status === "pending") return notice("info", "La invalidación espera el veredicto de Hacienda", lines);
  return notice("danger", "Hacienda rechazó la invalidación: el documento sigue vigente", lines);
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 */
export function statusNotices(doc, figures) {
  return [
    doc.attention && notice("warning", "Requiere su atención", [doc.attention]),
    doc.invalidation && invalidationNotice(doc.invalidation),
    statusNotice(doc, figures),
    doc.warnings.length > 0 &&
      notice("warning", "Advertencias", doc.warnings.map(({ detail }) => withoutApiWords(detail))),
  ];
}
