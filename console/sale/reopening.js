// Opens a signed document for editing, without losing any part of it.
import { isUndecided, preview } from "../api/posts.js";
import { isZero, withCents } from "../text/money.js";
import { hint } from "../ui/widgets.js";
import { customerAsTyped } from "./customer_fields.js";
import { jsonEditor } from "./json_editor.js";
import { saleEditor } from "./sale_editor.js";

// Past this many lines a form is slow to draw, and no easier to read than JSON.
const MOST_FORM_LINES = 100;

/** @param {string} amount */
const unlessZero = (amount) => (isZero(amount) ? "" : withCents(amount));

/**
 * A sale as a person would have typed it.
 * @param {Tree} sale
 */
function asTyped({ customer, items, discounts, ...rest }) {
  return {
    ...rest,
    customer: customer && customerAsTyped(customer),
    items: items.map((/** @type {Tree} */ item) =>
      ({ ...item, unit_price: withCents(item.unit_price), discount: unlessZero(item.discount) })),
    discounts: { taxed: unlessZero(discounts.taxed) },
  };
}

/**
 * Whether the untouched editor would sign the very same content.
 * @param {import("./submission.js").Editor} editor
 * @param {Tree} sections
 */
async function reproduces(editor, sections) {
  try {
    const { dte } = await preview(editor.read());
    return Object.entries(sections).every(([name, section]) => JSON.stringify(dte[name]) === JSON.stringify(section));
  } catch (error) {
    if (isUndecided(error)) throw error;
    return false;
  }
}

/**
 * The form, if it provably holds the whole document. Otherwise MH's own JSON, which the API takes as `dte`.
 * @param {TaxDocument} doc
 * @param {Tree} sale What getSale() gives.
 * @param {Tree} [more] Further members of the request.
 */
export async function editorFor(doc, { exact, plain, customer_fields: customerFields }, more = {}) {
  const { type, establishment, point_of_sale: point, metadata } = doc;
  const fixed = { type, establishment, point_of_sale: point, metadata: metadata ?? undefined, ...more };
  if (plain && plain.items.length <= MOST_FORM_LINES) {
    const form = await saleEditor(fixed, undefined, asTyped(plain));
    if (await reproduces(form, exact.dte)) return form;
  }
  return jsonEditor({ ...fixed, ...exact },
    hint("Este documento tiene datos que el formulario no muestra. Para no perder ninguno, se edita en el formato de " +
      "Hacienda. Si cambia un monto, ajuste también los totales."), customerFields);
}
