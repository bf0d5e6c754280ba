// Sends one request again and again, until sudte itself gives a final answer.
import { utf8 } from "./bytes.js";
import { errorFor, OutcomeUnknownError } from "./errors.js";
import { after, now, pauses, secondsAsked, sleep } from "./time.js";

/**
 * @typedef {{ method: string, path: string, gives?: string, content?: BodyInit, contentType?: string, prefer?: string,
 *   key?: string, isKeyRandom?: boolean }} Request
 * @typedef {{ value?: any, problem?: import("./errors.js").ProblemError, isReplayed?: boolean }} Answer
 * @typedef {{ cause: Error, retryAfter?: string, isFutile?: boolean }} NoAnswer It does not tell what happened.
 */

const FUTILE_STATUSES = [301, 308, 413]; // A proxy will answer the same every time.
const UNTRUSTED_STATUSES = [401, 403]; // sudte gives these without looking at the idempotency key.

/** @param {string} text */
function headerValue(text) {
  const bytes = utf8(text);
  if (bytes.some((byte) => byte < 0x20 || byte === 0x7f)) {
    throw new TypeError("A key or a preference cannot hold a control character.");
  }
  return String.fromCharCode(...bytes); // fetch writes a byte for each character.
}

/** @param {Uint8Array} content */
function parsedObject(content) {
  try {
    const value = JSON.parse(new TextDecoder().decode(content));
    return typeof value === "object" && !Array.isArray(value) ? value : null;
  } catch {
    return null;
  }
}

/**
 * @param {Request} request
 * @param {Response} response
 * @param {Uint8Array} content
 * @returns {Answer | NoAnswer}
 */
function readAnswer({ gives = "json" }, { ok, status, headers }, content) {
  const isReplayed = headers.get("Idempotent-Replayed") === "true";
  if (gives === "none" && status === 204) return {};
  if (gives === "file" && status === 200 && !/^text\/html/i.test(headers.get("Content-Type") ?? "")) {
    return { value: content };
  }
  const value = parsedObject(content);
  const isExpected = gives === "json" || (gives === "document" && value?.generation_code);
  if (ok && value && isExpected) return { value, isReplayed };
  const retryAfter = headers.get("Retry-After") ?? "";
  if (ok || !value || !("code" in value && "retryable" in value)) {
    const target = status >= 300 && status < 400 && headers.has("Location") ? ` to ${headers.get("Location")}` : "";
    const cause = new Error(`HTTP ${status}${target}, which is not sudte's answer`);
    return { cause, retryAfter, isFutile: FUTILE_STATUSES.includes(status) };
  }
  const problem = errorFor({ status, detail: "", ...value }, headers.get("Request-Id"));
  return value.retryable || status >= 500 ? { cause: problem, retryAfter } : { problem, isReplayed };
}

/**
 * A closure, so that logging the client does not show the API key.
 * @param {string} url
 * @param {string} apiKey
 * @param {number} timeoutSeconds
 */
export function transport(url, apiKey, timeoutSeconds) {
  const base = `${url}`.trim().replace(/(\/v1)?\/*$/, "");
  if (!/^https?:\/\/[^\s/?#@]+(\/[^\s?#]*)?$/i.test(base)) {
    throw new TypeError("url must be sudte's address, such as http://127.0.0.1:8080.");
  }
  if (!apiKey?.trim()) throw new TypeError("apiKey is missing.");
  const authorization = headerValue(`Bearer ${apiKey.trim()}`);

  /** @type {(request: Request, deadline: number) => Promise<Answer | NoAnswer>} */
  async function attempt(request, deadline) {
    const given = { "Content-Type": request.contentType, "Idempotency-Key": request.key, "Prefer": request.prefer };
    const headers = new Headers({ Authorization: authorization });
    for (const [name, value] of Object.entries(given)) if (value) headers.set(name, headerValue(value));
    const timeout = new AbortController();
    const seconds = Math.min(timeoutSeconds, Math.max(deadline - now(), 1));
    const timer = setTimeout(() => timeout.abort(new Error("timed out")), seconds * 1000);
    try {
      // A redirect would turn a POST into a GET, and could take the API key elsewhere.
      const response = await fetch(base + request.path, {
        method: request.method, headers, body: request.content, redirect: "manual", signal: timeout.signal });
      return readAnswer(request, response, new Uint8Array(await response.arrayBuffer()));
    } catch (caught) {
      const error = /** @type {Error} */ (caught);
      return { cause: error.cause instanceof Error && error.cause.message ? error.cause : error };
    } finally {
      clearTimeout(timer);
    }
  }

  /** @type {(request: Request, deadline: number) => Promise<Answer>} */
  async function send(request, deadline) {
    let answer = await attempt(request, deadline);
    if (!("cause" in answer)) return answer;
    for (const waits = pauses(8); "cause" in answer; answer = await attempt(request, deadline)) {
      const pause = secondsAsked(answer.retryAfter ?? "") + waits.next().value;
      if (answer.isFutile || after(pause) >= deadline) throw new OutcomeUnknownError(answer.cause, request);
      await sleep(pause);
    }
    const { problem } = answer;
    if (request.method === "DELETE" && problem?.status === 404) return {}; // An earlier attempt removed it.
    if (request.method !== "GET" && problem && UNTRUSTED_STATUSES.includes(problem.status)) {
      throw new OutcomeUnknownError(problem, request);
    }
    return answer;
  }

  return { attempt, send };
}
