// A list with filters. They and the page are in the address, so that Back and bookmarks work.
import { reasonsOf } from "../api/client.js";
import { fill, h } from "./dom.js";
import { actions, hint, linkButton, notice } from "./widgets.js";

const TYPING_MS = 300;

/**
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {string[]} cursors The last id of each earlier page.
 */
function addressOf(path, query, cursors) {
  const kept = [...query].filter(([name, value]) => name !== "after" && value);
  return `${path}?${new URLSearchParams([...kept, ...cursors.map((id) => ["after", id])])}`;
}

/**
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {List<{id: string}>} page
 */
export function pageLinks(path, query, { data, has_more: hasMore }) {
  const cursors = query.getAll("after");
  return actions(
    cursors.length > 0 && linkButton("← Más recientes", addressOf(path, query, cursors.slice(0, -1))),
    (hasMore || cursors.length > 0) && hint(`Página ${cursors.length + 1}`),
    hasMore && linkButton("Más antiguos →", addressOf(path, query, [...cursors, data[data.length - 1].id])));
}

/** @param {unknown} error */
export const searchFailure = (error) => notice("danger", "No se pudo buscar", reasonsOf(error));

/**
 * Sets the controls as the query says, and gives an element whose results follow them.
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {import("./fields.js").Control[]} controls
 * @param {(query: URLSearchParams) => Promise<HTMLElement>} results
 */
export async function searchResults(path, query, controls, results) {
  for (const control of controls) control.value = query.get(control.name) ?? "";
  const found = h("div", {}, await results(query));
  let typing = 0;
  async function search() {
    if (!found.isConnected) return;
    const thisSearch = typing;
    const chosen = new URLSearchParams(controls.map((control) => [control.name, control.value.trim()]));
    history.replaceState(null, "", addressOf(path, chosen, []));
    const list = await results(chosen);
    if (thisSearch === typing) fill(found, list);
  }
  for (const control of controls) {
    control.addEventListener(control.type === "search" ? "input" : "change", () => {
      clearTimeout(typing);
      typing = setTimeout(search, TYPING_MS);
    });
  }
  return found;
}
