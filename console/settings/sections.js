// The sections of an issuer's settings. Each key gets those that it may use.
import { h } from "../ui/dom.js";
import { auditSection } from "./audit.js";
import { certificatesSection } from "./certificates.js";
import { certificationSection } from "./certification.js";
import { establishmentsSection } from "./establishments.js";
import { exportSection } from "./export.js";
import { keysSection } from "./keys.js";
import { hasTestEnvironment } from "./managed.js";
import { numberingSection } from "./numbering.js";
import { profileSection } from "./profile.js";
import { webhooksSection } from "./webhooks.js";

/**
 * @typedef {object} Entry
 * @property {string} name In the address.
 * @property {string} label
 * @property {import("./managed.js").Section} draw
 * @property {string} [reads] The part of the issuer that it lists. With none, it is a form that changes the issuer.
 */

/** @type {Entry[]} */
const SECTIONS = [
  { name: "datos", label: "Datos y logo", draw: profileSection },
  { name: "establecimientos", label: "Establecimientos", draw: establishmentsSection },
  { name: "certificados", label: "Certificados", draw: certificatesSection },
  { name: "numeracion", label: "Numeración", draw: numberingSection, reads: "sequences" },
  { name: "claves", label: "Claves", draw: keysSection, reads: "keys" },
  { name: "webhooks", label: "Webhooks", draw: webhooksSection, reads: "webhooks" },
  { name: "certificacion", label: "Certificación", draw: certificationSection, reads: "certification" },
  { name: "auditoria", label: "Auditoría", draw: auditSection, reads: "audit" },
  { name: "exportar", label: "Exportar", draw: exportSection, reads: "export" },
];

/**
 * @param {import("./managed.js").Managed} managed
 * @param {string} page Its address.
 * @param {URLSearchParams} query
 * @param {Entry[]} first The page's own sections.
 */
export async function sections(managed, page, query, ...first) {
  const offered = [...first, ...SECTIONS]
    .filter(({ reads }) => managed.allows(reads ? "GET" : "POST", reads))
    .filter(({ reads }) => reads !== "certification" || hasTestEnvironment(managed));
  const chosen = offered.find(({ name }) => name === query.get("seccion")) ?? offered[0];
  /** @param {Entry} entry */
  const addressOf = ({ name }) => `${page}?seccion=${name}`;
  const links = offered.map((entry) =>
    h("a", { href: addressOf(entry), "aria-current": entry === chosen && "page" }, entry.label));
  return h("div", { class: "settings" }, h("nav", { "aria-label": "Ajustes" }, ...links),
    h("div", { class: "stack" }, ...await chosen.draw({ managed, address: addressOf(chosen), query })));
}
