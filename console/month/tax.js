// The tax, and how it comes about.
import { dollars, isZero } from "../text/money.js";
import { h } from "../ui/dom.js";
import { actions, card, hint, table } from "../ui/widgets.js";

// The form's sums, in its order. A box with a minus is subtracted.
const STEPS = [
  { total: "150", parts: "135 140 141 142 144 587 -143 -553" },
  { total: "145", parts: "130 125 126 127 589 110 128 133 -131 -551 -115 -132 -134 -200" },
  { total: "160", parts: "" },
  { total: "521", parts: "-161 -162 -163 -164 -165 203 -520 -525" },
  { total: "524", parts: "169 170 171 172 -188 -523" },
  { total: "198", parts: "195 196" },
];
const BALANCES = ["155", "167"];

/** @type {[string, string][]} */
const COLUMNS = [["Casilla", "box"], ["Concepto", "text"], ["Monto", "number"]];

/** @param {string} amount */
const negated = (amount) => (amount.startsWith("-") ? amount.slice(1) : `-${amount}`);

/**
 * @param {VatReport} vat
 * @param {string} box
 */
export const boxName = (vat, box) => vat.form.find((each) => each.box === box)?.name ?? "";

/**
 * @param {VatReport} vat
 * @param {{total: string, parts: string}} step
 * @returns {import("../ui/dom.js").Child[][]}
 */
function stepRows(vat, { total, parts }) {
  const rows = parts.split(" ").flatMap((part) => {
    const box = part.replace("-", "");
    const amount = vat.boxes[box];
    return isZero(amount) ? [] : [[box, boxName(vat, box), dollars(part === box ? amount : negated(amount))]];
  });
  if (total === "150" && !isZero(vat.special_operations_debit)) {
    rows.push(["", "Débito por operaciones especiales", dollars(vat.special_operations_debit)]);
  }
  if (total === "524" && rows.length === 0) return [];
  return [...rows, [total, boxName(vat, total), dollars(vat.boxes[total])].map((text) => h("strong", {}, text))];
}

/**
 * @param {VatReport} vat
 * @param {string[]} boxes
 */
const boxRows = (vat, boxes) =>
  boxes.filter((box) => !isZero(vat.boxes[box])).map((box) => [box, boxName(vat, box), dollars(vat.boxes[box])]);

/**
 * @param {VatReport} vat
 * @param {import("../ui/dom.js").Child} edit The button that changes the inputs.
 */
export function taxCard(vat, edit) {
  return card("3. El impuesto", h("div", { class: "stack" },
    table(COLUMNS, [...STEPS.flatMap((step) => stepRows(vat, step)), ...boxRows(vat, BALANCES)], "tax"),
    hint("Es una estimación. sudte no conoce sus importaciones, sus documentos en papel ni sus compensaciones, " +
      "salvo que usted los escriba."),
    h("details", {}, h("summary", {}, "Todas las casillas con monto"),
      table(COLUMNS, boxRows(vat, vat.form.map(({ box }) => box)), "tax")),
    edit && actions(edit)));
}

/**
 * What a closed month would say today.
 * @param {VatReport} vat
 * @param {Tax} amended
 */
export function amendmentTable(vat, amended) {
  const changed = vat.form.filter(({ box }) => vat.boxes[box] !== amended.boxes[box]);
  if (changed.length === 0) return hint("Los cambios afectan a los anexos, y no a las casillas.");
  return table([["Casilla", "text"], ["Al cerrar", "number"], ["Hoy", "number"]],
    changed.map(({ box, name }) => [`${box} · ${name}`, dollars(vat.boxes[box]), dollars(amended.boxes[box])]));
}
