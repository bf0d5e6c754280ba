// Form controls. Each is named by the JSON pointer of the member that it fills, which is also how the API names a
// fault: so a form needs no mapping in either direction.
import { setAt, valueAt } from "../text/json.js";
import { typedNumber } from "../text/money.js";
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
 * @param {Attributes} [attributes] With "data-stated" it is sent when off too. With "data-json" it sends that value.
 */
export function checkbox(label, name, attributes = {}) {
  return h("div", { class: "field check" }, h("label", {}, input(name, { type: "checkbox", ...attributes }), label));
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

/**
 * @param {Element} root
 * @param {string} name
 */
export const controlAt = (root, name) => controlsOf(root).find((control) => control.name === name);

/** @param {Element} root Whether nothing was written in it. */
export function isBlank(root) {
  const texts = /** @type {HTMLInputElement[]} */ ([...root.querySelectorAll("input:not([type=checkbox]), textarea")]);
  return texts.every((control) => control.value.trim() === control.defaultValue);
}

/** @param {Element} element Tells its form of a change that the person did not type. */
export const announceChange = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

/** @param {Control} control One that shows the name of what was picked has its id in `data-picked`. */
function typedIn(control) {
  if (!(control instanceof HTMLInputElement && control.type === "checkbox")) {
    return control.dataset.picked ?? control.value;
  }
  return control.checked && (control.dataset.json ? JSON.parse(control.dataset.json) : true);
}

/** @param {Control} control */
function valueOf(control) {
  const typed = typedIn(control);
  if (typeof typed !== "string") return typed;
  const text = typed.trim();
  if (control.inputMode === "decimal") return typedNumber(text);
  return control.hasAttribute("data-coded") ? text.split(CODE_SEPARATOR)[0] : text;
}

/** @param {Element} root */
export function readFields(root) {
  /** @type {Tree} */
  const tree = {};
  for (const control of controlsOf(root)) {
    const value = valueOf(control);
    // A required member is sent even when blank, so that the fault names it and not the object around it.
    const isSent = value || control.required || control.hasAttribute("data-stated");
    if (isSent && !control.matches(":disabled")) setAt(tree, control.name, value);
  }
  return tree;
}

/** @param {Element} root Every control as it stands, for writeFields() to put back. */
export function typedFields(root) {
  /** @type {Tree} */
  const tree = {};
  for (const control of controlsOf(root)) setAt(tree, control.name, typedIn(control));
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
