// Changes a factura into a crédito fiscal. The gateway keeps its total, and then invalidates it.
import { documentPath, get, getSale } from "../api/client.js";
import { mayBeAnonymous, taxCreditType } from "../api/document_types.js";
import { customerCard } from "../sale/customer_fields.js";
import { operationPage } from "../sale/operation_page.js";
import { comparedWith, obstacleTo, reissueOf } from "../sale/reissuing.js";
import { formContext } from "../sale/sale_editor.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { partyAsTyped } from "../ui/catalog_fields.js";
import { readFields, typedFields, writeFields } from "../ui/fields.js";
import { backToDocument, heading, notice } from "../ui/widgets.js";

/**
 * @param {Account} account
 * @param {DocumentTypeInfo} type
 * @param {Tree} values
 * @returns {Promise<Editor>}
 */
async function customerEditor(account, type, values) {
  const element = await customerCard(formContext(account, type, values));
  writeFields(element, values);
  const read = () => JSON.stringify({ type: type.code, ...readFields(element) });
  return { element, read, typed: () => typedFields(element) };
}

/** @type {import("../app/routes.js").Page} */
export async function reissuePage({ account, id }) {
  /** @type {[TaxDocument, Tree]} */
  const [doc, { given }] = await Promise.all([get(documentPath(id)), getSale(id)]);
  const { operation, previewOf } = reissueOf(doc);
  const content = await operationPage(operation, async (typed, form) => {
    const type = taxCreditType();
    const reason = mayBeAnonymous(doc.type) ? (await obstacleTo(doc))?.message : "Solo se cambia una factura.";
    if (!type || reason) return [notice("neutral", "No se puede hacer el cambio", [reason])];
    const editor = await customerEditor(account, type, typed ?? { customer: partyAsTyped(given.customer ?? {}) });
    return [
      notice("info", `${documentName(doc)}, por ${dollars(doc.total)}`, ["Se emitirá un crédito fiscal por el mismo " +
        "total. Cuando Hacienda lo selle, sudte invalidará la factura; si lo rechaza, la factura seguirá vigente."]),
      form({ editor, label: "Emitir el crédito fiscal", previewOf, explain: comparedWith(doc) }),
    ];
  });
  return [heading("Cambiar a crédito fiscal", backToDocument(id)), ...content];
}
