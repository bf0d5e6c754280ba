import { utf8, webCrypto } from "./bytes.js";
import { WebhookError } from "./errors.js";

const TOLERANCE_SECONDS = 300; // An older delivery may be a recording, played again.

/** @param {string} text */
const fromBase64 = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

/** @param {string} name As HTTP or CGI spells it. */
const headerName = (name) => name.toLowerCase().replace(/^http_webhook_/, "webhook-");

/** @type {typeof import("../types/index.js").verifyWebhook} */
export async function verifyWebhook(secret, headers, body) {
  if (!/^whsec_[A-Za-z0-9+/]+=*$/.test(secret)) {
    throw new TypeError("secret must be the endpoint's, which starts with whsec_.");
  }
  if (typeof body !== "string" && !(body?.byteLength >= 0)) {
    throw new TypeError("body must be the text or the bytes that arrived, before any JSON parser.");
  }
  const entries = typeof headers.entries === "function" ? [...headers.entries()] : Object.entries(headers);
  const given = new Map(entries.map(([name, value]) => [headerName(name), `${value}`]));
  const timestamp = given.get("webhook-timestamp") ?? "";
  if (!/^\d+$/.test(timestamp) || Math.abs(Date.now() / 1000 - Number(timestamp)) > TOLERANCE_SECONDS) {
    throw new WebhookError("The timestamp is missing, or is over five minutes from this clock.");
  }
  const text = typeof body === "string" ? body : new TextDecoder().decode(body);
  const signed = utf8(`${given.get("webhook-id")}.${timestamp}.${text}`);
  const { subtle } = await webCrypto();
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const key = await subtle.importKey("raw", fromBase64(secret.slice(6)), algorithm, false, ["verify"]);
  // There are two signatures while a secret is being rotated.
  for (const [, signature] of (given.get("webhook-signature") ?? "").matchAll(/\bv1,([A-Za-z0-9+/]{43}=)/g)) {
    if (await subtle.verify("HMAC", key, fromBase64(signature), signed)) return JSON.parse(text);
  }
  throw new WebhookError("No signature matches.");
}
