// The form of a sale of any type. /v1/document-types says which fields it has.
import { typeOf } from "../api/document_types.js";
import { fill, h } from "../ui/dom.js";
import { announceChange, controlAt, readFields, typedFields, writeFields } from "../ui/fields.js";
import { customerCard } from "./customer_fields.js";
import { itemsCard } from "./item_fields.js";
import { keptCard, optionsCard } from "./option_fields.js";
import { isFromElsewhere, originalCard } from "./original_fields.js";
import { paymentCard } from "./payment_fields.js";
import { typeCards } from "./type_fields.js";

/** A note or a return has these only if its original's type does. */
const FOLLOW_THE_ORIGINAL =
  ["/vat_withholding", "/vat_perception", "/income_withholding", "/export", "/items/tax_status", "/customer/country"];

/**
 * @param {DocumentTypeInfo} type
 * @param {string} pointer
 */
const takes = ({ form }, pointer) => [...(form?.required ?? []), ...(form?.optional ?? [])].includes(pointer);

/**
 * @param {Account} account
 * @param {DocumentTypeInfo} type
 * @param {Tree} values
 * @returns {FormContext}
 */
export function formContext(account, type, values) {
  const originalCode = type.related_types && (values.related?.[0]?.type || type.related_types[0]);
  const original = originalCode ? typeOf(originalCode) : type;
  return {
    account,
    type,
    values,
    lines: type.form?.lines ?? "priced",
    has: (pointer) => takes(type, pointer) && (!FOLLOW_THE_ORIGINAL.includes(pointer) || takes(original, pointer)),
    needs: (pointer) => type.form?.required.includes(pointer) ?? false,
  };
}

/**
 * @param {Account} account
 * @param {DocumentTypeInfo} type
 * @param {Tree} start What the form starts with.
 * @param {Tree} [fixed] Of a document that exists: the members that the form does not edit.
 * @returns {Promise<Editor>}
 */
export async function saleEditor(account, type, start, fixed) {
  const element = h("div", { class: "stack" });
  let values = start;
  /** @type {Awaited<ReturnType<typeof itemsCard>>} */
  let items;
  /** @type {ReturnType<typeof optionsCard>} */
  let options;

  /** @param {(root: Element) => Tree} readAll */
  function content(readAll) {
    const count = items.renumber();
    const { items: lines } = readAll(items.element);
    options.followStatuses?.(lines.slice(0, count).map((/** @type {Tree} */ item) => item.tax_status ?? "taxed"));
    return { ...readAll(element), items: lines.slice(0, count) };
  }

  function typed() {
    /** @type {Tree} */
    const shown = content(typedFields);
    // With no price yet, another type may open with its own way of giving prices.
    const hasPrice = shown.items.some((/** @type {Tree} */ item) => item.unit_price);
    if (type.role === "sale" && !hasPrice) shown.prices_include_vat = undefined;
    // What another type's form held is still there when the person goes back to it.
    return { ...values, ...shown, customer: { ...values.customer, ...shown.customer } };
  }

  async function draw() {
    const context = formContext(account, type, values);
    const adjusts = context.needs("/related");
    const [original, customer, lines, particular, payment] = await Promise.all([
      adjusts && originalCard(context, redraw),
      (!adjusts || isFromElsewhere(values)) && customerCard(context),
      itemsCard(context),
      typeCards(context),
      paymentCard(context),
    ]);
    [items, options] = [lines, optionsCard(context, !fixed)];
    const parties = type.requires_customer ? [customer, items.element] : [items.element, customer];
    fill(element, original, ...parties, ...particular, payment, options.element);
    element.append(keptCard(values, element) || "");
    // The rows have written their own, and a picked document shows its name.
    const related = isFromElsewhere(values) || !adjusts ? values.related : [{ type: values.related?.[0]?.type }];
    writeFields(element, { ...values, items: undefined, related });
    content(typedFields);
  }

  /** @type {import("./original_fields.js").Redraw} */
  async function redraw(changes, focused) {
    values = { ...typed(), ...changes };
    await draw();
    controlAt(element, focused)?.focus();
    announceChange(element);
  }

  await draw();
  return {
    element,
    typed,
    read: (reference) => JSON.stringify({ external_id: reference, ...content(readFields), type: type.code, ...fixed }),
    addLine: type.form?.lines === "priced" ? (item) => items.addLine(item) : undefined,
  };
}
