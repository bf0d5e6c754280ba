// A contingency that is not over yet, with the legal deadline that it is running against.
import { documentCount } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "./dom.js";
import { deadline, notice } from "./widgets.js";

const KEEP_SELLING = "Puede seguir vendiendo. " +
  "Entregue al cliente su tiquete o su PDF, como siempre: es válido, y el sello llegará después.";

/** For the counter, and for a key that may not read the contingency itself. */
export const keepSellingNotice = () => notice("warning", "En contingencia: siga vendiendo", [KEEP_SELLING]);

/** @param {Contingency} period */
function deadlinesOf(period) {
  if (period.status === "open") return [deadline("Requerirá un informe técnico si pasa del", period.report_due_at)];
  const announced = period.events.filter((event) => event.status === "accepted");
  const isAnnounced = announced.reduce((count, event) => count + event.documents, 0) >= period.documents;
  return [
    !isAnnounced && period.event_due_at && deadline("El evento debe tener sello antes del", period.event_due_at),
    period.documents_due_at && deadline("Los documentos deben transmitirse antes del", period.documents_due_at),
  ];
}

/**
 * @param {Contingency} period
 * @param {import("./dom.js").Child[]} buttons
 */
export function contingencyNotice(period, ...buttons) {
  const isOpen = period.status === "open";
  const place = period.establishment ? `${period.establishment} · ` : "";
  const title = isOpen ? `En contingencia desde el ${instantText(period.started_at)}` : "Transmitiendo la contingencia";
  const ending = period.declared ? "cuando usted la termine" : "en cuanto Hacienda responda";
  const sent = period.documents - period.pending_documents;
  return notice(period.attention ? "danger" : "warning", place + title, [
    isOpen ? KEEP_SELLING : "Puede seguir vendiendo con normalidad: las ventas nuevas ya reciben su sello.",
    isOpen && `La transmisión empezará ${ending}.`,
    `${documentCount(period.pending_documents)} por transmitir.`,
    !isOpen && h("progress", { max: String(period.documents), value: String(sent), "aria-label": "Transmitidos" }),
    period.attention,
    ...deadlinesOf(period),
  ], ...buttons);
}
