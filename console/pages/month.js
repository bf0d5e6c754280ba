// The accountant's page: a month's totals and files.
import { get } from "../api/client.js";
import { dollars, grouped } from "../text/money.js";
import { documentCount, typeName, UNSEALED } from "../text/names.js";
import { datesOf, daysAgo, monthAfter, monthOf, monthText } from "../text/time.js";
import { dailyChart } from "../ui/chart.js";
import { h } from "../ui/dom.js";
import { actions, card, downloadButton, heading, hint, linkButton, notice, statusBadge, table } from "../ui/widgets.js";

const FILES = [
  ["f07/taxpayers", "F-07: ventas a contribuyentes", "CSV para cargar en el portal de Hacienda"],
  ["f07/consumers", "F-07: ventas a consumidor final", "CSV para cargar en el portal de Hacienda"],
  ["f07/invalidated", "F-07: documentos anulados", "CSV para cargar en el portal de Hacienda"],
  ["sales-book", "Libro de ventas", "CSV para abrir en una hoja de cálculo"],
  ["archive", "Todos los documentos", "ZIP con el JSON de cada uno"],
];

/** @param {string} month */
function filesCard(month) {
  const rows = FILES.map(([path, name, purpose]) =>
    h("li", {}, h("div", {}, name, hint(purpose)), downloadButton("Descargar", `reports/${path}?month=${month}`)));
  return card("Archivos del mes", h("ul", { class: "files" }, ...rows));
}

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

/**
 * @param {number} unsealed
 * @param {string[]} dates
 */
function unsealedNotice(unsealed, dates) {
  if (unsealed === 0) return notice("good", "Este mes no tiene documentos pendientes ni rechazados");
  return notice("warning", `${documentCount(unsealed)} sin sello`,
    ["Los anexos solo llevan documentos sellados. Revise los pendientes y los rechazados antes de declarar."],
    linkButton("Ver", `#/documentos?status=${UNSEALED}&from=${dates[0]}&to=${dates[dates.length - 1]}`));
}

/** @type {import("../app/routes.js").Page} */
export async function monthPage({ query }) {
  const month = /^2\d{3}-(0[1-9]|1[0-2])$/.exec(query.get("month") ?? "")?.[0] ?? monthOf(daysAgo(0));
  /** @type {MonthSummary} */
  const summary = await get("reports/summary", { month });
  const dates = datesOf(month);
  const totals = summary.statuses.length === 0 ? hint("No hay documentos en este mes.") : h("div", { class: "stack" },
    totalsTable("Vigentes y pendientes", summary.types, (row) => typeName(row.type)),
    totalsTable("Por estado", summary.statuses, (row) => statusBadge(row.status)));
  return [
    heading(`Informes de ${monthText(month)}`, actions(
      linkButton("← Mes anterior", `#/informes?month=${monthAfter(month, -1)}`),
      linkButton("Mes siguiente →", `#/informes?month=${monthAfter(month, 1)}`))),
    unsealedNotice(summary.unsealed_documents, dates),
    h("div", { class: "columns" }, filesCard(month), card("Resumen", totals)),
    card("Por día", dailyChart(dates, summary.days)),
  ];
}
