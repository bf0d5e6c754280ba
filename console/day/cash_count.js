// Compares the cash in the drawer with the day's. Nothing is sent or kept.
import { amountOf, centsOf, dollars } from "../text/money.js";
import { h } from "../ui/dom.js";
import { decimalInput, field } from "../ui/fields.js";
import { card } from "../ui/widgets.js";

const BANKNOTES = "01"; // CAT-017.

/**
 * @param {string} text "$1,234.50", "20" or "20,50".
 * @returns {bigint | undefined}
 */
function typedCents(text) {
  const plain = text.replace(/[$\s]/g, "");
  if (/^\d*[.,]\d{1,2}$|^\d*$/.test(plain)) return centsOf(`0${plain.replace(",", ".")}`);
  return /^\d{1,3}(,\d{3})+(\.\d{1,2})?$/.test(plain) ? centsOf(plain.replace(/,/g, "")) : undefined;
}

/** @param {bigint} cents */
const money = (cents) => dollars(amountOf(cents));

/** @param {bigint} difference */
function verdict(difference) {
  if (difference === 0n) return "La caja cuadra.";
  return difference > 0n ? `Sobran ${money(difference)}.` : `Faltan ${money(-difference)}.`;
}

/** It outlives each drawing of the day, so that what was typed stays. */
export function cashCount() {
  const float = decimalInput("float", { placeholder: "0.00" });
  const counted = decimalInput("counted");
  const result = h("p", { class: "cash-result", role: "status" });
  let taken = 0n;

  function compare() {
    const [start, end] = [typedCents(float.value), typedCents(counted.value)];
    if (start === undefined || end === undefined) {
      result.textContent = "Escriba un monto en dólares, como 125.50.";
    } else {
      const expected = `Debe haber ${money(start + taken)} en efectivo.`;
      result.textContent = counted.value.trim() ? `${expected} ${verdict(end - start - taken)}` : expected;
    }
  }

  const fields = h("div", { class: "fields" }, field("Fondo inicial", float), field("Efectivo contado", counted));
  fields.addEventListener("input", compare);
  return {
    element: card("Cuadre del efectivo", h("div", { class: "stack" }, fields, result)),
    /** @param {TillDay} day */
    follow(day) {
      taken = centsOf(day.payments[BANKNOTES] ?? "0");
      compare();
    },
  };
}
