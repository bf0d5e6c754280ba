// Who changed what, and when.
import { get } from "../api/client.js";
import { dotted } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { cursorOf, pageLinks, searchFailure, searchResults } from "../ui/search.js";
import { table } from "../ui/widgets.js";
import { keyName } from "./keys.js";
import { environmentOptions, panel } from "./widgets.js";

/** @type {Record<AuditEntry["source"], string>} */
const SOURCES = { api: "Clave sin nombre", operator: "Operador", command: "Consola del servidor", sudte: "sudte" };

/** @type {[string, string][]} Those that people look for. */
const ACTIONS = [
  ["", "Todas"],
  ["document.issue", "Emitir"],
  ["document.refund", "Devolver"],
  ["document.invalidate", "Invalidar"],
  ["document.discard", "Descartar"],
  ["document.retry", "Corregir o reintentar"],
  ["contingency.begin", "Iniciar una contingencia"],
  ["import.create", "Importar archivos"],
  ["month.close", "Cerrar un mes"],
  ["month.reopen", "Reabrir un mes"],
  ["account.create", "Crear la cuenta"],
  ["account.update", "Cambiar los datos"],
  ["account.suspend", "Suspender"],
  ["sequence.set", "Fijar la numeración"],
  ["key.create", "Crear una clave"],
  ["key.revoke", "Revocar una clave"],
];

/** @type {Record<string, [string, string]>} By the prefix of an id: the list that has its page, and its name. */
const PAGES = { doc: ["documentos", "Ver el documento"], rec: ["recibidos", "Ver el documento"] };

/**
 * @param {AuditEntry} entry
 * @param {boolean} opensPages An operator has no page for a document.
 */
function objectOf({ object_id: id }, opensPages) {
  const page = opensPages && PAGES[id?.split("_")[0] ?? ""];
  return page ? h("a", { href: `#/${page[0]}/${id}` }, page[1]) : id && h("code", {}, id);
}

/**
 * @param {object} parts
 * @param {string} parts.path Of the audit in the API.
 * @param {string} parts.address
 * @param {URLSearchParams} parts.query
 * @param {ListedKey[]} parts.keys Those to filter by.
 * @param {import("./managed.js").Managed} [parts.managed] None for the audit of all issuers.
 */
export async function auditPanel({ path, address, query, keys, managed }) {
  const actor = select("actor", [["", "Todos"], ["command", SOURCES.command], ["sudte", SOURCES.sudte]]);
  actor.append(...keys.map((key) => new Option(keyName(key), key.id)));
  /** @type {[string, import("../ui/fields.js").Control][]} */
  const filters = [
    ["Quién", actor], ["Acción", select("action", ACTIONS)],
    ["Desde", input("from", { type: "date" })], ["Hasta", input("to", { type: "date" })],
    ["Identificador", input("object_id", { type: "search", placeholder: "doc_…, key_…" })],
  ];
  if (managed && !managed.account) {
    filters.push(["Ambiente", select("environment", [["", "Todos"], ...environmentOptions(managed)])]);
  }

  /** @param {AuditEntry} entry */
  function cellsOf(entry) {
    const key = keys.find(({ id }) => id === entry.actor.key_id);
    const who = entry.source === "api" ? entry.actor.label || (key ? keyName(key) : SOURCES.api)
      : dotted(SOURCES[entry.source], entry.source === "operator" && entry.actor.label);
    const issuer = !managed && entry.account_id && h("a", { href: `#/emisores/${entry.account_id}` }, "Ver el emisor");
    return [instantText(entry.at), entry.description, who, issuer || objectOf(entry, Boolean(managed?.account))];
  }

  /** @param {URLSearchParams} chosen */
  async function results(chosen) {
    const values = Object.fromEntries(filters.map(([, { name }]) => [name, chosen.get(name) ?? ""]));
    /** @type {List<AuditEntry>} */
    const page = await get(path, { ...values, starting_after: cursorOf(chosen) });
    return h("div", { class: "stack" }, page.data.length === 0 ? h("p", {}, "Nada coincide.")
      : table([["Cuándo", "date"], ["Qué", "what"], ["Quién", "text who"], ["Sobre qué", "text object"]],
        page.data.map(cellsOf), "audit"),
    pageLinks(address, chosen, page));
  }

  const controls = filters.map(([, control]) => control);
  return panel({ title: "Registro de cambios", purpose: "Cada cambio queda anotado, y nadie puede borrarlo." },
    h("div", { class: "fields", role: "search" }, ...filters.map(([label, control]) => field(label, control))),
    await searchResults(address, query, controls, (chosen) => results(chosen).catch(searchFailure)));
}

/** @type {import("./managed.js").Section} */
export async function auditSection({ managed, address, query }) {
  const keys = managed.allows("GET", "keys") ? (await get(managed.path("keys"), { limit: "100" })).data : [];
  return [await auditPanel({ path: managed.path("audit"), address, query, keys, managed })];
}
