// What the API's codes are called on screen.
import { typeOf } from "../api/document_types.js";
import { grouped } from "./money.js";

/** @typedef {"good" | "warning" | "danger" | "info" | "neutral"} Tone */

/** @param {string} type */
export const typeName = (type) => typeOf(type).short_name;

/** @type {Record<Status, [string, Tone]>} */
export const STATUSES = {
  accepted: ["Sellado", "good"],
  signed: ["Por enviar", "info"],
  sending: ["Enviando", "info"],
  error: ["Sin veredicto", "warning"],
  contingency: ["En contingencia", "warning"],
  rejected: ["Rechazado", "danger"],
  discarded: ["Descartado", "neutral"],
  invalidated: ["Invalidado", "neutral"],
};

/** @type {Record<Environment, [string, Tone]>} */
export const ENVIRONMENTS = { test: ["Pruebas", "warning"], production: ["Producción", "good"] };

/** @type {Record<Role, string>} */
export const ROLES = { till: "Caja", accountant: "Contador", read_only: "Solo lectura", owner: "Dueño" };

/** @type {Status[]} */
export const PENDING = ["signed", "sending", "error", "contingency"];

/** @type {Status[]} */
export const UNSEALED = [...PENDING, "rejected"];

/** @type {Record<"rescinded" | "error" | "other", string>} */
export const INVALIDATION_REASONS = {
  rescinded: "Se rescindió la operación",
  error: "Error en la información",
  other: "Otro motivo",
};

/** @param {TaxDocument | Received} doc "Factura n.º 87" */
export function documentName(doc) {
  const number = doc.control_number?.replace(/^.*-0*/, "");
  return number ? `${typeName(doc.type)} n.º ${number}` : typeName(doc.type);
}

/** @param {Pick<Profile, "issuer">} profile */
export const issuerName = ({ issuer }) => issuer.trade_name || issuer.name;

/** @param {string} nit In digits. One of nine is a DUI. */
export const nitText = (nit) =>
  nit.replace(/^(\d{4})(\d{6})(\d{3})(\d)$/, "$1-$2-$3-$4").replace(/^(\d{8})(\d)$/, "$1-$2");

/** @param {(string | null | undefined | false)[]} parts Those that are there, on one line. */
export const dotted = (...parts) => parts.filter(Boolean).join(" · ");

/** @param {number} count */
export const documentCount = (count) => (count === 1 ? "1 documento" : `${grouped(String(count))} documentos`);

/** @param {MhMessage} mh */
export const mhText = (mh) => (mh.code ? `${mh.message} (código ${mh.code})` : mh.message);
