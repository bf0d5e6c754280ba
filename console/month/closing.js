// Closing a month, and opening it again.
import { post } from "../api/posts.js";
import { dollars } from "../text/money.js";
import { daysAgo, instantText, monthAfter, monthOf, monthText } from "../text/time.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { actions, button, card, facts, hint, notice } from "../ui/widgets.js";

/**
 * @param {VatReport} vat
 * @param {() => Promise<void>} refresh
 */
function confirmClosing({ month, payable, boxes, summary }, refresh) {
  openDialog({
    title: `Cerrar ${monthText(month)}`,
    content: [
      summary.unsealed_documents > 0 && notice("warning", "Hay documentos sin sello",
        ["Los archivos quedarán como están ahora, sin esos sellos."]),
      facts([["Total a pagar", dollars(payable)], ["Remanente que pasa", dollars(boxes["155"])],
        ["Excedente que pasa", dollars(boxes["167"])]]),
      hint("Después no se podrá emitir con fecha de ese mes. Puede reabrirlo cuando quiera."),
    ],
    label: "Confirmar el cierre",
    submit: () => post(`months/${month}/close`).then(refresh),
  });
}

/**
 * @param {string} month
 * @param {() => Promise<void>} refresh
 */
function confirmReopening(month, refresh) {
  openDialog({
    title: `Reabrir ${monthText(month)}`,
    content: [h("p", {}, "Los archivos del cierre se descartan, y el mes se calcula de nuevo con los documentos de " +
      "hoy. Si ya lo declaró, descargue antes el paquete y guárdelo.")],
    label: "Confirmar la reapertura",
    submit: () => post(`months/${month}/reopen`).then(refresh),
  });
}

/**
 * @param {VatReport} vat
 * @param {boolean} mayWrite
 * @param {() => Promise<void>} refresh
 */
export function closingCard(vat, mayWrite, refresh) {
  /**
   * @param {string} text
   * @param {import("../ui/dom.js").Child[]} buttons
   */
  const say = (text, ...buttons) => card("5. Cierre",
    h("div", { class: "stack" }, h("p", {}, text), mayWrite && buttons.length > 0 && actions(...buttons)));
  const reopen = button("Reabrir el mes", () => confirmReopening(vat.month, refresh));
  if (vat.status === "closed") {
    const when = instantText(vat.closed_at ?? "");
    return say(`Cerrado el ${when}. Sus archivos ya no cambian, y sus saldos pasan al mes siguiente.`, reopen);
  }
  if (vat.status === "closing") {
    return say("El cierre no ha terminado: el mes ya no admite documentos, pero sus archivos aún no están fijos.",
      button("Terminar el cierre", () => post(`months/${vat.month}/close`).then(refresh), "primary"), reopen);
  }
  if (vat.month >= monthOf(daysAgo(0))) {
    return say(`Podrá cerrar este mes a partir del 1 de ${monthText(monthAfter(vat.month, 1))}.`);
  }
  return say("Cierre el mes cuando lo declare. Sus archivos quedan fijos, y sus saldos pasan al mes siguiente.",
    button("Cerrar el mes", () => confirmClosing(vat, refresh), "primary"));
}
