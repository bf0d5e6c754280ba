// The other documents that a document's page tells of: the one that it replaces or adjusts, and its notes and returns.
import { documentPath, get, Problem } from "../api/client.js";
import { typeOf } from "../api/document_types.js";
import { may } from "../api/permissions.js";
import { preview } from "../api/posts.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { instantText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { card, hint, linkButton, mhLines, notice, statusBadge } from "../ui/widgets.js";
import { isInvalidating, isPending } from "./abilities.js";

/**
 * @typedef {object} Relatives
 * @property {TaxDocument} [replaced]
 * @property {TaxDocument} [successor]
 * @property {TaxDocument[]} adjustments
 * @property {boolean} hasRemainder Whether its notes and returns leave anything to refund.
 */

const GENERATION_CODE = /^[\dA-F]{8}(-[\dA-F]{4}){3}-[\dA-F]{12}$/;

/**
 * @param {string} id
 * @returns {Promise<TaxDocument>}
 */
const load = (id) => get(documentPath(id));

/** @param {TaxDocument[]} documents */
const statesOf = (documents) => documents.map(({ id, status }) => id + status).join();

/**
 * @param {TaxDocument} doc
 * @param {Account} account
 */
function hasRemainder(doc, account) {
  if (doc.adjustments.length === 0 || !may(account, "POST /v1/documents/{id}/refund/preview")) return true;
  // Any other refusal is explained on the refund's own page.
  return preview("{}", `${documentPath(doc.id)}/refund/preview`).then(() => true,
    (error) => !(error instanceof Problem && error.faults.some(({ pointer }) => pointer === "/lines")));
}

/**
 * @param {TaxDocument} doc
 * @param {Account} account
 * @param {Relatives} known From the previous load. A sealed note seldom changes, so it is not asked for again.
 * @returns {Promise<Relatives>}
 */
export async function loadRelatives(doc, account, known) {
  const [replaced, successor, adjustments] = await Promise.all([
    doc.replaces ? load(doc.replaces) : undefined,
    doc.replaced_by ? load(doc.replaced_by) : undefined,
    Promise.all(doc.adjustments.map((id) =>
      known.adjustments.find((each) => each.id === id && each.seal && !isInvalidating(each)) ?? load(id))),
  ]);
  const isUnchanged = statesOf(adjustments) === statesOf(known.adjustments);
  const isLeft = isUnchanged ? known.hasRemainder : await hasRemainder(doc, account);
  return { replaced, successor, adjustments, hasRemainder: isLeft };
}

/**
 * What a note or a return adjusts, as far as the account holds it.
 * @param {Figures} figures
 * @returns {Promise<TaxDocument[]>}
 */
export async function loadOriginals({ type, lines }) {
  if (typeOf(type).role !== "adjustment") return [];
  const numbers = new Set(lines.map((line) => line.related_document ?? ""));
  const codes = [...numbers].filter((number) => GENERATION_CODE.test(number));
  const pages = await Promise.all(codes.map((code) => get("documents", { generation_code: code })));
  return pages.flatMap((page) => page.data);
}

/**
 * @param {string} title
 * @param {TaxDocument[]} documents
 */
export function relativesCard(title, documents) {
  return documents.length > 0 && card(title, h("ul", { class: "files" }, ...documents.map((doc) => h("li", {},
    h("div", {}, h("a", { href: `#/documentos/${doc.id}` }, documentName(doc)), hint(instantText(doc.issued_at))),
    h("div", { class: "number" }, h("div", {}, dollars(doc.total)), statusBadge(doc.status))))));
}

/**
 * A replacement is only half of the change: the sealed original must be invalidated too.
 * @param {TaxDocument} doc
 * @param {Relatives} relatives
 */
export function replacedNotice(doc, { replaced }) {
  if (!replaced?.seal || doc.status === "discarded" || doc.status === "invalidated") return false;
  const link = linkButton("Ver el original", `#/documentos/${replaced.id}`);
  const name = `${documentName(replaced)}, por ${dollars(replaced.total)}.`;
  if (replaced.status === "invalidated") return notice("good", "El original quedó invalidado", [name], link);
  if (isInvalidating(replaced)) {
    return notice("info", "La invalidación del original espera el veredicto de Hacienda", [name], link);
  }
  if (replaced.invalidation) {
    return notice("danger", "Hacienda rechazó la invalidación del original, que sigue vigente",
      [name, ...mhLines(replaced.invalidation.mh)], link);
  }
  const next = doc.seal
    ? "Invalídelo, para que la venta no cuente dos veces."
    : "Su invalidación debe esperar a que este documento tenga sello.";
  return notice(isPending(doc) ? "info" : "warning", "El original sigue vigente", [name, next], link);
}
