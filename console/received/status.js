// What matters most about a received document, in a word.
import { badge } from "../ui/widgets.js";

/** @param {Received} doc */
export function receivedBadge(doc) {
  if (doc.invalidated_on) return badge(["Invalidado", "neutral"]);
  if (!doc.seal) return badge(["Sin sello", "danger"]);
  if (doc.warnings.length > 0) return badge(["Revisar", "warning"]);
  return badge(doc.deductible ? ["Deducible", "good"] : ["No deducible", "neutral"]);
}
