// Form controls. Each is named by the JSON pointer of the member that it fills, which is also how the API names a
// fault: so a form needs no mapping in either direction.
import { setAt, valueAt } from "../text/json.js";
import { fill, h } from "./dom.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */
/** @typedef {Record<string, string | boolean>} Attributes */

/** Parts a catalog's code from its name, in a control that shows both. */
export const CODE_SEPARATOR = " · ";

/**
 * @param {string} label
 * @param {Control} control
 * @param {string} [width] "wide", "full" or "narrow"
 */
export function field(label, control, width = "") {
  return h("div", { class: `field ${width}` }, h("label", {}, h("span", {}, label), control));
}

/**
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export const input = (name, attributes = {}) => h("input", { name, autocomplete: "off", ...attributes });

/**
 * Plain text, since type="number" would read it as a float, and "5,65" by the device's language.
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export const decimalInput = (name, attributes = {}) => input(name, { inputmode: "decimal", ...attributes });

/**
 * @param {HTMLSelectElement} control
 * @param {[string, string][]} options The value and the label of each.
 */
export function setOptions(control, options) {
  fill(control, ...options.map(([value, label]) => h("option", { value }, label)));
}

/**
 * @param {string} name
 * @param {[string, string][]} options
 * @param {string} [chosen]
 */
export function select(name, options, chosen) {
  const control = h("select", { name });
  setOptions(control, options);
  if (chosen) control.value = chosen;
  return control;
}

/**
 * @param {string} label
 * @param {string} name
 */
export function checkbox(label, name) {
  return h("div", { class: "field check" }, h("label", {}, input(name, { type: "checkbox" }), label));
}

/** @param {import("./dom.js").Child[]} fields */
export const fieldGroup = (...fields) => h("fieldset", { class: "fields" }, ...fields);

/**
 * A group that is not shown is not sent.
 * @param {HTMLFieldSetElement} group
 * @param {boolean} applies
 */
export function showGroup(group, applies) {
  group.hidden = group.disabled = !applies;
}

/**
 * @param {Element} root
 * @returns {Control[]}
 */
export const controlsOf = (root) => /** @type {Control[]} */ ([...root.querySelectorAll("[name^='/']")]);

/** @param {Control} control */
function valueOf(control) {
  if (control instanceof HTMLInputElement && control.type === "checkbox") return control.checked;
  const text = control.value.trim();
  return control.hasAttribute("data-coded") ? text.split(CODE_SEPARATOR)[0] : text;
}

/** @param {Element} root */
export function readFields(root) {
  /** @type {Tree} */
  const tree = {};
  for (const control of controlsOf(root)) {
    const value = valueOf(control);
    // A required member is sent even when blank, so that the fault names it and not the object around it.
    if (!control.matches(":disabled") && (value || control.required)) setAt(tree, control.name, value);
  }
  return tree;
}

/**
 * @param {Element} root
 * @param {Tree} tree
 */
export function writeFields(root, tree) {
  for (const control of controlsOf(root)) {
    const value = valueAt(tree, control.name);
    if (value === undefined) continue;
    if (control instanceof HTMLInputElement && control.type === "checkbox") control.checked = value;
    else control.value = value ?? "";
    // Later controls may depend on this one, as districts do on the department.
    control.dispatchEvent(new Event("change"));
  }
}
