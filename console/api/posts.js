// POSTs that take effect once. The idempotency key belongs to the request's content, and stays in sessionStorage
// until the gateway has given a final answer: a second click, a retry and a reload all send the same key.
import { call, Problem, readExact } from "./client.js";

const UNANSWERED = "sudte.unanswered";
const RETRY_DELAYS_MS = [500, 1000, 2000];

/** @typedef {{path: string, body: string, key: string, headers?: Record<string, string>}} Attempt */
/** @typedef {Omit<Attempt, "body"> & {body: string | File}} Sending */

/** @returns {Attempt[]} The requests that may or may not have taken effect. */
export const unanswered = () => JSON.parse(sessionStorage.getItem(UNANSWERED) ?? "[]");

/**
 * @param {string} path
 * @param {string} body
 */
export const earlierAttempt = (path, body) => unanswered().find((each) => each.path === path && each.body === body);

/** @param {Attempt[]} attempts */
const keep = (attempts) => sessionStorage.setItem(UNANSWERED, JSON.stringify(attempts));

// crypto.randomUUID() is missing on a plain-HTTP address of the shop's own network.
const newKey = () => `consola-${crypto.getRandomValues(new BigUint64Array(2)).join("-")}`;

/**
 * @param {Sending} attempt
 * @param {(response: Response) => Promise<any>} read
 */
function send({ path, body, key, headers }, read) {
  return call(path, read, {
    method: "POST",
    body,
    headers: { "Content-Type": "application/json", "Idempotency-Key": key, ...headers },
    // No timeout: a large zip may take minutes.
    ...(body instanceof File ? { signal: null } : {}),
  });
}

/** @param {unknown} error */
export const isUndecided = (error) => error instanceof Problem && error.retryable;

/**
 * @param {Sending} attempt
 * @param {(response: Response) => Promise<any>} [read]
 */
async function insist(attempt, read = (response) => response.json()) {
  for (let failures = 0; ; failures++) {
    try {
      return await send(attempt, read);
    } catch (error) {
      if (!isUndecided(error) || failures === RETRY_DELAYS_MS.length) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_DELAYS_MS[failures]));
  }
}

/**
 * @param {string} path
 * @param {Tree | string} [content] A string is JSON, sent as it is.
 * @param {Record<string, string>} [headers]
 * @returns {Promise<any>}
 */
export async function post(path, content = {}, headers = {}) {
  const body = typeof content === "string" ? content : JSON.stringify(content);
  const earlier = earlierAttempt(path, body);
  const attempt = earlier ?? { path, body, key: newKey() };
  if (!earlier) keep([...unanswered(), attempt]);
  const forget = () => keep(unanswered().filter((each) => each.key !== attempt.key));
  try {
    const answer = await insist({ ...attempt, headers });
    forget();
    return answer;
  } catch (error) {
    if (!isUndecided(error)) forget();
    throw error;
  }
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
  return insist({ path: "imports", body: file, key: newKey(), headers: { "Content-Type": "application/octet-stream" } });
}
