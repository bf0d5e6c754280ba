// A sale as JSON. The text is sent as it was typed, so the gateway's faults name its lines and members.
import { indented, parseExact, setAt, valueAt } from "../text/json.js";
import { h } from "../ui/dom.js";
import { controlsOf, field, fieldGroup, input } from "../ui/fields.js";
import { card } from "../ui/widgets.js";

// What MH most often rejects, of the members that one type or another has.
const CUSTOMER_MEMBERS = [
  ["nombre", "Nombre o razón social"],
  ["nit", "NIT o DUI"],
  ["numDocumento", "Número de documento"],
  ["nrc", "NRC"],
  ["codActividad", "Código de actividad"],
  ["descActividad", "Actividad económica"],
  ["correo", "Correo electrónico"],
  ["telefono", "Teléfono"],
];

/**
 * Fields for the customer of a `dte`, which edit the text and follow it.
 * @param {Tree} sale
 * @param {HTMLTextAreaElement} text
 */
function customerShortcuts(sale, text) {
  const members = CUSTOMER_MEMBERS.filter(([name]) => name in sale.dte.receptor);
  const group = fieldGroup(...members.map(([name, label]) => field(label, input(`/dte/receptor/${name}`), "wide")));

  function follow() {
    try {
      const typed = parseExact(text.value);
      for (const control of controlsOf(group)) control.value = valueAt(typed, control.name) ?? "";
      group.disabled = false;
    } catch {
      // Half-typed JSON has no customer to edit.
      group.disabled = true;
    }
  }

  for (const control of controlsOf(group)) {
    control.addEventListener("input", () => {
      const typed = parseExact(text.value);
      setAt(typed, control.name, control.value || null);
      text.value = indented(typed);
    });
  }
  text.addEventListener("input", follow);
  follow();
  return card("Cliente", group);
}

/**
 * @param {Tree} sale
 * @param {HTMLElement} introduction
 * @returns {import("./submission.js").Editor & {write: (json: string) => void}}
 */
export function jsonEditor(sale, introduction) {
  const text = h("textarea", { class: "json", rows: "22", spellcheck: "false", autocapitalize: "off" }, indented(sale));
  const element = h("div", { class: "stack" },
    sale.dte?.receptor && customerShortcuts(sale, text),
    card("Contenido", h("div", { class: "stack" }, introduction, field("JSON del documento", text))));
  return { element, read: () => text.value, write: (json) => (text.value = json) };
}
