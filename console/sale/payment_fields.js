// How a sale is paid: on the spot with one or two means, or on credit. And its tip.
import { catalog, optionsOf } from "../api/catalogs.js";
import { isLocalSale } from "../api/document_types.js";
import { decimalInput, field, fieldGroup, input, select, showGroup } from "../ui/fields.js";
import { card } from "../ui/widgets.js";

/** @type {[string, string][]} In the order of CAT-016. */
export const CONDITIONS = [["cash", "Al contado"], ["credit", "Al crédito"], ["other", "Otra"]];
/** @type {[string, string][]} */
const TERM_UNITS = [["days", "Días"], ["months", "Meses"], ["years", "Años"]];
const TIP = "Propina";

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

/** @param {Tree} [term] Its one member is named after its unit. */
function termFields(term = {}) {
  const unit = select("term_unit", TERM_UNITS, Object.keys(term)[0]);
  const pointer = () => `/payment/term/${unit.value}`;
  const count = input(pointer(), { inputmode: "numeric", value: "30" });
  unit.addEventListener("change", () => (count.name = pointer()));
  return fieldGroup(field("Plazo", count, "narrow"), field("Plazo en", unit, "narrow"));
}

/** @param {Tree[]} charges With any other than a tip there is no field: keptCard() keeps them all. */
function tipField(charges) {
  if (charges.length > 1 || charges.some(({ description }) => description !== TIP)) return false;
  const amount = decimalInput("/charges/0/amount", { placeholder: "0.00" });
  const name = input("/charges/0/description", { type: "hidden", value: TIP, disabled: true });
  for (const event of ["input", "change"]) amount.addEventListener(event, () => (name.disabled = !amount.value.trim()));
  const element = field(TIP, amount, "narrow");
  element.append(name);
  return element;
}

/** @param {FormContext} context */
export async function paymentCard({ type, values, has }) {
  const methods = has("/payment/methods") && await methodFields();
  if (!has("/payment/condition")) return methods && card("Pago de lo donado en dinero", methods);
  const condition = select("/payment/condition", CONDITIONS);
  if (!methods) return card("Pago", fieldGroup(field("Condición", condition)));
  const term = termFields(values.payment?.term);
  const followCondition = () => {
    showGroup(term, condition.value === "credit");
    showGroup(methods, condition.value !== "credit");
  };
  condition.addEventListener("change", followCondition);
  followCondition();
  const tip = isLocalSale(type) && tipField(values.charges || []);
  return card("Pago", fieldGroup(field("Condición", condition), methods, term, tip));
}
