// A document's downloads and links.
import { documentPath } from "../api/client.js";
import { h } from "../ui/dom.js";
import { actions, card, downloadButton, hint, outsideLink } from "../ui/widgets.js";
import { isDeliverable, isPending } from "./abilities.js";
import { linkSection } from "./link.js";
import { rollButton, rollField } from "./roll.js";

/**
 * @param {string} path
 * @param {import("../ui/dom.js").Child} [escpos]
 */
function downloads(path, escpos) {
  return actions(
    downloadButton("PDF carta", `${path}/pdf`),
    rollButton("PDF tiquete", `${path}/pdf`, { format: "ticket" }),
    escpos,
    downloadButton("JSON", `${path}/json`));
}

/** @param {TaxDocument} doc */
function deliverableFiles(doc) {
  const path = documentPath(doc.id);
  return [
    rollField(),
    downloads(path, rollButton("ESC/POS", `${path}/escpos`, {})),
    doc.status === "invalidated" && h("div", {}, hint("Evento de invalidación"), downloads(`${path}/invalidation`)),
    doc.seal && outsideLink("Consulta pública de Hacienda ↗", doc.verification_url),
  ];
}

/** @param {TaxDocument} doc */
function slipFiles(doc) {
  if (!isPending(doc)) return [hint("Sin sello no hay archivos que entregar al cliente.")];
  const path = documentPath(doc.id);
  return [
    hint("Mientras no tenga sello, entregue el comprobante provisional o el enlace."),
    rollField(),
    actions(
      rollButton("PDF provisional", `${path}/pdf`, { format: "receipt" }),
      rollButton("ESC/POS provisional", `${path}/escpos`, { format: "receipt" })),
  ];
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 */
export function filesCard(doc, figures) {
  return card("Archivos", h("div", { class: "stack" },
    ...(isDeliverable(doc, figures) ? deliverableFiles(doc) : slipFiles(doc)),
    doc.download_url && linkSection(doc, figures)));
}
