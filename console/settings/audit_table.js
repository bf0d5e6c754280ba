// Entries of the audit, with names in the place of ids wherever there are any.
import { get } from "../api/client.js";
import { dotted, issuerName, ROLES } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { table } from "../ui/widgets.js";
import { keyName } from "./keys.js";

/** @type {Record<AuditEntry["source"], string>} */
export const SOURCES = {
  api: "Clave sin nombre",
  operator: "Operador",
  command: "Comando en el servidor",
  sudte: "sudte",
};

/** @type {Record<string, [string, string]>} By the prefix of an id: the list that has its page, and its link. */
const PAGES = {
  doc: ["documentos", "Ver el documento"],
  rec: ["recibidos", "Ver el documento"],
  batch: ["hojas", "Ver la hoja"],
};

/**
 * @param {AuditEntry} entry
 * @param {ListedKey[]} keys
 */
function actorOf({ source, actor }, keys) {
  const key = keys.find(({ id }) => id === actor.key_id);
  if (source === "api") return actor.label || (key ? keyName(key) : SOURCES.api);
  return dotted(SOURCES[source], source === "operator" && actor.label);
}

/**
 * @param {AuditEntry} entry
 * @param {boolean} opensPages An operator has no page for a document.
 */
function objectOf({ object_id: id, detail }, opensPages) {
  const [kind] = (id ?? "").split("_");
  if (opensPages && Object.hasOwn(PAGES, kind)) return h("a", { href: `#/${PAGES[kind][0]}/${id}` }, PAGES[kind][1]);
  if (kind === "key") {
    const role = ROLES[/** @type {Role} */ (detail.role)] ?? SOURCES.operator;
    return dotted(detail.label, role, detail.establishment, detail.point_of_sale);
  }
  if (detail.next) return dotted(detail.series, `Sigue el n.º ${detail.next}`);
  // An import's id names nothing that can be looked up.
  return id && !/^(acct_|import\/)/.test(id) && h("code", {}, id);
}

/**
 * @param {AuditEntry} entry
 * @returns {string | undefined}
 */
const accountOf = ({ object_id: id, detail }) => (id?.startsWith("acct_") ? id : detail.account_id);

/**
 * @param {AuditEntry[]} entries
 * @param {ListedKey[]} keys
 * @param {import("./managed.js").Managed} [managed] With none, each entry names its issuer.
 */
export async function auditTable(entries, keys, managed) {
  const ids = new Set(managed ? [] : entries.flatMap((entry) => accountOf(entry) ?? []));
  /** @type {IssuerAccount[]} */
  const issuers = await Promise.all([...ids].map((id) => get(`accounts/${id}`)));
  const cells = entries.map((entry) => {
    const issuer = issuers.find(({ id }) => id === accountOf(entry));
    const link = issuer && h("a", { href: `#/emisores/${issuer.id}` }, issuerName(issuer));
    return [instantText(entry.at), entry.description, actorOf(entry, keys),
      h("div", {}, link, h("div", {}, objectOf(entry, Boolean(managed?.account))))];
  });
  return table([["Cuándo", "date"], ["Qué", "what"], ["Quién", "text"], ["Sobre qué", "text"]], cells, "audit");
}
