// What the pages that replace or correct a document share.
import { documentPath, Problem } from "../api/client.js";
import { hasCode, preview } from "../api/posts.js";
import { amountOf, centsOf, dollars } from "../text/money.js";
import { hint } from "../ui/widgets.js";
import { targetOf } from "./operation_page.js";

/**
 * @param {TaxDocument} doc
 * @returns {{operation: Operation, previewOf: (body: string) => Promise<Preview>}}
 */
export function reissueOf(doc) {
  const path = `${documentPath(doc.id)}/reissue`;
  return {
    operation: { name: "reissue", path, target: targetOf(doc) },
    previewOf: (body) => preview(body, `${path}/preview`),
  };
}

/**
 * Why the original cannot be invalidated, which is better known before anything is typed.
 * @param {TaxDocument} doc
 * @returns {Promise<Problem | undefined>}
 */
export function obstacleTo(doc) {
  return reissueOf(doc).previewOf("{}").then(() => undefined, (error) => {
    if (!(error instanceof Problem) || error.retryable) throw error;
    return hasCode(error, "validacion") ? undefined : error;
  });
}

/**
 * @param {TaxDocument} doc
 * @returns {(figures: Figures) => HTMLElement} Tells how a new total stands to the document's.
 */
export const comparedWith = (doc) => ({ total }) => {
  const difference = centsOf(total) - centsOf(doc.total);
  if (difference === 0n) return hint("El total es el mismo que el del original.");
  const change = difference > 0n ? `${dollars(amountOf(difference))} más` : `${dollars(amountOf(-difference))} menos`;
  return hint(`Son ${change} que el original, que fue de ${dollars(doc.total)}.`);
};
