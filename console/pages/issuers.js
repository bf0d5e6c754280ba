// An operator's issuers, the one in most trouble first.
import { get } from "../api/client.js";
import { healthBadge, troubleList } from "../operator/health.js";
import { dotted, issuerName, nitText } from "../text/names.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { cursorOf, pageLinks, searchFailure, searchResults } from "../ui/search.js";
import { heading, hint, linkButton, table } from "../ui/widgets.js";

const PATH = "#/emisores";
const REFRESH_MS = 10_000;

/** @type {[string, string][]} All but the last are the API's `health`. */
const CONDITIONS = [
  ["", "Todos"],
  ["trouble", "Con algún problema"],
  ["rejected", "Con rechazos"],
  ["attention", "Con documentos por atender"],
  ["pending", "En espera de Hacienda"],
  ["in_contingency", "En contingencia"],
  ["certificate", "Certificado vencido o por vencer"],
  ["ok", "En orden"],
  ["suspended", "Suspendidos"],
];

/** @type {[string, string][]} */
const COLUMNS = [["Emisor", "text"], ["Qué le pasa", "trouble"], ["Estado", "number"]];

/** @param {IssuerAccount} account */
function cellsOf(account) {
  const { id, issuer, health } = account;
  return [
    h("div", {}, h("a", { href: `${PATH}/${id}` }, issuerName(account)),
      hint(dotted(issuer.trade_name && issuer.name, nitText(issuer.nit), !health.production && "Solo en pruebas"))),
    troubleList(account),
    healthBadge(account),
  ];
}

/** @param {URLSearchParams} query */
function results(query) {
  const [q, condition] = ["q", "estado"].map((name) => query.get(name) ?? "");
  /** @type {Record<string, string>} */
  const filter = condition === "suspended" ? { suspended: "true" } : { health: condition };
  /** @type {() => Promise<List<IssuerAccount>>} */
  const load = () => get("accounts", { q, ...filter, order: "health", starting_after: cursorOf(query) });
  const nothing = q || condition ? "Ningún emisor coincide." : "Aún no hay emisores. Empiece con «Nuevo emisor».";
  return live(load, (page) => [
    h("section", { class: "card" },
      page.data.length > 0 ? table(COLUMNS, page.data.map(cellsOf), "issuers") : hint(nothing)),
    pageLinks(PATH, query, page, ["Anteriores", "Siguientes"]),
  ], REFRESH_MS).catch(searchFailure);
}

/** @type {import("../app/routes.js").OperatorPage} */
export async function issuersPage({ query }) {
  const words = input("q", { type: "search", placeholder: "Nombre o NIT" });
  const condition = select("estado", CONDITIONS);
  return [
    heading("Emisores", linkButton("Nuevo emisor", "#/alta", "primary")),
    h("div", { class: "fields", role: "search" }, field("Buscar", words, "wide"), field("Estado", condition)),
    await searchResults(PATH, query, [words, condition], results),
  ];
}
