// One received document: its warnings, how it is declared, and its files.
import { get } from "../api/client.js";
import { may } from "../api/permissions.js";
import { openChanges, openDefaultClasses } from "../received/changes.js";
import { classesText } from "../received/classes.js";
import { receivedBadge } from "../received/status.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { dateText, monthText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { actions, button, card, downloadButton, facts, figure, heading, notice, outsideLink } from "../ui/widgets.js";

const REFRESH_MS = 30_000;
const FILE_NAMES = { document: "JSON, tal como llegó", reply: "Respuesta de Hacienda", invalidation: "Invalidación" };

/** @param {Received} doc */
function supplierCard(doc) {
  return card(doc.supplier.name || "Proveedor", facts([
    ["NIT", doc.supplier.nit],
    ["NRC", doc.supplier.nrc],
    ["Emisión", dateText(doc.issued_on)],
    ["Número de control", doc.control_number && h("code", {}, doc.control_number)],
    ["Código de generación", h("code", {}, doc.generation_code)],
    ["Sello de recepción", doc.seal && h("code", {}, doc.seal)],
  ]));
}

/**
 * @param {Received} doc
 * @param {import("../ui/dom.js").Child} buttons
 */
function declarationCard(doc, buttons) {
  return card("Cómo se declara", h("div", { class: "stack" }, facts([
    ["Período", monthText(doc.period)],
    ["Deducible de IVA", doc.deductible ? "Sí" : "No"],
    [`Clasificación para renta (${doc.has_own_classes ? "propia" : "la habitual"})`, classesText(doc.classes)],
  ]), buttons));
}

/** @param {Received} doc */
function filesCard(doc) {
  const path = `received/${doc.id}`;
  return card("Archivos", h("div", { class: "stack" },
    actions(downloadButton("PDF", `${path}/pdf`),
      ...doc.files.map((part) => downloadButton(FILE_NAMES[part], `${path}/file?part=${part}`))),
    outsideLink("Consulta pública de Hacienda ↗", doc.verification_url)));
}

/** @type {import("../app/routes.js").Page} */
export async function receivedDocumentPage({ account, id }) {
  /** @type {() => Promise<Received>} */
  const load = () => get(`received/${id}`);
  return [await live(load, (doc, refresh) => [
    heading(documentName(doc), receivedBadge(doc)),
    doc.warnings.length > 0 && notice("warning", "Revise este documento", doc.warnings.map(({ detail }) => detail)),
    h("div", { class: "figures" },
      figure("Gravado", dollars(doc.taxed), ""), figure("IVA", dollars(doc.vat), ""),
      figure("Total", dollars(doc.total), "")),
    h("div", { class: "columns" },
      h("div", { class: "stack" },
        supplierCard(doc),
        declarationCard(doc, may(account, "POST /v1/received/{id}") && actions(
          button("Cambiar", () => openChanges([doc], refresh), "primary"),
          button("Clasificación del proveedor", () => openDefaultClasses(doc.supplier, refresh))))),
      filesCard(doc)),
  ], REFRESH_MS)];
}
