// The figures of a day.
import { rollButton, rollField } from "../document/roll.js";
import { dollars, grouped } from "../text/money.js";
import { documentCount, typeName, UNSEALED } from "../text/names.js";
import { h } from "../ui/dom.js";
import { actions, card, figure, hint, linkButton, notice, table } from "../ui/widgets.js";

/**
 * @param {TillDay} day
 * @returns {Record<string, string>}
 */
function placeOf({ establishment, point_of_sale: point }) {
  return { ...(establishment && { establishment }), ...(point && { point_of_sale: point }) };
}

/** @param {TillDay} day */
export function unsealedNotice(day) {
  const { date, pending, rejected } = day;
  const query = new URLSearchParams({ status: UNSEALED.join(), from: date, to: date, ...placeOf(day) });
  return day.unsealed > 0 && notice("warning", `${documentCount(day.unsealed)} sin sello`, [
    pending.documents > 0 && `Pendientes: ${pending.documents}, por ${dollars(pending.total)}. Ya están contados, y ` +
      "se enviarán solos: puede cerrar la caja.",
    rejected.documents > 0 && `Rechazados: ${rejected.documents}, por ${dollars(rejected.total)}. Están fuera del ` +
      "total: si los cobró, corríjalos antes de cerrar.",
  ], linkButton("Ver cuáles", `#/documentos?${query}`));
}

/** @param {TillDay} day */
export function dayFigures({ total, documents, sales, refunds, invalidations }) {
  return h("div", { class: "figures" },
    figure("Total del día", dollars(total), documentCount(documents)),
    figure("Ventas", dollars(sales.total), documentCount(sales.documents)),
    figure("Devoluciones", dollars(refunds.total), documentCount(refunds.documents)),
    figure("Anulados o reemplazados", dollars(invalidations.total), documentCount(invalidations.documents)));
}

/** @param {TillDay} day */
export function paymentsCard({ payments, payment_names: names }) {
  const rows = Object.keys(payments).sort().map((code) => [names[code], dollars(payments[code])]);
  if (rows.length === 0) return card("Por forma de pago", hint("No se movió dinero este día."));
  return card("Por forma de pago", table([["Forma de pago", "text"], ["Monto", "number"]], rows));
}

/**
 * @param {string} title
 * @param {TillDay["types"]} types
 */
export function typesCard(title, types) {
  return types.length > 0 && card(title, table([["Documento", "text"], ["Cantidad", "number"], ["Total", "number"]],
    types.map((row) => [typeName(row.type), grouped(String(row.documents)), dollars(row.total)])));
}

/** @param {TillDay} day */
export function slipCard(day) {
  const query = { date: day.date, ...placeOf(day) };
  return card("Imprimir el cierre", h("div", { class: "stack" }, rollField(), actions(
    rollButton("PDF del cierre", "reports/day/pdf", query),
    rollButton("ESC/POS", "reports/day/escpos", query))));
}
