// The idempotency key of a call that issues a document. The clients in every language give the same one.
import { hex, utf8, webCrypto } from "./bytes.js";

const SALE_TYPES = ["01", "03", "11"]; // They share their external ids. Each other type has its own.
const LONGEST_NAME = 200;

/**
 * Empty where sudte takes the member as absent.
 * @param {unknown} value
 */
function text(value) {
  return (typeof value === "string" || Number.isInteger(value)) && /[^ \t\r\n\xa0]/.test(`${value}`)
    ? `${value}` : "";
}

/** @param {Record<string, unknown>} body */
function externalId({ external_id: id }) {
  // Two ids could round to the same number, and each language writes a float its own way.
  if (typeof id === "number" && !Number.isSafeInteger(id)) throw new TypeError(`Give external_id ${id} as a string.`);
  return text(id);
}

/**
 * @param {string} prefix
 * @param {string} name
 */
async function key(prefix, name) {
  if (!name) return null;
  const encoded = encodeURIComponent(name).replace(/[!'()*]/g, (mark) => `%${hex(utf8(mark)).toUpperCase()}`);
  if (encoded.length <= LONGEST_NAME) return prefix + encoded;
  const digest = await (await webCrypto()).subtle.digest("SHA-256", utf8(name));
  return `${prefix}sha256:${hex(new Uint8Array(digest))}`;
}

/**
 * Null if nothing in the call tells it from an equal one.
 * @param {string} route
 * @param {string[]} ids
 * @param {Record<string, unknown>} body
 */
export async function derivedKey(route, ids, body) {
  if (route === "POST /v1/documents/{id}/reissue") return key("reissue/", ids[0]);
  if (route === "POST /v1/documents/{id}/refund") return key("refund/", externalId(body));
  if (route !== "POST /v1/documents") return null;
  const code = text(body.type).padStart(2, "0");
  const prefix = /^\d\d$/.test(code) && !SALE_TYPES.includes(code) ? `${code}/` : "";
  return await key("replaces/", text(body.replaces)) ?? key(prefix, externalId(body));
}

export async function randomKey() {
  return hex((await webCrypto()).getRandomValues(new Uint8Array(16)));
}
