import { Caller } from "./caller.js";
import { StillPendingError } from "./errors.js";
import { resources } from "./resources.js";
import { after, now, pauses, sleep } from "./time.js";
import { transport } from "./transport.js";

export {
  DuplicateError, OutcomeUnknownError, ProblemError, RejectedError, StillPendingError, SudteError, ValidationError,
  WebhookError,
} from "./errors.js";
export { verifyWebhook } from "./webhooks.js";

const PENDING = ["signed", "sending", "error", "contingency"];

/**
 * @param {Caller} caller
 * @param {string} id
 */
async function wait(caller, id, { seconds = 120 } = {}) {
  const deadline = after(seconds);
  for (const waits = pauses(2); ;) {
    const document = await caller.call("GET /v1/documents/{id}", [id], { gives: "document", deadline });
    if (!PENDING.includes(document.status) && document.invalidation?.status !== "pending") return document;
    if (now() >= deadline) throw new StillPendingError(document);
    await sleep(Math.min(waits.next().value, deadline - now()));
  }
}

export class Sudte {
  /** @param {import("../types/index.js").Settings} settings */
  constructor({ url, apiKey, timeoutSeconds = 30, deadlineSeconds = 120 }) {
    if (!(Number.isFinite(timeoutSeconds) && timeoutSeconds > 0)) throw new TypeError("timeoutSeconds must be over 0.");
    if (!(typeof deadlineSeconds === "number" && deadlineSeconds >= 0)) {
      throw new TypeError("deadlineSeconds must be a number, 0 or more.");
    }
    const caller = new Caller(transport(url, apiKey, timeoutSeconds), deadlineSeconds);
    const all = resources(caller);
    Object.assign(this, all, { documents: { ...all.documents, wait: wait.bind(null, caller) } });
  }
}
