// Opens a signed document for editing, without losing any part of it.
import { typeOf } from "../api/document_types.js";
import { isUndecided, preview } from "../api/posts.js";
import { indented } from "../text/json.js";
import { isZero, withCents } from "../text/money.js";
import { partyAsTyped } from "../ui/catalog_fields.js";
import { hint } from "../ui/widgets.js";
import { jsonEditor } from "./json_editor.js";
import { KINDS } from "./line_fields.js";
import { CONDITIONS } from "./payment_fields.js";
import { saleEditor } from "./sale_editor.js";

// Past this many lines a form is slow to draw, and no easier to read than JSON.
const MOST_FORM_LINES = 100;

/** @param {string | null | undefined} amount */
const unlessZero = (amount) => (isZero(amount) ? "" : withCents(amount ?? ""));

/**
 * @param {Tree} tree
 * @param {string[]} members
 */
const amountsOf = (tree, members) => Object.fromEntries(members.map((member) => [member, unlessZero(tree[member])]));

/**
 * @param {[string, string][]} options
 * @param {string} code MH's, which counts from 1, or a name already.
 */
const named = (options, code) => options[Number(code) - 1]?.[0] ?? code;

/** @param {Tree} item */
const itemAsTyped = (item) => ({
  ...item,
  ...amountsOf(item, ["discount", "depreciation", "amount", "withheld"]),
  unit_price: item.unit_price && withCents(item.unit_price),
  kind: named(KINDS, item.kind),
});

/**
 * A sale as a person would have typed it.
 * @param {Tree} sale The `given` of getSale().
 * @returns {Tree}
 */
export function asTyped({ customer, items, discounts = {}, payment, ...rest }) {
  const methods = payment.methods.map((/** @type {Tree} */ each) => ({ ...each, ...amountsOf(each, ["amount"]) }));
  return {
    ...rest,
    customer: partyAsTyped(customer ?? {}),
    items: (items ?? []).map(itemAsTyped),
    charges: rest.charges?.map((/** @type {Tree} */ each) => ({ ...each, amount: withCents(each.amount) })),
    discounts: { ...discounts, ...amountsOf(discounts, ["taxed", "exempt", "not_subject"]) },
    payment: { condition: named(CONDITIONS, payment.condition ?? "1"), methods, term: payment.term ?? {} },
    export: { ...rest.export, ...amountsOf(rest.export, ["freight", "insurance"]) },
  };
}

/**
 * Whether the untouched editor would sign the very same content.
 * @param {Editor} editor
 * @param {Tree} sections
 * @param {(body: string) => Promise<Preview>} previewOf
 */
async function reproduces(editor, sections, previewOf) {
  try {
    const { dte } = await previewOf(editor.read());
    return Object.entries(sections).every(([name, section]) => JSON.stringify(dte[name]) === JSON.stringify(section));
  } catch (error) {
    if (isUndecided(error)) throw error;
    return false;
  }
}

/**
 * The form, if it provably holds the whole document. Otherwise MH's own JSON, which the API takes as `dte`.
 * @param {object} parts
 * @param {Account} parts.account
 * @param {TaxDocument} parts.doc
 * @param {Tree} parts.signed What getSale() gives.
 * @param {Tree} [parts.typed] What the person had made of it.
 * @param {Tree} [parts.more] Further members of the request.
 * @param {Tree} [parts.defaults] What the form sends for the members that it leaves blank.
 * @param {(body: string) => Promise<Preview>} [parts.previewOf]
 */
export async function editorFor({ account, doc, signed, typed, more, defaults, previewOf = preview }) {
  const { exact, given, customer_fields: customerFields } = signed;
  const { type, establishment, point_of_sale: point, metadata } = doc;
  const fixed = { type, establishment, point_of_sale: point, metadata: metadata ?? undefined, ...more };
  if (given && given.items?.length <= MOST_FORM_LINES && typed?.json === undefined) {
    const form = await saleEditor(account, typeOf(type), typed ?? asTyped(given), fixed);
    const editor = { ...form, read: () => JSON.stringify({ ...defaults, ...JSON.parse(form.read()) }) };
    if (typed || await reproduces(editor, exact.dte, previewOf)) return editor;
  }
  return jsonEditor(typed?.json ?? indented({ ...fixed, ...exact }),
    hint("Este documento tiene datos que el formulario no muestra. Para no perder ninguno, se edita en el formato de " +
      "Hacienda. Si cambia un monto, ajuste también los totales."), customerFields);
}

/**
 * Another sale like that one, less what belongs to that occasion alone.
 * @param {Tree} given
 */
export function repeated(given) {
  const sale = asTyped(given);
  const [method] = sale.payment.methods;
  const payment = { ...sale.payment, methods: method ? [{ code: method.code }] : [] };
  return { ...sale, payment, related: undefined, establishment: undefined, point_of_sale: undefined };
}
