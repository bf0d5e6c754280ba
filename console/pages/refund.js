// Gives back some lines of a document. The gateway takes the prices and all else from the original.
import { documentPath, get, reasonsOf } from "../api/client.js";
import { typeOf } from "../api/document_types.js";
import { isUndecided, preview } from "../api/posts.js";
import { refundEditor } from "../sale/refund_editor.js";
import { saleForm, unansweredNotices } from "../sale/submission.js";
import { dollars } from "../text/money.js";
import { documentName, typeName } from "../text/names.js";
import { backToDocument, heading, notice } from "../ui/widgets.js";

/** @type {import("../app/routes.js").Page} */
export async function refundPage({ id }) {
  /** @type {[TaxDocument, Figures]} */
  const [doc, figures] = await Promise.all([get(documentPath(id)), get(`${documentPath(id)}/figures`)]);
  const path = `${documentPath(doc.id)}/refund`;
  const title = heading(`Devolución de ${documentName(doc).toLowerCase()}`, backToDocument(id));
  // Entered again in a new form, an unconfirmed refund could be issued twice.
  const unconfirmed = unansweredNotices(path);
  if (unconfirmed.length > 0) return [title, ...unconfirmed];

  let left;
  try {
    left = await preview("{}", `${path}/preview`);
  } catch (error) {
    if (isUndecided(error)) throw error;
    return [title, notice("neutral", "No se puede hacer la devolución", reasonsOf(error))];
  }
  const type = typeName(typeOf(doc.type).refund_type ?? "");
  return [
    title,
    notice("info", `Queda por devolver ${dollars(left.figures.total)}, de un total de ${dollars(doc.total)}`,
      [`Documento que se emitirá: ${type.toLowerCase()}, con los precios, descuentos y retenciones del original.`]),
    saleForm(refundEditor(figures, left.lines ?? []), path, "Emitir la devolución", `${path}/preview`),
  ];
}
