// The page at /docs.
import { h } from "../ui/dom.js";
import { description, operations } from "./description.js";
import { operationView } from "./operation.js";
import { LANGUAGES } from "./samples.js";
import { prose } from "./widgets.js";

/** @type {(selector: string) => any} */
const find = (selector) => document.querySelector(selector);

/** @type {import("./description.js").Described[]} */
const tags = description.tags;
/** @param {{ path: string }} operation The API's own paths come before the pages and the events. */
const rank = ({ path }) => (path.startsWith("/v1") ? "a" : "b") + path;
const ordered = [...operations].sort((a, b) => rank(a).localeCompare(rank(b), "en"));
const sections = tags.map(({ name, description: text }) => {
  const own = ordered.filter((operation) => operation.tags.includes(name));
  const rows = own.map((operation) => ({
    view: operationView(operation),
    words: `${name} ${operation.verb} ${operation.path} ${operation.summary} ${operation["x-client"]}`.toLowerCase(),
  }));
  const view = h("section", { id: name }, h("h2", {}, name), prose(text), ...rows.map((row) => row.view));
  return { rows, view, link: h("a", { href: `#${name}` }, name) };
});

function filter() {
  const wanted = /** @type {string[]} */ (find("input").value.toLowerCase().split(/\s+/).filter(Boolean));
  for (const { rows, view, link } of sections) {
    for (const row of rows) row.view.hidden = !wanted.every((word) => row.words.includes(word));
    view.hidden = link.hidden = rows.every((row) => row.view.hidden);
  }
  find("#start").hidden = wanted.length > 0;
  find("[role=status]").textContent = sections.every(({ view }) => view.hidden) ? "No operation matches." : "";
}

function showLanguage() {
  document.body.dataset.language = find("select").value;
}

function followLink() {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}

find("main").append(...sections.map(({ view }) => view));
find("nav").append(...sections.map(({ link }) => link));
find("select").append(...LANGUAGES.map((language) => h("option", {}, language)));
find("select").addEventListener("change", showLanguage);
find("input").addEventListener("input", filter);
addEventListener("hashchange", followLink);
filter();
showLanguage();
followLink();
