// The counter's keys. Enter never issues: a barcode reader ends each code with it, wherever the focus is.
import { h } from "../ui/dom.js";
import { announceChange } from "../ui/fields.js";
import { isCharacter } from "../ui/stray_input.js";
import { controlIn } from "./item_fields.js";

/** @typedef {ReturnType<import("./scanning.js").scanBox>} ScanBox */

// No person types a whole barcode this fast.
const READER_GAP_MS = 50;
const BARCODE = /^\d{8,}$/;
const SHORTCUTS = { F2: "producto", F4: "efectivo", F9: "emitir", F8: "imprimir" };
/** @type {Record<string, string>} Where Enter leads within a line. From any other field, to the next product. */
const NEXT_FIELD = { description: "quantity", quantity: "unit_price" };

export const shortcutsHint = () => h("p", { class: "hint shortcuts" },
  ...Object.entries(SHORTCUTS).map(([key, action]) => h("span", {}, h("kbd", {}, key), ` ${action}`)),
  h("span", {}, h("kbd", {}, "3*código"), " tres unidades"));

/**
 * @param {HTMLElement} page
 * @param {string} key
 */
function useShortcut(page, key) {
  if (key === "F9") return page.querySelector("form")?.requestSubmit();
  const target = page.querySelector(`[aria-keyshortcuts=${key}]`);
  if (target instanceof HTMLInputElement) target.select();
  return target instanceof HTMLButtonElement ? target.click() : /** @type {HTMLElement | null} */ (target)?.focus();
}

/**
 * @param {HTMLElement} page They work while it is on screen.
 * @param {ScanBox} [box]
 */
export function listenToKeys(page, box) {
  let burst = { text: "", before: "", at: 0 };

  /**
   * @param {HTMLInputElement} control
   * @param {ScanBox} scanner
   */
  function enterInField(control, scanner) {
    const row = control.closest(".items > li");
    if (BARCODE.test(burst.text) && (row || control.inputMode === "decimal")) {
      control.value = burst.before;
      announceChange(control);
      scanner.scan(burst.text);
      scanner.control.focus();
    } else if (row) {
      (controlIn(row, NEXT_FIELD[control.name.replace(/^.*\//, "")]) ?? scanner.control).focus();
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  function onKey(event) {
    if (!page.isConnected) return removeEventListener("keydown", onKey);
    if (document.querySelector("dialog[open]")) return undefined;
    const { target, timeStamp } = event;
    const key = event.key === "Enter" && (event.ctrlKey || event.metaKey) ? "F9" : event.key;
    if (key in SHORTCUTS) {
      event.preventDefault();
      return event.repeat ? undefined : useShortcut(page, key);
    }
    if (!box || !(target instanceof Element) || target === box.control || target.matches("textarea")) return undefined;
    if (!(target instanceof HTMLInputElement) || target.type === "checkbox") {
      // Letters still choose in a select.
      return isCharacter(event) && (!target.matches("select") || /\d/.test(key)) ? box.control.focus() : undefined;
    }
    if (timeStamp - burst.at > READER_GAP_MS) burst = { text: "", before: target.value, at: timeStamp };
    if (key === "Enter") enterInField(target, box);
    burst = isCharacter(event) ? { ...burst, text: burst.text + key, at: timeStamp } : { ...burst, text: "", at: 0 };
    return undefined;
  }

  addEventListener("keydown", onKey);
}
