// Sends an open sale under its own key, and finds out what became of one that had no answer.
import { documentPath, get, Problem } from "../api/client.js";
import { hasCode, insist, isConflict, isUndecided } from "../api/posts.js";
import { parseExact } from "../text/json.js";
import { now } from "../text/time.js";

// The console knows the server's clock to the second, and a little late.
const CLOCK_SLACK_MS = 2000;

/** The sale's key has a document already, of another tab or of what the form held before. Nothing new was issued. */
export class AlreadyIssued extends Error {
  /** @param {TaxDocument} [document] */
  constructor(document) {
    super("Ya se había emitido.");
    this.document = document;
  }
}

/** @param {NonNullable<Operation["target"]>} before */
async function changedSince(before) {
  /** @type {TaxDocument} */
  const doc = await get(documentPath(before.id));
  if (doc.replaced_by && doc.replaced_by !== before.replaced_by) return get(documentPath(doc.replaced_by));
  return doc.revision > before.revision ? doc : undefined;
}

/**
 * Changes nothing.
 * @param {OpenSale} sale
 * @returns {Promise<TaxDocument | undefined>} Its document, if it has one yet.
 */
export async function lookUp({ key, operation, attempt }) {
  if (operation.target) return attempt && changedSince(operation.target);
  for (const reference of new Set([key, ...(attempt?.references ?? [])])) {
    /** @type {List<TaxDocument>} */
    const { data: [doc] } = await get("documents", { external_id: reference, limit: "1" });
    // A reference that the person typed may be an older sale's too.
    const isNew = doc && Date.parse(doc.created_at) >= Date.parse(attempt?.since ?? "") - CLOCK_SLACK_MS;
    if (doc && (reference === key || isNew)) return doc;
  }
  return undefined;
}

/**
 * @param {OpenSale} sale
 * @param {string} body
 * @param {boolean} isRepeat Whether this sale was sent before, so that a stored answer is its own.
 * @returns {Promise<TaxDocument>} A rejected one too: it exists, and its page says what to do.
 */
export async function sendSale(sale, body, isRepeat) {
  try {
    const { doc, isAnothers } = await insist({ path: sale.operation.path, body, key: sale.key },
      async (response, wasLost) => ({
        doc: await response.json(),
        isAnothers: response.headers.has("Idempotent-Replayed") && !isRepeat && !wasLost,
      }));
    if (isAnothers) throw new AlreadyIssued(doc);
    return doc;
  } catch (error) {
    const named = error instanceof Problem ? error.document : undefined;
    if (named && hasCode(error, "documento-rechazado")) return named;
    // The key has expired, and the external_id has not.
    if (named?.external_id === sale.key && hasCode(error, "external-id-duplicado")) throw new AlreadyIssued(named);
    throw isConflict(error) ? new AlreadyIssued(await lookUp(sale)) : error;
  }
}

/** @param {unknown} error Any other says that the request did nothing. */
export const leavesOpen = (error) => isUndecided(error) || hasCode(error, "no-autenticado");

/** @param {string} body */
function referenceIn(body) {
  try {
    return String(parseExact(body).external_id ?? "");
  } catch {
    // The gateway will say where the JSON is wrong.
    return "";
  }
}

/**
 * Stores the request before it leaves, so that whatever happens next, the browser knows to look for its document.
 * @param {import("./store.js").SaleStore} store
 * @param {OpenSale} sale
 * @param {string} body
 */
export async function attemptSale(store, sale, body) {
  const earlier = sale.attempt;
  const references = [...new Set([...(earlier?.references ?? []), referenceIn(body)])].filter(Boolean);
  const since = earlier?.since ?? now();
  await store.save(Object.assign(sale, { at: since, attempt: { body, since, references } }));
  return sendSale(sale, body, earlier !== undefined).catch((error) => {
    if (!leavesOpen(error)) store.save(Object.assign(sale, { attempt: earlier }));
    throw error;
  });
}
