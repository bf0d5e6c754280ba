// The small pieces that pages are made of.
import { messageOf } from "../api/client.js";
import { download } from "../api/download.js";
import { mhText, STATUSES } from "../text/names.js";
import { instantText, timeLeftText } from "../text/time.js";
import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("../text/names.js").Tone} Tone */

const TOAST_MS = 6000;

/**
 * @param {string} text
 * @param {Tone} [tone]
 */
export function toast(text, tone = "good") {
  const element = h("p", { class: `toast ${tone}`, role: "alert" }, text);
  document.querySelector(".toast")?.remove();
  document.body.append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/**
 * A button that is off while its work runs, and tells why the work failed.
 * @param {string} label
 * @param {() => unknown} work
 * @param {string} [style]
 */
export function button(label, work, style = "") {
  const element = h("button", { type: "button", class: `button ${style}` }, label);
  element.addEventListener("click", async (click) => {
    // Quick work is over before the second click of a double click.
    if (click.detail > 1) return;
    try {
      const running = work();
      element.disabled = running instanceof Promise;
      await running;
    } catch (error) {
      toast(messageOf(error), "danger");
    }
    element.disabled = false;
  });
  return element;
}

/**
 * @param {string} label
 * @param {string} path
 */
export const downloadButton = (label, path) => button(label, () => download(path));

/**
 * @param {string} label
 * @param {string} href
 * @param {string} [style]
 */
export const linkButton = (label, href, style = "") => h("a", { href, class: `button ${style}` }, label);

/** @param {string} id */
export const backToDocument = (id) => linkButton("Volver al documento", `#/documentos/${id}`);

/**
 * @param {string} label
 * @param {string} href
 */
export const outsideLink = (label, href) => h("a", { href, target: "_blank", rel: "noreferrer" }, label);

/** @param {Child[]} children */
export const actions = (...children) => h("div", { class: "actions" }, ...children);

/**
 * @param {Child} title
 * @param {Child[]} beside
 */
export const heading = (title, ...beside) => h("header", { class: "heading" }, h("h1", {}, title), ...beside);

/**
 * @param {string} title
 * @param {Child[]} children
 */
export const card = (title, ...children) => h("section", { class: "card" }, h("h2", {}, title), ...children);

/** @param {Child[]} children */
export const hint = (...children) => h("p", { class: "hint" }, ...children);

/** @param {[string, Tone]} label */
export const badge = ([text, tone]) => h("span", { class: `badge ${tone}` }, text);

/** @param {Status} status One that a later gateway adds is shown by its code. */
export const statusBadge = (status) => badge(STATUSES[status] ?? [status, "neutral"]);

/**
 * @param {Tone} tone
 * @param {string} title
 * @param {Child[]} lines
 * @param {Child[]} buttons
 */
export function notice(tone, title, lines = [], ...buttons) {
  const body = lines.map((line) => (typeof line === "string" && line ? h("p", {}, line) : line));
  return h("div", { class: `notice ${tone}` }, h("div", {}, h("strong", {}, title), ...body), actions(...buttons));
}

/** @param {MhMessage | null | undefined} mh */
export const mhLines = (mh) => (mh ? [mhText(mh), ...mh.observations] : []);

/**
 * @param {string} what
 * @param {string} instant
 */
export function deadline(what, instant) {
  const left = h("time", { class: "countdown", datetime: instant }, timeLeftText(instant));
  return h("p", {}, `${what} ${instantText(instant)} · `, left);
}

export function updateCountdowns() {
  for (const time of document.querySelectorAll("time.countdown")) {
    time.textContent = timeLeftText(time.getAttribute("datetime") ?? "");
  }
}

/** @param {[string, Child][]} rows Those with no value are left out. */
export function facts(rows) {
  const pairs = rows.map(([name, value]) => value && h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h("dl", { class: "facts" }, ...pairs);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {string} detail
 */
export function figure(label, value, detail) {
  return h("div", { class: "card figure" }, hint(label), h("strong", {}, value), hint(detail));
}

/**
 * @param {[string, string][]} columns The title and the class of each.
 * @param {Child[][]} rows
 * @param {string} [style]
 */
export function table(columns, rows, style = "") {
  const titles = columns.map(([title, kind]) => h("th", { class: kind, scope: "col" }, title));
  const body = rows.map((cells) => h("tr", {}, ...cells.map((cell, at) => h("td", { class: columns[at][1] }, cell))));
  return h("table", { class: style }, h("thead", {}, h("tr", {}, ...titles)), h("tbody", {}, ...body));
}
