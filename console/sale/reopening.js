// Opens a signed document for editing, without losing any part of it.
import { isUndecided, preview } from "../api/posts.js";
import { hint } from "../ui/widgets.js";
import { saleOf } from "./from_dte.js";
import { jsonEditor } from "./json_editor.js";
import { saleEditor } from "./sale_editor.js";

const FORM_TYPES = ["01", "03"];
// Past this many lines a form is slow to draw, and no easier to read than JSON.
const MOST_FORM_LINES = 100;

/**
 * What the caller decides of a DTE. The gateway writes the other two sections.
 * @param {Tree} dte
 */
function sectionsOf(dte) {
  return Object.fromEntries(Object.entries(dte).filter(([name]) => name !== "identificacion" && name !== "emisor"));
}

/**
 * Whether the untouched editor would sign the very same content.
 * @param {import("./submission.js").Editor} editor
 * @param {Tree} dte
 */
async function reproduces(editor, dte) {
  try {
    const rebuilt = await preview(editor.read());
    return JSON.stringify(sectionsOf(rebuilt.dte)) === JSON.stringify(sectionsOf(dte));
  } catch (error) {
    if (isUndecided(error)) throw error;
    return false;
  }
}

/**
 * The form, if it provably holds the whole document. Otherwise MH's own JSON, which the API takes as `dte`.
 * @param {TaxDocument} doc
 * @param {Tree} dte
 * @param {Tree} [more] Further members of the request.
 */
export async function editorFor(doc, dte, more = {}) {
  const { type, establishment, point_of_sale: point, metadata } = doc;
  const fixed = { type, establishment, point_of_sale: point, metadata: metadata ?? undefined, ...more };
  if (FORM_TYPES.includes(type) && dte.cuerpoDocumento.length <= MOST_FORM_LINES) {
    const form = await saleEditor(fixed, undefined, saleOf(dte));
    if (await reproduces(form, dte)) return form;
  }
  const { recintoFiscal: facility, regimen: regime } = dte.emisor;
  const customs = facility || regime ? { customs_facility: facility, regime } : undefined;
  return jsonEditor({ ...fixed, export: customs, dte: sectionsOf(dte) },
    hint("Este documento tiene datos que el formulario no muestra. Para no perder ninguno, se edita en el formato de " +
      "Hacienda. Si cambia un monto, ajuste también los totales."));
}
