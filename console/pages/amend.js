// Correcting a rejected document, and issuing one that replaces another. Both start from what was signed.
import { documentPath, get, getSale } from "../api/client.js";
import { isCorrectable, isReplaceable } from "../document/abilities.js";
import { rejectionNotice } from "../document/status_notices.js";
import { editorFor } from "../sale/reopening.js";
import { saleForm } from "../sale/submission.js";
import { documentName } from "../text/names.js";
import { backToDocument, heading, notice } from "../ui/widgets.js";

/** @type {Partial<Record<Status, string>>} What becomes of the document that is replaced. */
const FATES = {
  rejected: "El rechazado quedará descartado.",
  accepted: "El original seguirá vigente hasta que usted lo invalide.",
};

/**
 * @param {string} id
 * @returns {Promise<[TaxDocument, Tree]>}
 */
const load = (id) => Promise.all([get(documentPath(id)), getSale(id)]);

/** @type {import("../app/routes.js").Page} */
export async function correctionPage({ id }) {
  const [doc, sale] = await load(id);
  if (!isCorrectable(doc)) return [notice("neutral", "Este documento no admite corrección", [], backToDocument(id))];
  return [
    heading(`Corregir ${documentName(doc).toLowerCase()}`, backToDocument(id)),
    rejectionNotice(doc),
    saleForm(await editorFor(doc, sale), `${documentPath(id)}/retry`, "Enviar la corrección"),
  ];
}

/** @type {import("../app/routes.js").Page} */
export async function replacementPage({ id }) {
  const [doc, sale] = await load(id);
  if (!isReplaceable(doc)) return [notice("neutral", "Este documento no admite reemplazo", [], backToDocument(id))];
  return [
    heading(`Reemplazar ${documentName(doc).toLowerCase()}`, backToDocument(id)),
    notice("info", "Se emitirá un documento nuevo, con otro número y la fecha de hoy", [FATES[doc.status]]),
    saleForm(await editorFor(doc, sale, { replaces: id }), "documents", "Emitir el reemplazo"),
  ];
}
