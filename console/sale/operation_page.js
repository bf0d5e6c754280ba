// The form of something that is done to a document: a refund, a reissue, a correction.
import { pathOf, revisit } from "../ui/navigation.js";
import { openSaleNotices } from "./open_notices.js";
import { SaleStore } from "./store.js";
import { saleForm } from "./submission.js";

/** @typedef {import("../ui/dom.js").Child} Child */
/** @typedef {Pick<import("./submission.js").SaleFormParts, "editor" | "label" | "previewOf" | "explain">} Parts */

/**
 * @param {Operation} operation
 * @param {(typed: Tree | undefined, form: (parts: Parts) => HTMLElement) => Promise<Child[]>} content
 * @returns {Promise<Child[]>}
 */
export async function operationPage(operation, content) {
  const store = new SaleStore();
  const slot = pathOf(location.hash);
  /** @param {OpenSale} sale */
  const concerns = (sale) => sale.slot === slot;
  // Entered again in a new form, what is unconfirmed could be issued twice.
  if (store.left().some((sale) => concerns(sale) && sale.attempt && (sale.document || !sale.abandonedAt))) {
    return [openSaleNotices(concerns, revisit)];
  }
  const sale = store.open(slot, operation);
  /** @param {TaxDocument} doc Back must not lead to a form that is spent. */
  const onIssued = (doc) => location.replace(`#/documentos/${doc.id}`);
  const drawn = await content(sale.values, (parts) => saleForm({ ...parts, store, sale, onIssued }));
  return [openSaleNotices(concerns), ...drawn];
}

/** @param {TaxDocument} doc */
export const targetOf = ({ id, replaced_by: successor, revision }) => ({ id, replaced_by: successor, revision });
