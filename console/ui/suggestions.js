// A field that searches as one types. Enter takes a suggestion only once an arrow key has marked it.
import { fill, h } from "./dom.js";
import { field } from "./fields.js";

const TYPING_MS = 150;
export const MOST_SUGGESTIONS = "6";

let lists = 0;

/**
 * @template T
 * @typedef {object} Source
 * @property {(words: string) => Promise<T[]>} search
 * @property {(row: T) => [string, string?]} describe Its name, and more about it.
 * @property {(row: T) => void} pick
 * @property {boolean} [browses] Whether it has something to offer before anything is typed.
 */

/**
 * @template T
 * @param {string} label
 * @param {HTMLInputElement} control
 * @param {Source<T>} source
 * @param {string} [width]
 */
export function searchField(label, control, { search, describe, pick, browses }, width) {
  const list = h("div", { class: "suggestions", role: "listbox", id: `suggestions-${++lists}`, "aria-label": label });
  let marked = -1;
  let typing = 0;

  /** @param {number} at */
  function mark(at) {
    marked = at;
    for (const [index, option] of [...list.children].entries()) option.ariaSelected = String(index === at);
    if (at < 0) control.removeAttribute("aria-activedescendant");
    else control.setAttribute("aria-activedescendant", list.children[at].id);
  }

  /** @param {T[]} rows */
  function show(rows) {
    fill(list, ...rows.map((row, at) => {
      const [name, more] = describe(row);
      const option = h("button", { type: "button", role: "option", tabindex: "-1", id: `${list.id}-${at}` },
        name, more && h("small", {}, more));
      option.addEventListener("click", () => {
        close();
        pick(row);
      });
      return option;
    }));
    list.hidden = rows.length === 0;
    control.ariaExpanded = String(rows.length > 0);
    mark(-1);
  }

  function close() {
    clearTimeout(typing);
    typing = 0;
    show([]);
  }

  function schedule() {
    clearTimeout(typing);
    mark(-1);
    const thisSearch = typing = setTimeout(async () => {
      const words = control.dataset.picked ? "" : control.value.trim();
      // Without suggestions the field still takes what is typed.
      const rows = words || browses ? await search(words).catch(() => []) : [];
      if (thisSearch === typing && document.activeElement === control) show(rows);
    }, TYPING_MS);
  }

  control.addEventListener("keydown", (event) => {
    const count = list.children.length;
    if (event.key === "Enter" && marked < 0) close();
    if (count === 0 || !["ArrowDown", "ArrowUp", "Escape", marked >= 0 && "Enter"].includes(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.key === "Escape") close();
    else if (event.key === "Enter") /** @type {HTMLElement} */ (list.children[marked]).click();
    else mark(event.key === "ArrowDown" ? (marked + 1) % count : (Math.max(marked, 0) + count - 1) % count);
  });
  control.addEventListener("input", schedule);
  control.addEventListener("blur", () => {
    // In a dialog the list takes room, and closing it now would move the button that is being pressed.
    if (!document.querySelector("dialog :active")) close();
    else addEventListener("pointerup", () => setTimeout(close), { once: true });
  });
  if (browses) control.addEventListener("focus", schedule);
  // The field keeps the focus, and so the list stays for the click.
  list.addEventListener("mousedown", (event) => event.preventDefault());
  for (const [name, value] of [["role", "combobox"], ["aria-autocomplete", "list"], ["aria-controls", list.id]]) {
    control.setAttribute(name, value);
  }
  close();
  const element = field(label, control, `search ${width ?? ""}`);
  element.append(list);
  return element;
}
