import { h } from "../ui/dom.js";

/** @typedef {import("../ui/dom.js").Child} Child */

/**
 * Descriptions are Markdown, of which they use only backquotes.
 * @param {string} text
 */
export const phrase = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

/** @param {string} [text] */
export const prose = (text) => text && h("p", {}, ...phrase(text));

/**
 * Its content is made when it is first opened, as all the schemas unfolded would be a huge page.
 * @param {Child[]} summary
 * @param {() => Child[]} content
 */
export function folded(summary, content, open = false) {
  const details = h("details", { open }, h("summary", {}, ...summary));
  details.addEventListener("toggle", () => details.append(h("div", {}, ...content())), { once: true });
  return details;
}
