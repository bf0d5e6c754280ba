// Correcting a document, and issuing one that replaces another. Both start from what was signed.
import { documentPath, get, getSale } from "../api/client.js";
import { typeOf } from "../api/document_types.js";
import { may } from "../api/permissions.js";
import { hasCode, preview } from "../api/posts.js";
import { isAmendable, isCorrectable, isReplaceable } from "../document/abilities.js";
import { rejectionNotice } from "../document/status_notices.js";
import { operationPage, targetOf } from "../sale/operation_page.js";
import { comparedWith, obstacleTo, reissueOf } from "../sale/reissuing.js";
import { editorFor } from "../sale/reopening.js";
import { documentName } from "../text/names.js";
import { backToDocument, heading, linkButton, notice } from "../ui/widgets.js";

/** @typedef {{account: Account, doc: TaxDocument, signed: Tree}} Subject */

/** @type {Partial<Record<Status, string>>} What becomes of the document that is replaced. */
const FATES = {
  rejected: "El rechazado quedará descartado.",
  accepted: "El original seguirá vigente hasta que usted lo invalide.",
};

/**
 * @param {Account} account
 * @param {string} id
 * @returns {Promise<Subject>}
 */
async function load(account, id) {
  const [doc, signed] = await Promise.all([get(documentPath(id)), getSale(id)]);
  return { account, doc, signed };
}

/** @param {Subject} subject */
function correctRejected(subject) {
  const { doc } = subject;
  // A rejected note still counts against its original, unless the preview is told that this is the same one.
  const same = typeOf(doc.type).role === "adjustment" ? `{"replaces": "${doc.id}",` : "{";
  /** @param {string} body */
  const previewOf = (body) => preview(body.replace("{", same));
  const path = `${documentPath(doc.id)}/retry`;
  return operationPage({ name: "correction", path, target: targetOf(doc) }, async (typed, form) => {
    if (!isCorrectable(doc)) return [notice("neutral", "Este documento no admite corrección")];
    const editor = await editorFor({ ...subject, typed, previewOf });
    const explain = comparedWith(doc);
    return [rejectionNotice(doc), form({ editor, label: "Enviar la corrección", previewOf, explain })];
  });
}

/** @param {Subject} subject */
function correctSealed(subject) {
  const { doc, signed } = subject;
  const { operation, previewOf } = reissueOf(doc);
  return operationPage({ ...operation, name: "correction" }, async (typed, form) => {
    const obstacle = await obstacleTo(doc);
    if (obstacle) {
      // MH counts working days, so its deadline may be later than sudte's.
      const isLate = hasCode(obstacle, "plazo-vencido");
      const byHand = isLate && linkButton("Reemplazar", `#/documentos/${doc.id}/reemplazar`);
      return [notice("neutral", "No se puede corregir este documento", [obstacle.message], byHand)];
    }
    // A reissue keeps each member that is left out, and the form leaves out what the person has cleared.
    const cleared = Object.fromEntries(Object.keys(signed.given ?? {}).map((member) => [member, null]));
    const editor = await editorFor({ ...subject, typed, previewOf, defaults: cleared });
    return [
      notice("info", "Un documento sellado se corrige con otro", ["Se emitirá uno nuevo, con otro número y la fecha " +
        "de hoy. Cuando Hacienda lo selle, sudte invalidará este; si lo rechaza, este seguirá vigente."]),
      form({ editor, label: "Emitir el documento corregido", previewOf, explain: comparedWith(doc) }),
    ];
  });
}

/** @type {import("../app/routes.js").Page} */
export async function correctionPage({ account, id }) {
  const subject = await load(account, id);
  const { doc } = subject;
  const isSealed = isAmendable(doc) && may(account, "POST /v1/documents/{id}/reissue");
  const content = await (isSealed ? correctSealed(subject) : correctRejected(subject));
  return [heading(`Corregir ${documentName(doc).toLowerCase()}`, backToDocument(id)), ...content];
}

/** @type {import("../app/routes.js").Page} */
export async function replacementPage({ account, id }) {
  const subject = await load(account, id);
  const { doc } = subject;
  /** @type {Operation} */
  const operation = { name: "reissue", path: "documents", target: targetOf(doc) };
  const content = await operationPage(operation, async (typed, form) => {
    if (!isReplaceable(doc)) return [notice("neutral", "Este documento no admite reemplazo")];
    const editor = await editorFor({ ...subject, typed, more: { replaces: id } });
    return [
      notice("info", "Se emitirá un documento nuevo, con otro número y la fecha de hoy", [FATES[doc.status]]),
      form({ editor, label: "Emitir el reemplazo", explain: comparedWith(doc) }),
    ];
  });
  return [heading(`Reemplazar ${documentName(doc).toLowerCase()}`, backToDocument(id)), ...content];
}
