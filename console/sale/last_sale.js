// The sale that was just made: its total, the change, and the ways to give it to the customer.
import { documentPath, get, messageOf } from "../api/client.js";
import { isCorrectable } from "../document/abilities.js";
import { deliveryButtons } from "../document/delivery.js";
import { statusNotices } from "../document/status_notices.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { actions, button, facts, linkButton, notice, statusBadge } from "../ui/widgets.js";

/** @typedef {{doc: TaxDocument, change?: string}} LastSale */

/**
 * @param {LastSale} last
 * @param {Account} account
 * @param {() => void} dismiss
 */
export function lastSalePanel({ doc: issued, change }, account, dismiss) {
  const { id } = issued;
  const page = `#/documentos/${id}`;
  /** @type {Figures | undefined} */
  let known;

  /** @returns {Promise<[TaxDocument, Figures]>} */
  async function load() {
    const [doc, figures] = await Promise.all([get(documentPath(id)), known ?? get(`${documentPath(id)}/figures`)]);
    // A document that moves to a contingency is signed again.
    known = doc.seal ? figures : undefined;
    return [doc, figures];
  }

  /**
   * @param {TaxDocument} doc
   * @param {import("../ui/dom.js").Child[]} notices
   * @param {import("../ui/dom.js").Child[]} buttons
   */
  const panel = (doc, notices, buttons) => h("section", { class: "card stack last-sale", "aria-label": "Última venta" },
    h("header", {},
      h("div", { class: "actions" }, h("h2", {}, h("a", { href: page }, documentName(doc))), statusBadge(doc.status)),
      facts([["Cliente", doc.customer_name], ["Total", h("strong", {}, dollars(doc.total))],
        ["Cambio", change && h("strong", {}, dollars(change))]])),
    ...notices,
    actions(isCorrectable(doc) && linkButton("Corregir", `${page}/corregir`, "primary"), ...buttons,
      button("Siguiente venta", dismiss)));

  /** @param {[TaxDocument, Figures]} loaded */
  const draw = ([doc, figures]) => [panel(doc, statusNotices(doc, figures), deliveryButtons(doc, figures, account))];
  return live(load, draw)
    .catch((error) => panel(issued, [notice("warning", "Aún no se puede imprimir", [messageOf(error)])], []));
}
