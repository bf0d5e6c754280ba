// Turns a method's arguments into a request, and chooses its idempotency key.
import { errorFor } from "./errors.js";
import { derivedKey, randomKey } from "./keys.js";
import { after } from "./time.js";

/**
 * @typedef {import("./transport.js").Request} Request
 * @typedef {import("./transport.js").Answer} Answer
 * @typedef {{ query?: object, body?: object, file?: BodyInit, gives?: string, deadline?: number,
 *   options?: import("../types/index.js").VerdictOptions }} Arguments
 */

const MOST_VERSIONS = 50; // Of one sale, each with other content.
const REFRESH_SECONDS = 5;
/** @type {import("../types/api.js").Problem} */
const UNSEALED = { type: "urn:sudte:problema:documento-rechazado", title: "Documento sin sello", status: 422,
  detail: "El documento fue rechazado o descartado.", code: "documento-rechazado", retryable: false };

/** @param {object} body */
function jsonOf(body) {
  if (typeof body !== "object" || Array.isArray(body)) throw new TypeError("A body must be an object.");
  return JSON.stringify(body, (name, value) => {
    // JSON would write null, which sudte takes as a member that was left out.
    if (typeof value === "number" && !Number.isFinite(value)) throw new TypeError(`${name} is ${value}.`);
    return typeof value === "bigint" ? `${value}` : value;
  });
}

/**
 * @param {string} template
 * @param {string[]} ids
 * @param {object} query
 */
function pathOf(template, ids, query) {
  if (ids.some((id) => !id || typeof id === "object" || id === "." || id === "..")) {
    throw new TypeError(`${template} needs an id.`);
  }
  const encoded = ids.map(encodeURIComponent);
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  const search = given.map((pair) => pair.map(encodeURIComponent).join("=")).join("&");
  return template.replace(/\{\w+\}/g, () => `${encoded.shift()}`) + (search && `?${search}`);
}

/** @param {Answer} answer */
function result({ value, problem }) {
  if (problem) throw problem;
  return value;
}

export class Caller {
  /**
   * @param {ReturnType<typeof import("./transport.js").transport>} transport
   * @param {number} deadlineSeconds
   */
  constructor(transport, deadlineSeconds) {
    this.transport = transport;
    this.deadlineSeconds = deadlineSeconds;
  }

  /**
   * @param {string} route
   * @param {string[]} ids
   * @param {Arguments} given
   */
  async call(route, ids, { query, body, file, gives, options, deadline = after(this.deadlineSeconds) } = {}) {
    const [method, template] = route.split(" ");
    /** @type {Request} */
    const request = { method, path: pathOf(template, ids, query ?? {}), gives };
    if (method !== "POST") return result(await this.transport.send(request, deadline));

    const text = jsonOf(body ?? {});
    request.content = file === undefined ? text : new Blob([/** @type {BlobPart} */ (file)]);
    request.contentType = file === undefined ? "application/json" : "application/octet-stream";
    request.prefer = options?.prefer;
    const ownKey = options?.idempotencyKey;
    const key = !ownKey && await derivedKey(route, ids, JSON.parse(text));
    if (key) return result(await this.refreshed(await this.issue(request, key, deadline), deadline));
    const keyed = { ...request, key: `${ownKey || await randomKey()}`, isKeyRandom: !ownKey };
    return result(await this.transport.send(keyed, deadline));
  }

  /** @type {(route: string, ids: string[], given: { query?: { limit?: number } }) => AsyncGenerator<any>} */
  async* iterate(route, ids, { query }) {
    for (let cursor = {}; ;) {
      const page = await this.call(route, ids, { query: { ...query, limit: query?.limit ?? 100, ...cursor } });
      yield* page.data;
      if (!page.has_more) return;
      cursor = { starting_after: page.data.at(-1).id };
    }
  }

  /**
   * Other content takes the sale's next key. sudte then issues it only if the sale has no document in force.
   * @type {(request: Request, key: string, deadline: number) => Promise<Answer>}
   */
  async issue(request, key, deadline) {
    const first = await this.transport.send({ ...request, key }, deadline);
    let answer = first;
    for (let version = 2; version <= MOST_VERSIONS && answer.problem?.code === "idempotencia-conflicto"; ++version) {
      answer = await this.transport.send({ ...request, key: `${key}/${version}` }, deadline);
    }
    if (!first.problem || answer.problem?.code !== "external-id-duplicado") return answer;
    first.problem.document = answer.problem.document;
    return first;
  }

  /**
   * A stored answer is as old as the first call. The document may have been rejected, corrected or invalidated since.
   * @type {(answer: Answer, deadline: number) => Promise<Answer>}
   */
  async refreshed(answer, deadline) {
    const stored = answer.problem ? answer.problem.document : answer.value;
    if (!answer.isReplayed || !stored) return answer;
    const request = { method: "GET", path: `/v1/documents/${stored.id}`, gives: "document" };
    const current = await this.transport.attempt(request, Math.min(after(REFRESH_SECONDS), deadline));
    if (!("value" in current)) return answer;
    if (!["rejected", "discarded"].includes(current.value.status)) return current;
    const problem = { ...(answer.problem?.problem ?? UNSEALED), document: current.value };
    return { problem: errorFor(problem, answer.problem?.requestId ?? null) };
  }
}
