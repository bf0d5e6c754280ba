// Changes a factura into a crédito fiscal. The gateway keeps its total, and then invalidates it.
import { documentPath, get, getSale, Problem, reasonsOf } from "../api/client.js";
import { mayBeAnonymous, taxCreditType } from "../api/document_types.js";
import { preview } from "../api/posts.js";
import { customerAsTyped, customerCard } from "../sale/customer_fields.js";
import { saleForm, unansweredNotices } from "../sale/submission.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { readFields, writeFields } from "../ui/fields.js";
import { backToDocument, heading, notice } from "../ui/widgets.js";

/**
 * Why the original cannot be invalidated, which is better known before the customer is typed in.
 * @param {string} previewPath
 */
function obstacles(previewPath) {
  return preview("{}", previewPath).then(() => [], (error) => {
    if (!(error instanceof Problem) || error.retryable) throw error;
    return error.code === "validacion" ? [] : reasonsOf(error);
  });
}

/**
 * @param {string} id
 * @param {string} type
 * @returns {Promise<import("../sale/submission.js").Editor>}
 */
async function customerEditor(id, type) {
  const [{ plain }, element] = await Promise.all([getSale(id), customerCard(true)]);
  writeFields(element, { customer: customerAsTyped(plain?.customer ?? {}) });
  return { element, read: () => JSON.stringify({ type, ...readFields(element) }) };
}

/** @type {import("../app/routes.js").Page} */
export async function reissuePage({ id }) {
  /** @type {TaxDocument} */
  const doc = await get(documentPath(id));
  const path = `${documentPath(doc.id)}/reissue`;
  const title = heading("Cambiar a crédito fiscal", backToDocument(id));
  const unconfirmed = unansweredNotices(path);
  if (unconfirmed.length > 0) return [title, ...unconfirmed];

  const type = taxCreditType();
  const reasons = mayBeAnonymous(doc.type) ? await obstacles(`${path}/preview`) : ["Solo se cambia una factura."];
  if (!type || reasons.length > 0) return [title, notice("neutral", "No se puede hacer el cambio", reasons)];
  return [
    title,
    notice("info", `${documentName(doc)}, por ${dollars(doc.total)}`, ["Se emitirá un crédito fiscal por el mismo " +
      "total. Cuando Hacienda lo selle, sudte invalidará la factura; si lo rechaza, la factura seguirá vigente."]),
    saleForm(await customerEditor(id, type.code), path, "Emitir el crédito fiscal", `${path}/preview`),
  ];
}
