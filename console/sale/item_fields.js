// The lines of a sale.
import { may } from "../api/permissions.js";
import { h } from "../ui/dom.js";
import { announceChange, checkbox, controlAt, controlsOf, field, fieldGroup, input, isBlank, readFields,
  typedFields, writeFields } from "../ui/fields.js";
import { searchField } from "../ui/suggestions.js";
import { actions, button, card } from "../ui/widgets.js";
import { ITEM, lineFields } from "./line_fields.js";
import { describeProduct, itemOf, saveButton, savedSearch } from "./saved.js";
import { receivedSearch } from "./received_search.js";

const TITLES = { priced: "Productos y servicios", donated: "Lo que se dona", withheld: "Compras con retención" };
const PRODUCT_MEMBERS = ["description", "unit_price", "code", "tax_status", "kind", "unit", "taxes"];

/**
 * @param {Element} row
 * @param {string} member
 */
export const controlIn = (row, member) => controlsOf(row).find(({ name }) => name.endsWith(`/${member}`));

/** @param {Tree} fields Those of one row, whatever its number. */
const onlyItem = (fields) => fields.items.find(Boolean);

/** @param {FormContext} context */
export async function itemsCard(context) {
  const { account, type, lines, values, has } = context;
  const fieldsOf = await lineFields(context);
  const list = h("ol", { class: "items" });
  const rows = () => [...list.children];
  const withVat = has("/items/tax_status") && checkbox("Los precios incluyen el IVA", "/prices_include_vat",
    { "data-stated": true, checked: type.vat === "included" });
  const holdsVat = () => Boolean(withVat && readFields(withVat).prices_include_vat);

  /** Blank rows are numbered last, and are not sent. Gives how many are sent. */
  function renumber() {
    const filled = rows().filter((row) => !isBlank(row));
    for (const [at, row] of [...filled, ...rows().filter(isBlank)].entries()) {
      for (const control of controlsOf(row)) control.name = control.name.replace(/\d+/, String(at));
    }
    return Math.max(filled.length, 1);
  }

  /** @param {Element} row */
  function productIn(row) {
    const item = onlyItem(readFields(row));
    const terms = withVat ? item.price_includes_vat ?? holdsVat() : undefined;
    return { ...Object.fromEntries(PRODUCT_MEMBERS.map((name) => [name, item[name]])), price_includes_vat: terms };
  }

  /**
   * A sale that starts with a shelf price takes its terms, so that it can be opened again with that same price.
   * @param {Tree} item
   * @param {Element} [replaced] The row that it goes into.
   */
  function adoptTerms(item, replaced) {
    const isFirst = rows().every((row) => row === replaced || isBlank(row));
    if (withVat && isFirst && item.price_includes_vat === "true") writeFields(withVat, { prices_include_vat: true });
  }

  /** @param {Tree} item */
  function rowOf(item) {
    const text = input(`${ITEM}/description`);
    const products = savedSearch("products", describeProduct, (product) => {
      const chosen = rowOf({ ...onlyItem(typedFields(row)), ...itemOf(product) });
      adoptTerms(itemOf(product), row);
      row.replaceWith(chosen);
      controlIn(chosen, "quantity")?.focus();
      announceChange(list);
    });
    const isPriced = lines === "priced";
    const label = "Descripción";
    const described = isPriced ? searchField(label, text, products, "wide") : field(label, text, "wide");
    const { main, more } = fieldsOf(described, item);
    const remove = button("Quitar la línea", () => {
      row.remove();
      if (list.children.length === 0) list.append(rowOf({}));
      add.focus();
      announceChange(list);
    }, "quiet destructive");
    const save = isPriced && may(account, "POST /v1/products") &&
      saveButton("products", "Guardar producto", () => productIn(row), "code", () => row);
    /** @type {HTMLElement} */
    const row = h("li", {}, fieldGroup(...main),
      h("details", {}, h("summary", {}, "Más datos de la línea"), fieldGroup(...more)), actions(save, remove));
    writeFields(row, { items: [item] });
    return row;
  }

  /** @param {Tree} item A product that is scanned twice running is one line. */
  function addLine(item) {
    adoptTerms(item);
    const last = rows()[list.children.length - 1];
    const before = onlyItem(typedFields(last));
    const isSame = item.code && item.description && ["code", "description", "unit_price"].every((name) =>
      before[name] === item[name]) && !before.discount && /^\d+ \d+$/.test(`${before.quantity} ${item.quantity}`);
    const row = rowOf(isSame ? { ...before, quantity: String(BigInt(before.quantity) + BigInt(item.quantity)) } : item);
    if (isSame || isBlank(last)) last.replaceWith(row);
    else list.append(row);
    announceChange(list);
    return row;
  }

  const add = button("Agregar una línea", () => {
    const row = rowOf({});
    list.append(row);
    controlAt(row, `${ITEM}/description`)?.focus();
  });
  list.append(...(values.items?.length > 0 ? values.items : [{}]).map(rowOf));
  const received = lines === "withheld" && may(account, "GET /v1/received") && receivedSearch(addLine);
  return { element: card(TITLES[lines], received, list, actions(add, withVat)), renumber, addLine };
}
