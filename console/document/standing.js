// What a person should know first about a document: MH's reasons, and what happens next.
import { INVALIDATION_REASONS } from "../text/names.js";
import { deadline, mhLines, notice } from "../ui/widgets.js";
import { isCorrectable, isPending } from "./abilities.js";

/** @param {TaxDocument} doc */
export function rejectionNotice(doc) {
  return notice("danger", "Motivo del rechazo", [
    ...mhLines(doc.mh),
    isCorrectable(doc) && doc.correctable_until
      ? deadline("Se puede corregir hasta el", doc.correctable_until)
      : "Ya pasaron las 24 horas para corregirlo. Si la venta sigue en pie, emita un reemplazo.",
  ]);
}

/** @param {TaxDocument} doc */
function statusNotice(doc) {
  if (doc.status === "rejected") return rejectionNotice(doc);
  if (doc.status === "discarded") return notice("neutral", "Fue rechazado, y otro lo reemplazó", mhLines(doc.mh));
  if (doc.status === "contingency") {
    return notice("warning", "Emitido en contingencia", ["Ya puede entregarlo al cliente. El sello llegará después."]);
  }
  if (isPending(doc)) {
    return notice("info", "Hacienda aún no da su veredicto", [
      ...mhLines(doc.mh),
      "El envío sigue solo: no emita la venta de nuevo.",
      doc.next_attempt_at && `Próximo intento a las ${doc.next_attempt_at.slice(11, 19)}.`,
    ]);
  }
  const observations = doc.mh?.observations ?? [];
  return observations.length > 0 && notice("info", "Sellado con observaciones", observations);
}

/** @param {NonNullable<TaxDocument["invalidation"]>} invalidation */
function invalidationNotice({ status, reason, mh }) {
  if (status === "accepted") return notice("neutral", "Invalidado ante Hacienda", [`${INVALIDATION_REASONS[reason]}.`]);
  if (status === "pending") return notice("info", "La invalidación espera el veredicto de Hacienda", mhLines(mh));
  return notice("danger", "Hacienda rechazó la invalidación: el documento sigue vigente", mhLines(mh));
}

/** @param {TaxDocument} doc */
export function standing(doc) {
  return [
    doc.attention && notice("warning", "Requiere su atención", [doc.attention]),
    doc.invalidation && invalidationNotice(doc.invalidation),
    statusNotice(doc),
  ];
}
