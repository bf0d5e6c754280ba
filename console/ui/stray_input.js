// A page can change between the two clicks of a double click, and a barcode reader types into whatever has the focus.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
// A reader's Enter follows its last character sooner than a person can reach a button.
const READER_MS = 150;
const ACTING = "a, button, summary, label, input[type=checkbox], input[type=radio], input[type=file]";

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {KeyboardEvent} event */
export const isCharacter = (event) => /^\S$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;

function guardClicks() {
  /** @type {{click: MouseEvent, acted: Element | null} | undefined} */
  let first;
  let isTouch = false;

  /** @param {MouseEvent} click Some phones count every tap as the first. */
  const isSecondTap = (click) => isTouch && first !== undefined &&
    click.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(click.clientX - first.click.clientX, click.clientY - first.click.clientY) < DOUBLE_TAP_PX;

  addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"), true);
  addEventListener("click", (click) => {
    if (click.detail === 0 || !(click.target instanceof Element)) return;
    const acted = click.target.closest("label") ?? click.target.closest(ACTING);
    if (click.detail === 1 && !isSecondTap(click)) first = { click, acted };
    else if (acted && !(acted === first?.acted && acted.matches("label, summary, input"))) drop(click);
  }, true);
}

function guardEnter() {
  let typedAt = -Infinity;
  addEventListener("keydown", (event) => {
    if (isCharacter(event)) typedAt = event.timeStamp;
    if (event.key !== "Enter" || !(event.target instanceof Element) || event.target.matches("textarea")) return;
    if (event.repeat || (event.target.matches("a, button") && event.timeStamp - typedAt < READER_MS)) drop(event);
  }, true);
}

export function guardAgainstStrayInput() {
  guardClicks();
  guardEnter();
}
