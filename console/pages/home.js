// What needs attention, and how sales are going.
import { get, messageOf } from "../api/client.js";
import { may } from "../api/permissions.js";
import { dollars, grouped, sumOf } from "../text/money.js";
import { documentCount } from "../text/names.js";
import { daysAgo, monthOf } from "../text/time.js";
import { dailyChart } from "../ui/chart.js";
import { documentTable } from "../ui/document_table.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { card, figure, heading, hint, linkButton, notice } from "../ui/widgets.js";
import { attention } from "./attention.js";

const DAYS_CHARTED = 30;
// A summary reads the whole month, so it is asked for less often than the rest.
const SUMMARY_MS = 20_000;

async function loadSales() {
  const dates = Array.from({ length: DAYS_CHARTED }, (_, at) => daysAgo(DAYS_CHARTED - 1 - at));
  const months = [...new Set(dates.map(monthOf))];
  /** @type {MonthActivity[]} */
  const summaries = await Promise.all(months.map((month) => get("reports/activity", { month })));
  return { dates, days: summaries.flatMap((summary) => summary.days), current: summaries[summaries.length - 1] };
}

/** @param {{dates: string[], days: DayTotals[], current: MonthActivity}} sales */
function drawSales({ dates, days, current }) {
  const date = dates[dates.length - 1];
  const today = sumOf(days.filter((day) => day.date === date));
  const month = sumOf(current.days);
  return [
    h("div", { class: "figures" },
      figure("Ventas de hoy", dollars(today.total), documentCount(today.documents)),
      figure("Ventas del mes", dollars(month.total), documentCount(month.documents)),
      figure("Sin sello este mes", grouped(String(current.unsealed_documents)), "Pendientes y rechazados")),
    card(`Últimos ${DAYS_CHARTED} días`, dailyChart(dates, days)),
  ];
}

/** @param {Totals & {unsealed: number}} day */
function drawToday({ total, documents, unsealed }) {
  return [h("div", { class: "figures" },
    figure("Ventas de hoy", dollars(total), documentCount(documents)),
    figure("Sin sello hoy", grouped(String(unsealed)), "Pendientes y rechazados"))];
}

/**
 * A till, or a key for one branch, sees only its own day.
 * @param {Account} account
 */
async function salesOf(account) {
  if (may(account, "GET /v1/reports/activity")) return live(loadSales, drawSales, SUMMARY_MS);
  const loadToday = () => get("reports/day", { date: daysAgo(0) });
  return may(account, "GET /v1/reports/day") && live(loadToday, drawToday, SUMMARY_MS);
}

/** @param {List<TaxDocument>} latest */
function drawLatest({ data }) {
  return [card("Últimos documentos", data.length > 0 ? documentTable(data) : hint("Aún no ha emitido ninguno."))];
}

/** @type {import("../app/routes.js").Page} */
export async function homePage({ account }) {
  const parts = await Promise.all([
    attention(account),
    // A busy gateway may refuse a report, and the rest of the page matters more.
    salesOf(account).catch((error) => notice("warning", "Faltan las cifras de ventas", [messageOf(error)])),
    live(() => get("documents", { limit: "6" }), drawLatest),
  ]);
  const mayIssue = may(account, "POST /v1/documents") && !account.suspended_at;
  return [heading("Inicio", mayIssue && linkButton("Emitir documento", "#/emitir", "primary")), ...parts];
}
