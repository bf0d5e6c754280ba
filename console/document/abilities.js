// What a document's state allows. The gateway decides in the end; this only spares the user buttons that would fail.
import { mayBeAnonymous, typeOf } from "../api/document_types.js";
import { PENDING } from "../text/names.js";
import { msUntil } from "../text/time.js";

const SHARED_FAULTS = ["password", "certificate", "authorization"];

/** @param {TaxDocument} doc */
export const isPending = (doc) => PENDING.includes(doc.status);

/**
 * It waits for a fault of the whole account or type to be mended.
 * @param {TaxDocument} doc
 */
export const isHeldBack = (doc) => doc.status === "error" && SHARED_FAULTS.includes(doc.attention_code ?? "");

/** @param {TaxDocument} doc */
export const isInvalidating = (doc) => doc.invalidation?.status === "pending";

/** @param {TaxDocument} doc */
export const isCorrectable = (doc) => doc.status === "rejected" && msUntil(doc.correctable_until ?? "") > 0;

/** @param {TaxDocument} doc */
export const isInvalidable = (doc) => doc.status === "accepted" && !isInvalidating(doc);

/** @param {TaxDocument} doc */
export function isReplaceable(doc) {
  return !doc.replaced_by && (doc.status === "rejected" || doc.status === "discarded" || isInvalidable(doc));
}

/**
 * It is still its sale's document. A replacement that was rejected leaves it so.
 * @param {TaxDocument} doc
 * @param {TaxDocument} [successor]
 */
export const stands = (doc, successor) => !doc.replaced_by || successor?.status === "rejected";

/** @param {TaxDocument} doc */
export function isRefundable(doc) {
  return typeOf(doc.type).refund_type !== null && (isInvalidable(doc) || doc.status === "contingency");
}

/** @param {TaxDocument} doc Sealed, so that correcting it takes another document. */
export const isAmendable = (doc) => typeOf(doc.type).takes_replacement && isInvalidable(doc);

/** @param {TaxDocument} doc One about other documents cannot happen twice. */
export function isRepeatable(doc) {
  const { form, role } = typeOf(doc.type);
  return form !== null && form.lines !== "withheld" && role !== "adjustment";
}

/** @param {TaxDocument} doc Only a factura is changed into a crédito fiscal. */
export const isReissuable = (doc) => mayBeAnonymous(doc.type) && isInvalidable(doc);

/** @param {TaxDocument} doc */
export const isAcknowledgeable = (doc) => doc.attention !== null && !isPending(doc) && !isInvalidating(doc);

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures One issued in contingency is given to the customer before it has a seal.
 */
export function isDeliverable(doc, figures) {
  return doc.seal !== null || (isPending(doc) && figures.deferred);
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 */
export function isDiscardable(doc, figures) {
  return doc.status === "rejected" || (isPending(doc) && !isDeliverable(doc, figures));
}
