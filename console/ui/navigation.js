// Where the person was on each page, so that going back finds the list as it was left.

const MOST_REMEMBERED = 100;

/** @type {Map<string, number>} How far each address was scrolled. The one left last is last. */
const scrolled = new Map();
let previous = "";

// The browser would scroll before the page is drawn.
history.scrollRestoration = "manual";

/** @param {string} address "#/documentos?q=ana" gives "/documentos". */
export const pathOf = (address) => address.slice(1).split("?")[0] || "/";

/** @param {string} address */
export function leave(address) {
  previous = address;
  scrolled.delete(address);
  scrolled.set(address, scrollY);
  if (scrolled.size > MOST_REMEMBERED) scrolled.delete([...scrolled.keys()][0]);
}

/** Call it once the page is drawn. A screen reader starts at what has the focus. */
export function arrive() {
  const isReturn = history.state?.wasShown || pathOf(previous).startsWith(`${pathOf(location.hash)}/`);
  history.replaceState({ ...history.state, wasShown: true }, "");
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const followed = isReturn && [...main.querySelectorAll("a")].find((link) => link.hash === previous);
  /** @type {HTMLElement | null} */
  const firstField = main.querySelector("[autofocus]");
  if (!main.contains(document.activeElement)) (firstField || followed || main).focus({ preventScroll: true });
  scrollTo(0, (isReturn && scrolled.get(location.hash)) || 0);
}

/** Another key must not be led to this one's searches. */
export const forgetPlaces = () => scrolled.clear();

/**
 * A list's address, with the filters and the page that it was left with.
 * @param {string} path
 */
export const lastAddressOf = (path) => [...scrolled.keys()].filter((each) => pathOf(each) === path).pop() ?? `#${path}`;

/** @param {string} address Takes the place of the present one. Nothing is drawn. */
export const replaceAddress = (address) => history.replaceState(history.state, "", address);

/** Loads and draws the present page again. */
export function revisit() {
  dispatchEvent(new HashChangeEvent("hashchange", { oldURL: location.href }));
}
