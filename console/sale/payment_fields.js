// How a sale is paid: on the spot with one or two means, or on credit.
import { catalog, optionsOf } from "../api/catalogs.js";
import { decimalInput, field, fieldGroup, input, select, showGroup } from "../ui/fields.js";
import { card } from "../ui/widgets.js";

/** @type {[string, string][]} In the order of CAT-016. */
export const CONDITIONS = [["cash", "Al contado"], ["credit", "Al crédito"], ["other", "Otra"]];

async function methodFields() {
  const methods = optionsOf(await catalog("payment-methods"));
  const second = select("/payment/methods/1/code", [["", "Ninguna"], ...methods]);
  // The second covers the rest.
  const split = fieldGroup(
    field("Monto de la primera", decimalInput("/payment/methods/0/amount", { placeholder: "0.00" })),
    field("N.º de comprobante de la segunda", input("/payment/methods/1/reference")));
  second.addEventListener("change", () => showGroup(split, second.value !== ""));
  showGroup(split, false);
  return fieldGroup(
    field("Forma de pago", select("/payment/methods/0/code", methods), "wide"),
    field("N.º de comprobante", input("/payment/methods/0/reference")),
    field("Segunda forma de pago", second),
    split);
}

/** @param {FormContext} context */
export async function paymentCard({ has }) {
  const methods = has("/payment/methods") && await methodFields();
  if (!has("/payment/condition")) return methods && card("Pago de lo donado en dinero", methods);
  const condition = select("/payment/condition", CONDITIONS);
  if (!methods) return card("Pago", fieldGroup(field("Condición", condition)));
  const term = fieldGroup(field("Plazo en días", input("/payment/term/days", { inputmode: "numeric", value: "30" })));
  const followCondition = () => {
    showGroup(term, condition.value === "credit");
    showGroup(methods, condition.value !== "credit");
  };
  condition.addEventListener("change", followCondition);
  followCondition();
  return card("Pago", fieldGroup(field("Condición", condition), methods, term));
}
