import type { Document, Event, Problem, Resources } from "./api.js";

export * from "./api.js";

export interface Settings {
  /** sudte's address, such as `http://127.0.0.1:8080`. */
  url: string;
  apiKey: string;
  /** For each attempt. Default: 30. */
  timeoutSeconds?: number;
  /** For a call with all its retries. Default: 120. */
  deadlineSeconds?: number;
}

export interface Page<Row> {
  data: Row[];
  has_more: boolean;
}

export interface PostOptions {
  /** Default: it comes from `external_id`, or else is random for each call. */
  idempotencyKey?: string;
}

export interface VerdictOptions extends PostOptions {
  /** `respond-async` does not wait for MH. `handling=strict` refuses a sale that has warnings. */
  prefer?: "respond-async" | "handling=strict" | "respond-async, handling=strict";
}

/** Every call is retried safely, and one sale gives one document. */
export class Sudte {
  constructor(settings: Settings);
}

export interface Sudte extends Resources {
  documents: Resources["documents"] & {
    /** The document, once MH has decided on it and on its invalidation. Its `status` may be `rejected`. */
    wait(id: string, options?: { seconds?: number }): Promise<Document>;
  };
}

/** The event of an authentic delivery. `body` must be as it arrived, not parsed and written again. */
export function verifyWebhook(
  secret: string,
  headers: { entries(): Iterable<[string, string]> } | Record<string, string | string[] | undefined>,
  body: string | Uint8Array | ArrayBuffer,
): Promise<Event>;

export class SudteError extends Error {}

/** sudte refused the request. Decide by `code`, and show `detail` to a person. */
export class ProblemError extends SudteError {
  problem: Problem;
  requestId: string | null;
  status: number;
  code: Problem["code"];
  detail: string;
  errors: NonNullable<Problem["errors"]>;
  document: Document | null;
}

/** `errors` lists the mistakes. Nothing was stored. */
export class ValidationError extends ProblemError {}

/** MH rejected it. The reasons are in `document`. */
export class RejectedError extends ProblemError {
  document: Document;
}

/** The sale has a document already, or the key was used for another request. */
export class DuplicateError extends ProblemError {}

/** sudte may or may not have done it. `cause` is the last failure. */
export class OutcomeUnknownError extends SudteError {
  cause: Error;
  idempotencyKey: string | null;
}

/** The wait ended with no verdict. sudte goes on by itself. */
export class StillPendingError extends SudteError {
  document: Document;
}

/** The delivery is not authentic. Answer 401. */
export class WebhookError extends SudteError {}
