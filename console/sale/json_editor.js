// A sale as JSON. The text is sent as it was typed, so the gateway's faults name its lines and members.
import { indented, parseExact, setAt, valueAt } from "../text/json.js";
import { h } from "../ui/dom.js";
import { controlsOf, field, fieldGroup, input } from "../ui/fields.js";
import { card } from "../ui/widgets.js";

/** @typedef {{pointer: string, label: string}} Shortcut */

/**
 * Fields for the customer of a `dte`, which edit the text and follow it.
 * @param {Shortcut[]} shortcuts
 * @param {HTMLTextAreaElement} text
 */
function customerShortcuts(shortcuts, text) {
  const group = fieldGroup(...shortcuts.map(({ pointer, label }) => field(label, input(pointer), "wide")));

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
 * @param {string} json
 * @param {string} [reference] The external_id, unless the text has that member, or replaces a document.
 */
function withReference(json, reference) {
  if (!reference || /"(external_id|replaces)"\s*:/.test(json)) return json;
  return json.replace(/^\s*{(?=\s*")/, (opening) => `${opening}"external_id": "${reference}",`);
}

/**
 * @param {string} json
 * @param {HTMLElement} introduction
 * @param {Shortcut[]} [customerFields]
 * @returns {Editor & {write: (json: string) => void}}
 */
export function jsonEditor(json, introduction, customerFields = []) {
  const text = h("textarea", { class: "json", rows: "22", spellcheck: "false", autocapitalize: "off" });
  text.value = json;
  const element = h("div", { class: "stack" },
    customerFields.length > 0 && customerShortcuts(customerFields, text),
    card("Contenido", h("div", { class: "stack" }, introduction, field("JSON del documento", text))));
  return {
    element,
    read: (reference) => withReference(text.value, reference),
    typed: () => ({ json: text.value }),
    write: (other) => (text.value = other),
  };
}
