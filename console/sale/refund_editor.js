// The lines of a document that are left to refund, and how much of each goes back.
import { typeOf } from "../api/document_types.js";
import { isZero, priceText, typedNumber } from "../text/money.js";
import { h } from "../ui/dom.js";
import { announceChange, decimalInput, field } from "../ui/fields.js";
import { actions, button, card, hint } from "../ui/widgets.js";

/**
 * @param {LineFigures} sold
 * @param {string} left
 * @param {boolean} addsVat
 */
function soldText({ description, quantity, unit_price: price }, left, addsVat) {
  const remaining = `Por devolver: ${left}${quantity && quantity !== left ? ` de ${quantity}` : ""}`;
  return h("div", {}, h("strong", {}, description), hint(remaining),
    price && !isZero(price) && hint(`Precio: ${priceText(price)}${addsVat ? ", sin IVA" : ""}`));
}

/**
 * @param {Figures} figures The original's.
 * @param {NonNullable<Preview["lines"]>} left
 * @param {Tree} [typed]
 * @returns {Editor}
 */
export function refundEditor(figures, left, typed = {}) {
  const addsVat = typeOf(figures.type).vat === "added";
  const rows = left.map(({ line, quantity }) =>
    ({ line: Number(line), quantity, control: decimalInput("", { placeholder: "0" }) }));
  const notes = h("textarea", { name: "/notes", rows: "2" });
  const chosen = () => rows.filter(({ control }) => !/^[0.\s]*$/.test(control.value));

  // Only the chosen lines are sent, and a fault counts among those.
  function renumber() {
    for (const { control } of rows) control.name = "";
    for (const [at, { control }] of chosen().entries()) control.name = `/lines/${at}`;
  }

  function chooseAll() {
    for (const { control, quantity } of rows) control.value = quantity;
    announceChange(list);
  }

  /** @param {string} [reference] */
  function read(reference) {
    const lines = chosen().map(({ line, control }) => ({ line, quantity: typedNumber(control.value.trim()) }));
    return JSON.stringify({ external_id: reference, lines, notes: notes.value.trim() || undefined });
  }

  const list = h("ol", { class: "refund" }, ...rows.map(({ line, quantity, control }) =>
    h("li", {}, soldText(figures.lines[line - 1], quantity, addsVat), field("Cantidad a devolver", control))));
  list.addEventListener("input", renumber);
  for (const { line, control } of rows) control.value = typed.quantities?.[line] ?? "";
  notes.value = typed.notes ?? "";
  renumber();
  const element = card("Qué se devuelve", h("div", { class: "stack" },
    list, actions(button("Elegir todo lo que queda", chooseAll)), field("Motivo (opcional)", notes)));
  const quantities = () => Object.fromEntries(rows.map(({ line, control }) => [line, control.value]));
  return {
    element,
    read,
    typed: () => ({ quantities: quantities(), notes: notes.value }),
    lacks: () => (chosen().length > 0 ? "" : "Escriba la cantidad que se devuelve."),
  };
}
