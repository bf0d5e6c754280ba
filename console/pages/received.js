// The documents that others issued to the account: importing them, and finding them.
import { get } from "../api/client.js";
import { typeOptions } from "../api/document_types.js";
import { may } from "../api/permissions.js";
import { openDefaultClasses } from "../received/changes.js";
import { dropZone } from "../received/drop_zone.js";
import { receivedList } from "../received/list.js";
import { daysAgo, monthAfter, monthOf, monthText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { cursorOf, pageLinks, searchFailure, searchResults } from "../ui/search.js";
import { button, heading, hint } from "../ui/widgets.js";

const PATH = "#/recibidos";
const REFRESH_MS = 60_000;
const MONTHS_OFFERED = 24;

/** @type {Record<string, [string, Record<string, string>]>} The choices under Estado, and their filters of the API. */
const CONDITIONS = {
  warnings: ["Con avisos", { has_warnings: "true" }],
  unsealed: ["Sin sello", { sealed: "false" }],
  invalidated: ["Invalidados", { invalidated: "true" }],
  deductible: ["Deducibles", { deductible: "true" }],
  not_deductible: ["No deducibles", { deductible: "false" }],
};

/** @param {URLSearchParams} query */
function filtersOf(query) {
  const filters = Object.fromEntries(["q", "period", "type"].map((name) => [name, query.get(name) ?? ""]));
  return { ...filters, ...CONDITIONS[query.get("status") ?? ""]?.[1] };
}

/** @param {Record<string, string>} filters */
async function loadAll(filters) {
  /** @type {Received[]} */
  const all = [];
  for (let hasMore = true; hasMore;) {
    const page = await get("received", { ...filters, limit: "100", starting_after: all[all.length - 1]?.id });
    all.push(...page.data);
    hasMore = page.has_more;
  }
  return all;
}

/**
 * @param {string | null} chosen It is offered however old it is.
 * @returns {[string, string][]}
 */
function periodOptions(chosen) {
  const months = Array.from({ length: MONTHS_OFFERED }, (_, back) => monthAfter(monthOf(daysAgo(0)), 1 - back));
  if (chosen && /^\d{4}-(0[1-9]|1[0-2])$/.test(chosen) && !months.includes(chosen)) months.push(chosen);
  return months.map((month) => [month, monthText(month)]);
}

/** @type {import("../app/routes.js").Page} */
export async function receivedPage({ account, query }) {
  const mayChange = may(account, "POST /v1/received");
  let refreshList = async () => {};

  /** @param {URLSearchParams} chosen */
  function results(chosen) {
    const filters = filtersOf(chosen);
    const isFiltered = Object.values(filters).some(Boolean);
    const nothing = isFiltered ? "Ningún documento coincide." : "Aún no hay documentos recibidos.";
    /** @type {() => Promise<List<Received>>} */
    const load = () => get("received", { ...filters, limit: "50", starting_after: cursorOf(chosen) });
    return live(load, (page, refresh) => {
      refreshList = refresh;
      const everyPage = (page.has_more || chosen.has("after")) && (() => loadAll(filters));
      const list = page.data.length > 0 &&
        receivedList({ documents: page.data, mayChange, refresh, loadAll: everyPage });
      return [list || h("section", { class: "card" }, hint(nothing)), pageLinks(PATH, chosen, page)];
    }, REFRESH_MS).catch(searchFailure);
  }

  const words = input("q", { type: "search", placeholder: "Proveedor, NIT, número o total" });
  const period = select("period", [["", "Todos"], ...periodOptions(query.get("period"))]);
  const type = select("type", [["", "Todos"], ...typeOptions()]);
  const status = select("status", [["", "Todos"]]);
  for (const [value, [label]] of Object.entries(CONDITIONS)) status.append(h("option", { value }, label));
  return [
    heading("Recibidos", may(account, "POST /v1/purchase-classes") &&
      button("Clasificación habitual", () => openDefaultClasses(undefined, () => refreshList()))),
    may(account, "POST /v1/imports") && dropZone(() => refreshList()),
    h("div", { class: "fields filters", role: "search" },
      field("Buscar", words, "wide"), field("Período", period), field("Tipo", type), field("Estado", status)),
    await searchResults(PATH, query, [words, period, type, status], results),
  ];
}
