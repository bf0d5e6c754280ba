// A document's downloads and links.
import { documentPath } from "../api/client.js";
import { h } from "../ui/dom.js";
import { field, input } from "../ui/fields.js";
import { actions, card, downloadButton, hint, outsideLink } from "../ui/widgets.js";
import { isDeliverable } from "./abilities.js";

/** @param {string} path */
function downloads(path) {
  return actions(
    downloadButton("PDF carta", `${path}/pdf`),
    downloadButton("PDF tiquete", `${path}/pdf?format=ticket`),
    downloadButton("JSON", `${path}/json`));
}

/** @param {string} url */
function customerLink(url) {
  const address = input("download_url", { value: url, readonly: true });
  address.addEventListener("focus", () => address.select());
  return field("Enlace para el cliente", address);
}

/**
 * @param {TaxDocument} doc
 * @param {Figures} figures
 */
export function filesCard(doc, figures) {
  if (!isDeliverable(doc, figures)) {
    return card("Archivos", h("div", { class: "stack" },
      hint("Sin sello no hay archivos que entregar al cliente."),
      doc.download_url && customerLink(doc.download_url)));
  }
  const path = documentPath(doc.id);
  return card("Archivos", h("div", { class: "stack" },
    downloads(path),
    doc.status === "invalidated" && h("div", {}, hint("Evento de invalidación"), downloads(`${path}/invalidation`)),
    doc.download_url && customerLink(doc.download_url),
    doc.seal && outsideLink("Consulta pública de Hacienda ↗", doc.verification_url)));
}
