// Downloads for a receipt printer. The width of the roll is the device's, and is remembered.
import { download } from "../api/download.js";
import { field, select } from "../ui/fields.js";
import { button } from "../ui/widgets.js";

const WIDTH = "sudte.roll";

export const rollWidth = () => (localStorage.getItem(WIDTH) === "58" ? "58" : "80");

export function rollField() {
  const control = select("width", [["80", "80 mm"], ["58", "58 mm"]], rollWidth());
  control.addEventListener("change", () => localStorage.setItem(WIDTH, control.value));
  return field("Ancho del rollo", control);
}

/**
 * @param {string} label
 * @param {string} path
 * @param {Record<string, string>} query
 */
export function rollButton(label, path, query) {
  return button(label, () => download(`${path}?${new URLSearchParams({ ...query, width: rollWidth() })}`));
}
