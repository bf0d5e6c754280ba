// The search for the account's own documents.
import { get } from "../api/client.js";
import { typeOptions } from "../api/document_types.js";
import { PENDING, STATUSES, UNSEALED } from "../text/names.js";
import { documentTable } from "../ui/document_table.js";
import { h } from "../ui/dom.js";
import { field, input, select, setOptions } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { cursorOf, pageLinks, searchFailure, searchResults } from "../ui/search.js";
import { heading, hint } from "../ui/widgets.js";

const PATH = "#/documentos";
const FILTERS = ["q", "status", "type", "from", "to", "establishment", "point_of_sale"];
const REFRESH_MS = 10_000;

/** @type {Record<string, Record<string, string>>} The choices under Estado that are other filters of the API. */
const CONDITIONS = {
  attention: { needs_attention: "true" },
  invalidation_pending: { invalidation: "pending" },
  invalidation_rejected: { invalidation: "rejected" },
};

/** @type {[string, string][]} */
const STATUS_OPTIONS = [
  ["", "Todos"],
  ["attention", "Requieren atención"],
  [PENDING.join(), "Pendientes"],
  [UNSEALED.join(), "Sin sello"],
  ["invalidation_pending", "Invalidación pendiente"],
  ["invalidation_rejected", "Invalidación rechazada"],
];
for (const [status, [name]] of Object.entries(STATUSES)) STATUS_OPTIONS.push([status, name]);

/** @param {URLSearchParams} query */
function results(query) {
  const filters = Object.fromEntries(FILTERS.map((name) => [name, query.get(name) ?? ""]));
  if (CONDITIONS[filters.status]) Object.assign(filters, { status: "" }, CONDITIONS[filters.status]);

  /** @param {List<TaxDocument>} page */
  const draw = (page) => [
    h("section", { class: "card" },
      page.data.length > 0 ? documentTable(page.data) : hint("Ningún documento coincide.")),
    pageLinks(PATH, query, page),
  ];
  const load = () => get("documents", { ...filters, starting_after: cursorOf(query) });
  return live(load, draw, REFRESH_MS).catch(searchFailure);
}

/**
 * Gives a control these choices. The chosen one stays even if the account no longer has it, since it still filters.
 * @param {HTMLSelectElement} control
 * @param {[string, string][]} options
 * @param {string} chosen
 */
function offer(control, options, chosen) {
  const isMissing = chosen !== "" && !options.some(([code]) => code === chosen);
  setOptions(control, [["", "Todos"], ...options]);
  if (isMissing) control.append(h("option", { value: chosen }, chosen));
  control.value = chosen;
}

/**
 * The establishment and the point of sale, each only if there is a choice to make.
 * @param {Account} account
 * @param {URLSearchParams} query
 * @returns {[string, HTMLSelectElement][]} The label and the control of each.
 */
function placeFilters({ establishments }, query) {
  const establishment = select("establishment", []);
  const point = select("point_of_sale", []);
  const points = () => [...new Set(establishments
    .filter(({ code }) => establishment.value === "" || code === establishment.value)
    .flatMap((each) => each.points_of_sale))].sort();
  /** @param {string} chosen */
  const offerPoints = (chosen) => offer(point, points().map((code) => [code, code]), chosen);

  offer(establishment, establishments.map(({ code, trade_name: name }) => [code, name ? `${code} · ${name}` : code]),
    query.get(establishment.name) ?? "");
  offerPoints(query.get(point.name) ?? "");
  establishment.addEventListener("change", () => offerPoints(points().includes(point.value) ? point.value : ""));

  /** @type {[string, HTMLSelectElement][]} */
  const shown = [];
  if (establishments.length > 1 || establishment.value) shown.push(["Establecimiento", establishment]);
  if (establishments.some((each) => each.points_of_sale.length > 1) || point.value) {
    shown.push(["Punto de venta", point]);
  }
  return shown;
}

/** @type {import("../app/routes.js").Page} */
export async function documentsPage({ account, query }) {
  const words = input("q", { type: "search", placeholder: "Cliente, NIT, número, total o código" });
  const status = select("status", STATUS_OPTIONS);
  const type = select("type", [["", "Todos"], ...typeOptions()]);
  const from = input("from", { type: "date" });
  const to = input("to", { type: "date" });
  const places = placeFilters(account, query);
  const controls = [words, status, type, from, to, ...places.map(([, control]) => control)];
  const filters = h("div", { class: "fields filters", role: "search" },
    h("div", { class: "field full" }, field("Buscar", words),
      hint("Nombre, NIT, NRC o DUI del cliente; correlativo (123), total ($113.00), referencia, código o sello.")),
    field("Estado", status), field("Tipo", type), field("Desde", from), field("Hasta", to),
    ...places.map(([label, control]) => field(label, control)));
  return [heading("Documentos"), filters, await searchResults(PATH, query, controls, results)];
}
