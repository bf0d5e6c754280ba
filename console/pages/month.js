// The accountant's page. It leads through a month: received files, doubts, the tax, the files, and closing it.
import { call } from "../api/client.js";
import { may } from "../api/permissions.js";
import { closingCard } from "../month/closing.js";
import { doubtsCard } from "../month/doubts.js";
import { filesCard } from "../month/files.js";
import { openInputs } from "../month/inputs.js";
import { amendmentTable, taxCard } from "../month/tax.js";
import { dropZone } from "../received/drop_zone.js";
import { dollars, grouped } from "../text/money.js";
import { documentCount, typeName, UNSEALED } from "../text/names.js";
import { datesOf, daysAgo, monthAfter, monthOf, monthText } from "../text/time.js";
import { dailyChart } from "../ui/chart.js";
import { fill, h } from "../ui/dom.js";
import {
  actions, badge, button, card, figure, heading, hint, linkButton, notice, statusBadge, table,
} from "../ui/widgets.js";

/** @type {Record<VatReport["status"], [string, import("../text/names.js").Tone]>} */
const MONTH_STATUSES = { open: ["Abierto", "info"], closing: ["Cerrándose", "warning"], closed: ["Cerrado", "good"] };

/**
 * @template {Totals} Row
 * @param {string} title
 * @param {Row[]} rows
 * @param {(row: Row) => import("../ui/dom.js").Child} nameOf
 */
function totalsTable(title, rows, nameOf) {
  return table([[title, "text"], ["Cantidad", "number"], ["Total", "number"]],
    rows.map((row) => [nameOf(row), grouped(String(row.documents)), dollars(row.total)]));
}

/** @param {VatReport} vat */
function issuedCard({ month, summary }) {
  if (summary.statuses.length === 0) return card("Documentos emitidos", hint("No hay documentos en este mes."));
  return card("Documentos emitidos", h("div", { class: "stack" },
    dailyChart(datesOf(month), summary.days),
    totalsTable("En los libros", summary.types, (row) => typeName(row.type)),
    totalsTable("Por estado", summary.statuses, (row) => statusBadge(row.status))));
}

/** @param {VatReport} vat */
function unsealedNotice({ month, summary }) {
  const dates = datesOf(month);
  return summary.unsealed_documents > 0 && notice("warning", `${documentCount(summary.unsealed_documents)} sin sello`,
    ["Revise los pendientes y los rechazados antes de declarar."],
    linkButton("Ver", `#/documentos?status=${UNSEALED}&from=${dates[0]}&to=${dates[dates.length - 1]}`));
}

/**
 * @param {VatReport} vat
 * @param {import("../ui/dom.js").Child} importer
 */
function receivedCard({ month, summary }, importer) {
  const { received_documents: counted, received_left_out: leftOut } = summary;
  const others = leftOut > 0 ? ` Fuera de la declaración: ${grouped(String(leftOut))}.` : "";
  const text = counted + leftOut > 0 ? `En este mes: ${documentCount(counted)}.${others}`
    : "Este mes aún no tiene documentos de sus proveedores, ni retenciones de sus clientes.";
  return card("1. Documentos recibidos", h("div", { class: "stack" }, h("p", {}, text), importer,
    actions(linkButton("Revisar los recibidos", `#/recibidos?period=${month}`))));
}

/**
 * @param {VatReport} vat
 * @param {boolean} mayWrite
 * @param {() => Promise<void>} refresh
 * @param {import("../ui/dom.js").Child} importer
 */
function drawMonth(vat, mayWrite, refresh, importer) {
  const mayChange = mayWrite && vat.status === "open";
  return [
    heading(h("span", {}, `Informes de ${monthText(vat.month)} `, badge(MONTH_STATUSES[vat.status])), actions(
      linkButton("← Mes anterior", `#/informes?month=${monthAfter(vat.month, -1)}`),
      linkButton("Mes siguiente →", `#/informes?month=${monthAfter(vat.month, 1)}`))),
    unsealedNotice(vat),
    vat.amended && notice("warning", "Este mes necesita una declaración modificatoria",
      [amendmentTable(vat, vat.amended)]),
    h("div", { class: "figures" },
      figure("Débito fiscal", dollars(vat.debit), "Por sus ventas"),
      figure("Crédito fiscal", dollars(vat.credit), "Por sus compras y su remanente"),
      figure("Total a pagar", dollars(vat.payable), vat.provisional ? "Estimado y provisional" : "Estimado")),
    h("div", { class: "columns" },
      h("div", { class: "stack" }, receivedCard(vat, importer), doubtsCard(vat.warnings),
        taxCard(vat, mayChange && button("Escribir otras cifras", () => openInputs(vat, refresh)))),
      h("div", { class: "stack" }, filesCard(vat.month), closingCard(vat, mayWrite, refresh))),
    issuedCard(vat),
  ];
}

/** @type {import("../app/routes.js").Page} */
export async function monthPage({ account, query }) {
  const month = /^2\d{3}-(0[1-9]|1[0-2])$/.exec(query.get("month") ?? "")?.[0] ?? monthOf(daysAgo(0));
  const page = h("div", { class: "stack" });
  // It outlives each drawing, so that what an import said stays in view.
  const importer = may(account, "POST /v1/imports") && dropZone(refresh);
  async function refresh() {
    // No timeout: a large month takes a while.
    /** @type {VatReport} */
    const vat = await call(`reports/vat?month=${month}`, (response) => response.json(), { signal: null });
    fill(page, ...drawMonth(vat, may(account, "POST /v1/months/{month}/close"), refresh, importer));
  }
  await refresh();
  return [page];
}
