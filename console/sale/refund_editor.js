// The lines of a document that are left to refund, and how much of each goes back.
import { dollars, isZero } from "../text/money.js";
import { h } from "../ui/dom.js";
import { decimalInput, field } from "../ui/fields.js";
import { actions, button, card, hint } from "../ui/widgets.js";

/**
 * @param {LineFigures} sold
 * @param {string} left
 */
function soldText({ description, quantity, unit_price: price }, left) {
  const remaining = `Por devolver: ${left}${quantity && quantity !== left ? ` de ${quantity}` : ""}`;
  return h("div", {}, h("strong", {}, description), hint(remaining),
    price && !isZero(price) && hint(`Precio: ${dollars(price)}`));
}

/**
 * @param {Figures} figures The original's.
 * @param {NonNullable<Preview["lines"]>} left
 * @returns {import("./submission.js").Editor}
 */
export function refundEditor(figures, left) {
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
    renumber();
  }

  function read() {
    const lines = chosen().map(({ line, control }) => ({ line, quantity: control.value.trim() }));
    return JSON.stringify({ lines, notes: notes.value.trim() || undefined });
  }

  const list = h("ol", { class: "refund" }, ...rows.map(({ line, quantity, control }) =>
    h("li", {}, soldText(figures.lines[line - 1], quantity), field("Cantidad a devolver", control))));
  list.addEventListener("input", renumber);
  const element = card("Qué se devuelve", h("div", { class: "stack" },
    list, actions(button("Elegir todo lo que queda", chooseAll)), field("Motivo (opcional)", notes)));
  return { element, read, lacks: () => (chosen().length > 0 ? "" : "Escriba la cantidad que se devuelve.") };
}
