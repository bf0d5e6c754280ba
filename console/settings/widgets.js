// The pieces that the sections of settings share.
import { ENVIRONMENTS } from "../text/names.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { postForm } from "../ui/form.js";
import { revisit } from "../ui/navigation.js";
import { actions, hint, toast } from "../ui/widgets.js";
import { readSettings } from "./reading.js";

/** @typedef {import("../ui/dom.js").Child} Child */

/**
 * A card with a sentence on what it is for, and its main button beside the title.
 * @param {{title: string, purpose?: string, action?: Child}} head
 * @param {Child[]} children
 */
export function panel({ title, purpose, action }, ...children) {
  return h("section", { class: "card stack panel" },
    h("div", {}, h("div", {}, h("h2", {}, title), purpose && hint(purpose)), action), ...children);
}

/**
 * @param {Child[]} title
 * @param {Child[]} details
 * @param {Child[]} buttons
 */
export function row(title, details, ...buttons) {
  const lines = details.map((detail) => detail && hint(detail));
  return h("li", {}, h("div", {}, h("div", { class: "actions" }, ...title), ...lines), actions(...buttons));
}

/**
 * @param {HTMLElement[]} list
 * @param {string} nothing What to say if there are none.
 */
export const rows = (list, nothing) => (list.length > 0 ? h("ul", { class: "rows" }, ...list) : h("p", {}, nothing));

/** @param {string} text */
export const strong = (text) => h("strong", {}, text);

/** @param {string} text Said once the page shows the change. */
export function done(text) {
  toast(text);
  revisit();
}

/**
 * @param {Child[]} content
 * @param {(values: Tree) => Promise<void>} save
 * @param {string} [label]
 */
export function settingsForm(content, save, label = "Guardar") {
  const fields = h("div", { class: "stack" }, ...content);
  return postForm({ fields, label, submit: () => readSettings(fields).then(save) });
}

/**
 * @param {{title: string, label: string, content: Child[], save: (values: Tree) => Promise<void>}} parts
 */
export function settingsDialog({ title, label, content, save }) {
  const fields = h("div", { class: "stack" }, ...content);
  openDialog({ title, label, content: [fields], submit: () => readSettings(fields).then(save) });
}

/**
 * @param {{title: string, consequence: string, label: string, submit: () => Promise<void>}} parts
 */
export function confirmation({ title, consequence, label, submit }) {
  openDialog({ title, content: [h("p", {}, consequence)], label, style: "primary destructive", submit });
}

/**
 * @param {import("./managed.js").Managed} managed
 * @returns {[string, string][]}
 */
export const environmentOptions = ({ environments }) => environments.map(({ name }) => [name, ENVIRONMENTS[name][0]]);

/**
 * Only an operator says which: an owner's key has one.
 * @param {import("./managed.js").Managed} managed
 */
export function environmentField(managed) {
  const control = select("/environment", environmentOptions(managed));
  // Production, once there is one, is what the issuer works in.
  control.selectedIndex = control.length - 1;
  return !managed.account && field("Ambiente", control);
}

/**
 * @param {string} legend
 * @param {[string, string][]} options
 * @param {(value: string) => boolean} isTicked
 */
export function choices(legend, options, isTicked) {
  const boxes = options.map(([value]) => h("input", { type: "checkbox", value, checked: isTicked(value) }));
  const element = h("fieldset", { class: "choices" }, h("legend", {}, legend),
    ...options.map(([, label], at) => h("label", { class: "check" }, boxes[at], label)));
  return { element, read: () => boxes.filter((box) => box.checked).map((box) => box.value) };
}
