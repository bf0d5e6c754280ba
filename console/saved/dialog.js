// The form that adds or changes a saved customer or product.
import { Problem } from "../api/client.js";
import { post } from "../api/posts.js";
import { openDialog } from "../ui/dialog.js";
import { controlsOf } from "../ui/fields.js";

/**
 * @typedef {object} SavedForm
 * @property {HTMLElement} fields
 * @property {string} prefix Of its controls' names, before the member's pointer.
 * @property {(values: Tree) => Tree} members
 */

/**
 * @param {string} title
 * @param {string} path
 * @param {SavedForm} form
 * @param {(saved: Tree) => void} then
 */
export function openSavedDialog(title, path, { fields, prefix, members }, then) {
  // A field that was emptied is sent, which clears its member.
  for (const control of controlsOf(fields)) control.setAttribute("data-stated", "");
  /** @param {Tree} values */
  const submit = (values) => post(path, members(values)).then(then, (error) => {
    for (const fault of error instanceof Problem ? error.faults : []) fault.pointer = prefix + fault.pointer;
    throw error;
  });
  openDialog({ title, content: [fields], label: "Guardar", submit });
}
