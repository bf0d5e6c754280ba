// A short form over the page.
import { h } from "./dom.js";
import { readFields } from "./fields.js";
import { postForm } from "./form.js";
import { button } from "./widgets.js";

/**
 * @param {object} parts
 * @param {string} parts.title
 * @param {import("./dom.js").Child[]} parts.content
 * @param {string} parts.label Of the submit button.
 * @param {string} [parts.style] Of the submit button.
 * @param {(values: Tree, accepted: Fault[]) => Promise<void>} parts.submit
 */
export function openDialog({ title, content, label, style, submit }) {
  const dialog = h("dialog", { "aria-label": title }, h("h2", {}, title));
  const fields = h("div", { class: "stack" }, ...content);
  const cancel = button("Cancelar", () => dialog.close());
  /** @param {Fault[]} accepted */
  const send = (accepted) => submit(readFields(fields), accepted).then(() => dialog.close());
  dialog.append(postForm({ fields, label, style, cancel, submit: send }));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
