// One call to the public API. Addresses are relative, so that a proxy may serve the console under a path.
import { parseExact } from "../text/json.js";
import { apiKey, endSession } from "./session.js";

// Well above the gateway's default --wait.
const TIMEOUT_MS = 30_000;

/** An answer that is not a success, or the lack of one. */
export class Problem extends Error {
  /** @param {ProblemBody} body */
  constructor(body) {
    super(body.detail);
    this.code = body.code ?? "";
    this.retryable = body.retryable ?? false;
    this.faults = body.errors ?? [];
    this.document = body.document;
    this.generationCode = body.generation_code;
    this.seal = body.seal;
  }
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function reasonsOf(error) {
  const faults = error instanceof Problem ? error.faults : [];
  return faults.length > 0 ? faults.map(({ detail }) => detail) : [messageOf(error)];
}

const noAnswer = () => new Problem({ detail: "El servidor no responde. Revise la conexión.", retryable: true });

/** @param {Response} response */
async function problemOf(response) {
  // Any other page is a proxy's, and says nothing of what the gateway did.
  if (!response.headers.get("Content-Type")?.startsWith("application/problem+json")) return noAnswer();
  return new Problem(await response.json());
}

/**
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 * @param {RequestInit} [options]
 * @returns {Promise<T>} Fails only with a Problem.
 */
export async function call(path, read, options = {}) {
  const key = apiKey();
  const headers = { Authorization: `Bearer ${key}`, ...options.headers };
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(`v1/${path}`, { signal: timeout.signal, ...options, headers });
    if (response.ok) return await read(response);
    const problem = await problemOf(response);
    // A late answer about an earlier key says nothing of the present one.
    if (response.status === 401 && key === apiKey()) endSession(problem.message);
    throw problem;
  } catch (error) {
    throw error instanceof Problem ? error : noAnswer();
  }
}

/**
 * @param {string} path
 * @param {Record<string, string>} [query] Empty values are left out.
 * @returns {Promise<any>}
 */
export function get(path, query = {}) {
  const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value)).toString();
  return call(search ? `${path}?${search}` : path, (response) => response.json());
}

/** @param {string} path */
export const remove = (path) => call(path, async () => {}, { method: "DELETE" });

/** @param {Response} response */
export const readExact = async (response) => parseExact(await response.text());

/** @param {string} id */
export const documentPath = (id) => `documents/${encodeURIComponent(id)}`;

/**
 * @param {string} id
 * @returns {Promise<Tree>} The document as a request.
 */
export const getSale = (id) => call(`${documentPath(id)}/sale`, readExact);
