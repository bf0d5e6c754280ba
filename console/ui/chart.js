// Sales and documents per day, as two rows of bars. Each day links to its documents.
import { amountOf, centsOf, dollars, grouped, sumOf } from "../text/money.js";
import { documentCount } from "../text/names.js";
import { dayText } from "../text/time.js";
import { h } from "./dom.js";
import { hint } from "./widgets.js";

const DAYS_BETWEEN_LABELS = 7;

/** @param {bigint} value */
const magnitude = (value) => (value < 0n ? -value : value);

/**
 * The top of an axis: a round, even number that no value passes.
 * @param {bigint[]} values
 * @param {bigint} least
 */
function ceilingOf(values, least) {
  const most = values.map(magnitude).reduce((a, b) => (a > b ? a : b), least);
  const step = most < 100n ? 2n : 4n * 10n ** BigInt(String(most).length - 2);
  return ((most + step - 1n) / step) * step;
}

/**
 * @param {string} series
 * @param {bigint} value
 * @param {bigint} ceiling
 */
function bar(series, value, ceiling) {
  const filled = h("span", { class: value < 0n ? "bar negative" : "bar", hidden: value === 0n });
  filled.style.height = `${(magnitude(value) * 100n) / ceiling}%`;
  return h("span", { class: `track ${series}` }, filled);
}

/**
 * @param {string} series
 * @param {string[]} marks From the top.
 */
const axis = (series, marks) => h("span", { class: `axis ${series}` }, ...marks.map((mark) => h("span", {}, mark)));

/** @param {bigint} cents */
const wholeDollars = (cents) => dollars(amountOf(cents)).replace(/\.00$/, "");

/** @param {Totals} row */
const totalsText = (row) => `${dollars(row.total)} en ${documentCount(row.documents)}`;

/**
 * @param {string[]} dates
 * @param {DayTotals[]} rows Of those dates that have documents, and maybe of others.
 */
export function dailyChart(dates, rows) {
  const days = dates.map((date) => rows.find((day) => day.date === date) ?? { date, documents: 0, total: "0" });
  const mostCents = ceilingOf(days.map((day) => centsOf(day.total)), 1000n);
  const mostDocuments = ceilingOf(days.map((day) => BigInt(day.documents)), 2n);
  const overall = totalsText(sumOf(days));
  const readout = hint(overall);

  const columns = days.map((day, at) => {
    const text = `${dayText(day.date)}: ${totalsText(day)}`;
    const column = h("a", { href: `#/documentos?from=${day.date}&to=${day.date}`, "aria-label": text },
      bar("sales", centsOf(day.total), mostCents),
      bar("count", BigInt(day.documents), mostDocuments),
      h("span", { class: "day" }, at % DAYS_BETWEEN_LABELS === 0 && dayText(day.date)));
    for (const event of ["pointerenter", "focus"]) column.addEventListener(event, () => (readout.textContent = text));
    column.addEventListener("pointerleave", () => (readout.textContent = overall));
    return column;
  });

  return h("figure", { class: "chart" },
    h("figcaption", {},
      h("span", { class: "key sales" }, "Ventas"), h("span", { class: "key count" }, "Documentos"), readout),
    h("div", { class: "plot" },
      h("div", { "aria-hidden": "true" },
        axis("sales", [mostCents, mostCents / 2n, 0n].map(wholeDollars)),
        axis("count", [grouped(String(mostDocuments)), "0"])),
      ...columns));
}
