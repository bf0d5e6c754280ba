// The sale that was just made: its total, the change, and the ways to give it to the customer.
import { documentPath, get, messageOf } from "../api/client.js";
import { isCorrectable } from "../document/abilities.js";
import { deliveryButtons } from "../document/delivery.js";
import { rollField } from "../document/roll.js";
import { whatsappLink } from "../document/sharing.js";
import { statusNotices } from "../document/status_notices.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { actions, button, facts, linkButton, notice, outsideLink, statusBadge } from "../ui/widgets.js";

/** @typedef {import("../ui/dom.js").Child} Child */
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
   * @param {Child[]} notices
   * @param {Child[]} buttons
   * @param {Child} [roll]
   */
  const panel = (doc, notices, buttons, roll) => h("section", { class: "card stack last-sale" },
    h("header", {},
      h("div", { class: "actions" }, h("h2", {}, h("a", { href: page }, documentName(doc))), statusBadge(doc.status)),
      facts([["Cliente", doc.customer_name], ["Total", h("strong", {}, dollars(doc.total))],
        ["Cambio", change && h("strong", {}, dollars(change))]])),
    ...notices,
    actions(isCorrectable(doc) && linkButton("Corregir", `${page}/corregir`, "primary"), ...buttons,
      button("Siguiente venta", dismiss), roll));

  /** @param {[TaxDocument, Figures]} loaded */
  function draw([doc, figures]) {
    const buttons = deliveryButtons(doc, figures, account);
    const whatsapp = doc.download_url && outsideLink("WhatsApp ↗", whatsappLink(doc, figures.customer?.phone));
    if (whatsapp) whatsapp.className = "button";
    return [panel(doc, statusNotices(doc, figures), [...buttons, whatsapp], buttons.length > 0 && rollField())];
  }

  return live(load, draw)
    .catch((error) => panel(issued, [notice("warning", "Aún no se puede imprimir", [messageOf(error)])], []));
}
