// Who changed what, and when.
import { get } from "../api/client.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { cursorOf, pageLinks, searchFailure, searchResults } from "../ui/search.js";
import { auditTable, SOURCES } from "./audit_table.js";
import { keyName } from "./keys.js";
import { environmentOptions, panel } from "./widgets.js";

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

  /** @param {URLSearchParams} chosen */
  async function results(chosen) {
    const values = Object.fromEntries(filters.map(([, { name }]) => [name, chosen.get(name) ?? ""]));
    /** @type {List<AuditEntry>} */
    const page = await get(path, { ...values, starting_after: cursorOf(chosen) });
    return h("div", { class: "stack" },
      page.data.length > 0 ? await auditTable(page.data, keys, managed) : h("p", {}, "Nada coincide."),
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
