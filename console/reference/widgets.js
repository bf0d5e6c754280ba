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
 * It scrolls sideways, so the keyboard must reach it.
 * @param {string} code
 * @param {Record<string, string>} [attributes]
 */
export const codeBlock = (code, attributes) => h("pre", { tabindex: "0", ...attributes }, code);

/**
 * Its content is made when it is first opened, as all the schemas unfolded would be a huge page.
 * @param {Child[]} summary
 * @param {() => Child[]} content
 */
export function folded(summary, content) {
  const details = h("details", {}, h("summary", {}, ...summary));
  details.addEventListener("toggle", () => details.append(h("div", {}, ...content())), { once: true });
  return details;
}
