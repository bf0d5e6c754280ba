// types/index.d.ts says what each one means.

export class SudteError extends Error {
  get name() {
    return this.constructor.name;
  }
}

export class ProblemError extends SudteError {
  /**
   * @param {import("../types/api.js").Problem} problem
   * @param {string | null} requestId
   */
  constructor(problem, requestId) {
    super(`${problem.code}: ${problem.detail}`);
    this.problem = problem;
    this.requestId = requestId;
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
    this.errors = problem.errors ?? [];
    this.document = problem.document ?? null;
  }
}

export class ValidationError extends ProblemError {}
export class RejectedError extends ProblemError {}
export class DuplicateError extends ProblemError {}

export class OutcomeUnknownError extends SudteError {
  /**
   * @param {Error} cause
   * @param {{ key?: string, isKeyRandom?: boolean }} request
   */
  constructor(cause, { key, isKeyRandom }) {
    const condition = isKeyRandom ? ` if you pass { idempotencyKey: "${key}" }` : "";
    super(`The outcome is unknown (${cause.message}). It is safe to make the same call again${condition}.`, { cause });
    this.idempotencyKey = key ?? null;
  }
}

export class StillPendingError extends SudteError {
  /** @param {import("../types/api.js").Document} document */
  constructor(document) {
    super(`MH has not decided on ${document.id} yet. Wait again, and do not issue it anew.`);
    this.document = document;
  }
}

export class WebhookError extends SudteError {}

/** @type {Record<string, typeof ProblemError>} */
const KINDS = {
  "validacion": ValidationError,
  "documento-rechazado": RejectedError,
  "external-id-duplicado": DuplicateError,
  "idempotencia-conflicto": DuplicateError,
  "venta-ya-sellada": DuplicateError,
};

/** @type {(problem: import("../types/api.js").Problem, requestId: string | null) => ProblemError} */
export const errorFor = (problem, requestId) => new (KINDS[problem.code] ?? ProblemError)(problem, requestId);
