// Gives back some lines of a document. The gateway takes the prices and all else from the original.
import { documentPath, get, reasonsOf } from "../api/client.js";
import { typeOf } from "../api/document_types.js";
import { isUndecided, preview } from "../api/posts.js";
import { operationPage } from "../sale/operation_page.js";
import { refundEditor } from "../sale/refund_editor.js";
import { dollars } from "../text/money.js";
import { documentName, typeName } from "../text/names.js";
import { h } from "../ui/dom.js";
import { backToDocument, heading, notice } from "../ui/widgets.js";

/** @type {import("../app/routes.js").Page} */
export async function refundPage({ id }) {
  /** @type {[TaxDocument, Figures]} */
  const [doc, figures] = await Promise.all([get(documentPath(id)), get(`${documentPath(id)}/figures`)]);
  const path = `${documentPath(doc.id)}/refund`;
  const { role, refund_type: refundType } = typeOf(doc.type);
  /** @param {string} body */
  const previewOf = (body) => preview(body, `${path}/preview`);
  /** @param {Figures} refund */
  const explain = ({ total }) => h("p", { class: "change" },
    role === "purchase" ? "El proveedor devuelve " : "Devuelva al cliente ", h("strong", {}, dollars(total)));

  const content = await operationPage({ name: "refund", path }, async (typed, form) => {
    let left;
    try {
      left = await previewOf("{}");
    } catch (error) {
      if (isUndecided(error)) throw error;
      return [notice("neutral", "No se puede hacer la devolución", reasonsOf(error))];
    }
    const type = typeName(refundType ?? "").toLowerCase();
    const editor = refundEditor(figures, left.lines ?? [], typed);
    return [
      notice("info", `Queda por devolver ${dollars(left.figures.total)}, de un total de ${dollars(doc.total)}`,
        [`Documento que se emitirá: ${type}, con los precios, descuentos y retenciones del original.`]),
      form({ editor, label: "Emitir la devolución", previewOf, explain }),
    ];
  });
  return [heading(`Devolución de ${documentName(doc).toLowerCase()}`, backToDocument(id)), ...content];
}
