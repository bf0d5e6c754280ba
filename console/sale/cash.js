// The cash that the customer gives, and the change. Neither goes in the document.
import { amountOf, centsOf, dollars, isMoney, typedNumber } from "../text/money.js";
import { fill, h } from "../ui/dom.js";
import { decimalInput, field, readFields } from "../ui/fields.js";

const BANKNOTES = "01"; // CAT-017.

/**
 * @param {Tree[]} methods The last has no amount, and covers the rest.
 * @param {string} total
 */
function dueInCash(methods, total) {
  let rest = centsOf(total);
  let due = 0n;
  for (const { code, amount } of methods) {
    const part = isMoney(amount ?? "") ? centsOf(amount) : rest;
    rest -= part;
    if (code === BANKNOTES) due += part;
  }
  return due;
}

/**
 * @param {Editor} editor
 * @param {string} [typed]
 */
export function cashBox(editor, typed = "") {
  const control = decimalInput("cash", { placeholder: "0.00", "aria-keyshortcuts": "F4" });
  const result = h("p", { class: "change", "aria-live": "polite" });
  const element = h("div", { class: "cash" }, field("Efectivo recibido", control), result);
  /** @returns {Tree[]} */
  const methods = () => readFields(editor.element).payment?.methods ?? [];
  /** @type {string | undefined} */
  let shownTotal;

  /**
   * @param {string} total
   * @returns {{change?: string, objection?: string}}
   */
  function settle(total) {
    const given = typedNumber(control.value.trim());
    if (element.hidden || !given) return {};
    if (!isMoney(given)) return { objection: "Escriba el efectivo recibido como un monto: 20 o 20.50." };
    const change = centsOf(given) - dueInCash(methods(), total);
    if (change >= 0n) return { change: amountOf(change) };
    return { objection: `El efectivo recibido no alcanza: faltan ${dollars(amountOf(-change))}.` };
  }

  /** @param {string} [total] */
  function show(total) {
    shownTotal = total;
    element.hidden = !methods().some(({ code }) => code === BANKNOTES);
    const { change, objection } = total ? settle(total) : { change: "", objection: "" };
    fill(result, objection, change && "Cambio ", change && h("strong", {}, dollars(change)));
  }

  control.value = typed;
  control.addEventListener("input", () => show(shownTotal));
  return { element, control, settle, show };
}
