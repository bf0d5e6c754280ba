// The form of a factura or a crédito fiscal.
import { catalog, optionsOf } from "../api/catalogs.js";
import { typeOf } from "../api/document_types.js";
import { h } from "../ui/dom.js";
import { checkbox, decimalInput, field, fieldGroup, input, readFields, select, setOptions, showGroup, writeFields }
  from "../ui/fields.js";
import { card } from "../ui/widgets.js";
import { customerCard } from "./customer_fields.js";
import { itemsCard } from "./item_fields.js";

async function paymentCard() {
  const condition = select("/payment/condition", [["cash", "Al contado"], ["credit", "Al crédito"], ["other", "Otra"]]);
  const method = fieldGroup(
    field("Forma de pago", select("/payment/methods/0/code", optionsOf(await catalog("payment-methods")))),
    field("N.º de comprobante", input("/payment/methods/0/reference")));
  const term = fieldGroup(field("Plazo en días", input("/payment/term/days", { inputmode: "numeric", value: "30" })));
  function followCondition() {
    showGroup(term, condition.value === "credit");
    showGroup(method, condition.value !== "credit");
  }
  condition.addEventListener("change", followCondition);
  followCondition();
  return card("Pago", fieldGroup(field("Condición", condition), method, term));
}

/** @param {Account} account */
function placeFields({ establishments }) {
  const establishment = select("/establishment", establishments.map(({ code }) => [code, code]));
  const point = select("/point_of_sale", []);
  const follow = () =>
    setOptions(point, establishments[establishment.selectedIndex].points_of_sale.map((code) => [code, code]));
  establishment.addEventListener("change", follow);
  follow();
  return [
    field("Establecimiento", establishment),
    field("Punto de venta", point),
    field("Referencia propia", input("/external_id")),
  ];
}

/**
 * @param {boolean} isTaxCredit
 * @param {Account} [account]
 */
function optionsCard(isTaxCredit, account) {
  return h("details", { class: "card" }, h("summary", {}, "Más opciones"), fieldGroup(
    ...(account ? placeFields(account) : []),
    field("Descuento global", decimalInput("/discounts/taxed")),
    field("Descuento global en %", decimalInput("/discounts/percent")),
    checkbox("El cliente retiene el 1% de IVA", "/vat_withholding"),
    isTaxCredit && checkbox("Percibir el 1% de IVA", "/vat_perception"),
    field("Observaciones", h("textarea", { name: "/notes", rows: "2" }), "full")));
}

/**
 * @param {Tree} fixed The members that the form does not edit, `type` among them.
 * @param {Account} [account] Given for a new sale, which may choose where it is issued.
 * @param {Tree} [sale] What the form starts with.
 * @returns {Promise<import("./submission.js").Editor>}
 */
export async function saleEditor(fixed, account, sale = {}) {
  const isTaxCredit = typeOf(fixed.type).requires_customer;
  const cards = await Promise.all([
    customerCard(isTaxCredit, sale.customer),
    itemsCard(isTaxCredit, sale.items?.length ?? 1),
    paymentCard(),
  ]);
  const element = h("div", { class: "stack" }, ...cards, optionsCard(isTaxCredit, account));
  writeFields(element, sale);
  return { element, read: () => JSON.stringify({ ...readFields(element), ...fixed }) };
}
