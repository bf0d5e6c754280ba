// From a form of settings to the members of its request.
import { Problem } from "../api/client.js";
import { setAt } from "../text/json.js";
import { controlsOf, input, readFields } from "../ui/fields.js";

const LARGEST_FILE_BYTES = 512 * 1024;

/**
 * The file goes as text, or in base64 if the member's name says so.
 * @param {string} name
 * @param {string} accept
 */
export const fileInput = (name, accept) => input(name, { type: "file", accept });

/** @param {string} name The browser must not fill it with the console's own key. */
export const passwordInput = (name) => input(name, { type: "password", autocomplete: "new-password" });

/**
 * @param {string} pointer
 * @param {string} detail
 */
export const faultAt = (pointer, detail) => new Problem({ detail, errors: [{ pointer, detail }] });

/**
 * @param {File} file
 * @param {string} pointer
 */
async function contentOf(file, pointer) {
  if (file.size === 0) throw faultAt(pointer, "Ese archivo está vacío.");
  if (file.size > LARGEST_FILE_BYTES) throw faultAt(pointer, "Ese archivo pasa de 512 KB. Elija otro.");
  if (!pointer.endsWith("_base64")) return file.text();
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * As readFields(), but a box that is not ticked is false, a password keeps its spaces, and a file gives its content.
 * @param {Element} root
 */
export async function readSettings(root) {
  const values = readFields(root);
  for (const control of controlsOf(root)) {
    if (!(control instanceof HTMLInputElement) || control.matches(":disabled")) continue;
    const { name, type, value, files } = control;
    if (type === "checkbox") setAt(values, name, control.checked);
    if (type === "password" && value) setAt(values, name, value);
    if (files?.length) setAt(values, name, await contentOf(files[0], name));
    if (control.hasAttribute("data-list")) setAt(values, name, value.split(/[\s,;]+/).filter(Boolean));
  }
  return values;
}
