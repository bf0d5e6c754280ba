// The lines of a sale.
import { catalog, optionsOf } from "../api/catalogs.js";
import { h } from "../ui/dom.js";
import { checkbox, controlsOf, decimalInput, field, fieldGroup, input, select } from "../ui/fields.js";
import { actions, button, card } from "../ui/widgets.js";

/** @type {[string, string][]} */
const TAX_STATUSES = [["taxed", "Gravado"], ["exempt", "Exento"], ["not_subject", "No sujeto"]];
/** @type {[string, string][]} */
const KINDS = [["goods", "Bien"], ["service", "Servicio"], ["both", "Ambos"]];

/** @param {Element} list */
function renumber(list) {
  for (const [at, row] of [...list.children].entries()) {
    for (const control of controlsOf(row)) control.name = control.name.replace(/\d+/, String(at));
  }
}

/**
 * @param {Element} list
 * @param {CatalogRow[]} units
 */
function addRow(list, units) {
  const item = `/items/${list.children.length}`;
  const description = input(`${item}/description`);
  const quantity = decimalInput(`${item}/quantity`, { value: "1" });
  const amount = decimalInput(`${item}/amount`, { placeholder: "0.00" });
  // The gateway works out how much the amount buys.
  amount.addEventListener("input", () => {
    quantity.disabled = amount.value.trim() !== "";
    quantity.value = quantity.disabled ? "" : "1";
  });
  const remove = button("Quitar la línea", () => {
    row.remove();
    renumber(list);
  }, "quiet destructive");
  const row = h("li", {},
    fieldGroup(
      field("Descripción", description, "wide"),
      field("Cantidad", quantity, "narrow"),
      field("Precio", decimalInput(`${item}/unit_price`, { placeholder: "0.00" }), "narrow"),
      field("Descuento", decimalInput(`${item}/discount`, { placeholder: "0.00" }), "narrow")),
    h("details", {}, h("summary", {}, "Más datos de la línea"), fieldGroup(
      field("Descuento en %", decimalInput(`${item}/discount_percent`)),
      field("Vender por monto", amount),
      field("IVA", select(`${item}/tax_status`, TAX_STATUSES)),
      field("Clase", select(`${item}/kind`, KINDS)),
      field("Unidad", select(`${item}/unit`, [["", "Según la clase"], ...optionsOf(units)])),
      field("Código", input(`${item}/code`)))),
    remove);
  list.append(row);
  return description;
}

/**
 * @param {boolean} isTaxCredit
 * @param {number} rows
 */
export async function itemsCard(isTaxCredit, rows) {
  const units = await catalog("units");
  const list = h("ol", { class: "items" });
  while (list.children.length < rows) addRow(list, units);
  // A checkbox is sent only when it is on, and a factura's prices hold the IVA by default.
  const withVat = isTaxCredit && checkbox("Los precios ya incluyen el IVA", "/prices_include_vat");
  return card(isTaxCredit ? "Productos y servicios" : "Productos y servicios, con IVA incluido", list,
    actions(button("Agregar una línea", () => addRow(list, units).focus()), withVat));
}
