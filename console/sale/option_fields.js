// The members of a sale that are seldom touched.
import { h } from "../ui/dom.js";
import { checkbox, controlsOf, decimalInput, field, fieldGroup, input, select, setOptions, showGroup }
  from "../ui/fields.js";
import { card } from "../ui/widgets.js";

const DISCOUNTS = {
  taxed: "Descuento a lo gravado",
  exempt: "Descuento a lo exento",
  not_subject: "Descuento a lo no sujeto",
};

/** Members that no form edits. A document that had one keeps it, unless the person turns it off. */
const KEPT = {
  related: "los documentos relacionados",
  associated_documents: "los documentos asociados",
  third_party_sale: "la venta por cuenta de un tercero",
  third_party_purchase: "la compra por cuenta de un tercero",
  charges: "los cargos y abonos",
  prices_include_levies: "los precios con FOVIAL y COTRANS incluidos",
  withholding_code: "el código de la retención",
  merged_nit: "el NIT del contribuyente fusionado",
  appendix: "el apéndice",
};

/** @param {Account} account */
function placeFields({ establishments }) {
  const establishment = select("/establishment",
    establishments.map(({ code, trade_name: name }) => [code, name ? `${code} · ${name}` : code]));
  const point = select("/point_of_sale", []);
  /** @param {HTMLSelectElement} control What was remembered may name a place that is gone. */
  const orFirst = (control) => (control.selectedIndex = Math.max(control.selectedIndex, 0));
  const follow = () =>
    setOptions(point, establishments[orFirst(establishment)].points_of_sale.map((code) => [code, code]));
  establishment.addEventListener("change", follow);
  point.addEventListener("change", () => orFirst(point));
  follow();
  const group = fieldGroup(field("Establecimiento", establishment), field("Punto de venta", point));
  group.hidden = establishments.flatMap((each) => each.points_of_sale).length === 1;
  return group;
}

/** MH wants a global discount by tax status. With lines of one status, that is one field. */
function discountFields() {
  const columns = Object.entries(DISCOUNTS).map(([status, label]) => {
    const control = decimalInput(`/discounts/${status}`, { placeholder: "0.00" });
    return { status, label, control, group: fieldGroup(field(label, control)) };
  });

  /** @param {string[]} statuses Those of the lines. */
  function follow(statuses) {
    const present = columns.filter(({ status }) => statuses.includes(status));
    const given = columns.filter(({ control }) => control.value !== "");
    if (present.length === 1 && given.length === 1 && given[0] !== present[0]) {
      present[0].control.value = given[0].control.value;
      given[0].control.value = "";
    }
    for (const column of columns) {
      showGroup(column.group, present.includes(column));
      const name = column.control.previousElementSibling;
      if (name) name.textContent = present.length === 1 && present[0] === column ? "Descuento global" : column.label;
    }
  }

  const percent = field("Descuento global en %", decimalInput("/discounts/percent"));
  return { fields: [...columns.map(({ group }) => group), percent], follow };
}

/**
 * @param {FormContext} context
 * @param {boolean} isNew Only a new sale chooses its place and its reference.
 */
export function optionsCard({ account, type, lines, has }, isNew) {
  const discounts = lines === "priced" ? discountFields() : undefined;
  // A note must say whether it repeats its original's withholdings.
  /** @type {(pointer: string, label: string) => HTMLElement | false} */
  const toggle = (pointer, label) => has(pointer) && checkbox(label, pointer, { "data-stated": true });
  const element = h("details", { class: "card", open: type.role === "adjustment" || has("/income_withholding") },
    h("summary", {}, "Más opciones"),
    fieldGroup(
      toggle("/income_withholding", "Retener el 10% de renta"),
      toggle("/vat_withholding", "El cliente retiene el 1% de IVA"),
      toggle("/vat_perception", "Percibir el 1% de IVA")),
    fieldGroup(...(discounts?.fields ?? [])),
    isNew && fieldGroup(placeFields(account), field("Referencia propia", input("/external_id"))),
    fieldGroup(field("Observaciones", h("textarea", { name: "/notes", rows: "2" }), "full")));
  return { element, followStatuses: discounts?.follow };
}

/**
 * @param {Tree} values
 * @param {Element} form The rest of it.
 */
export function keptCard(values, form) {
  const edited = controlsOf(form).map(({ name }) => name.split("/")[1]);
  const kept = Object.entries(KEPT).filter(([member]) => values[member] && !edited.includes(member));
  return kept.length > 0 && card("Del documento original", fieldGroup(...kept.map(([member, name]) =>
    checkbox(`Conservar ${name}`, `/${member}`, { "data-json": JSON.stringify(values[member]) }))));
}
