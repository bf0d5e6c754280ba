// POSTs that take effect once. A sale brings its own key (sale/store.js). Any other request gets a new one, unless an
// earlier request to its path had no answer. docs/console-sales.md gives the reasons.
import { withoutApiWords } from "../text/api_words.js";
import { call, Problem, readExact } from "./client.js";
import { stored } from "./storage.js";

const RETRY_DELAYS_MS = [500, 1000, 2000];
// Later than this, the same request is taken to be meant again, as a second e-mail is.
const REPEAT_MS = 30 * 60_000;
/** These say nothing of what an earlier request with the key did. */
const REFUSALS_OF_THE_CALLER = ["no-autenticado", "sin-permiso", "solo-lectura", "cuenta-suspendida"];
/** @type {Record<string, string>} The gateway's own words for these are about the key. */
const TRY_AGAIN = {
  "idempotencia-en-curso": "El servidor aún está atendiendo la solicitud.",
  "tiempo-agotado": "La solicitud no llegó completa. Revise la conexión.",
  "error-interno": "El servidor tuvo un error inesperado.",
};

/** @typedef {{path: string, body: string | File, key: string, headers?: Record<string, string>}} Sending */
/** @typedef {{path: string, key: string, at: number}} Unanswered It lacks the body, which may hold a password. */

/** @type {Map<string, Promise<any>>} By path and body. */
const running = new Map();
/** @type {Set<string>} */
const keysInUse = new Set();

// crypto.randomUUID() is missing on a plain-HTTP address of the shop's own network.
export const newKey = () => `consola-${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;

/**
 * @param {unknown} error
 * @param {string} code
 */
export const hasCode = (error, code) => error instanceof Problem && error.code === code;

/** @param {unknown} error */
export const isUndecided = (error) => error instanceof Problem && error.retryable;

/** @param {unknown} error */
export const refusesCaller = (error) => REFUSALS_OF_THE_CALLER.some((code) => hasCode(error, code));

/** @param {unknown} error Its key already did something else. */
export const isConflict = (error) => hasCode(error, "idempotencia-conflicto");

/**
 * @param {Sending} sending
 * @param {(response: Response) => Promise<any>} read
 */
function send({ path, body, key, headers }, read) {
  return call(path, read, {
    method: "POST",
    body,
    headers: { "Content-Type": "application/json", "Idempotency-Key": key, ...headers },
    // No timeout: a large zip may take minutes.
    ...(body instanceof File ? { signal: null } : {}),
  }).catch((/** @type {Problem} */ problem) => {
    problem.message = TRY_AGAIN[problem.code] ?? withoutApiWords(problem.message);
    for (const fault of problem.faults) fault.detail = withoutApiWords(fault.detail);
    throw problem;
  });
}

/**
 * Repeats a request for some seconds, while its outcome is unknown.
 * @param {Sending} sending
 * @param {(response: Response, wasLost: boolean) => Promise<any>} [read] Told whether an earlier try may have arrived.
 */
export async function insist(sending, read = (response) => response.json()) {
  let wasLost = false;
  /** @param {Response} response */
  const readIt = (response) => read(response, wasLost);
  for (let failures = 0; ; failures++) {
    try {
      return await send(sending, readIt);
    } catch (error) {
      if (!isUndecided(error) || failures === RETRY_DELAYS_MS.length) throw error;
      if (!hasCode(error, "idempotencia-en-curso")) wasLost = true;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[failures]));
  }
}

/**
 * The gateway compares the bodies: it replays the answer of the same one, and refuses the key for another.
 * @param {Omit<Sending, "key">} request
 */
async function postOnce(request) {
  /** @type {Stored<Unanswered>} */
  const unanswered = stored(localStorage, "post");
  for (const { key, at } of unanswered.all()) if (Date.now() - at > REPEAT_MS) unanswered.remove(key);
  const earlier = unanswered.all().filter(({ path, key }) => path === request.path && !keysInUse.has(key));
  for (;;) {
    const repeated = earlier.pop();
    const key = repeated?.key ?? newKey();
    unanswered.set(key, { path: request.path, key, at: Date.now() });
    keysInUse.add(key);
    try {
      const answer = await insist({ ...request, key });
      unanswered.remove(key);
      return answer;
    } catch (error) {
      if (repeated && isConflict(error)) continue;
      if (!isUndecided(error) && !refusesCaller(error)) unanswered.remove(key);
      throw error;
    } finally {
      keysInUse.delete(key);
    }
  }
}

/**
 * @param {string} path
 * @param {Tree | string} [content] A string is JSON, sent as it is.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export function post(path, content = {}, headers = {}) {
  const body = typeof content === "string" ? content : JSON.stringify(content);
  const name = `${path} ${body}`;
  const answer = running.get(name) ?? postOnce({ path, body, headers }).finally(() => running.delete(name));
  running.set(name, answer);
  return answer;
}

/**
 * A preview changes nothing, so its key is not kept.
 * @param {string} body
 * @param {string} [path]
 * @returns {Promise<Preview>}
 */
export const preview = (body, path = "documents/preview") => insist({ path, body, key: newKey() }, readExact);

/**
 * Importing a file twice changes nothing, so its key is not kept either.
 * @param {File} file
 * @returns {Promise<{data: ImportRow[]}>}
 */
export function importFile(file) {
  const headers = { "Content-Type": "application/octet-stream" };
  return insist({ path: "imports", body: file, key: newKey(), headers });
}
