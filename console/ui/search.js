// A list with filters. They and the page are in the address, so that Back and bookmarks work.
import { reasonsOf } from "../api/client.js";
import { fill, h } from "./dom.js";
import { pathOf, replaceAddress } from "./navigation.js";
import { actions, hint, linkButton, notice } from "./widgets.js";

const TYPING_MS = 300;

/**
 * @param {string} path It may have a query of its own, which stays.
 * @param {URLSearchParams} query
 * @param {string[]} cursors The last id of each earlier page.
 */
function addressOf(path, query, cursors) {
  const kept = [...query].filter(([name, value]) => name !== "after" && value);
  const address = new URL(path.slice(1), location.href);
  for (const [name, value] of kept) address.searchParams.set(name, value);
  for (const id of cursors) address.searchParams.append("after", id);
  return `#${address.pathname}${address.search}`;
}

/**
 * @param {string} path
 * @param {URLSearchParams} query
 * @param {List<{id: string}>} page
 * @param {[string, string]} [labels] Of the earlier page and the next.
 */
export function pageLinks(path, query, { data, has_more: hasMore }, labels = ["Más recientes", "Más antiguos"]) {
  const cursors = query.getAll("after");
  return actions(
    cursors.length > 0 && linkButton(`← ${labels[0]}`, addressOf(path, query, cursors.slice(0, -1))),
    (hasMore || cursors.length > 0) && hint(`Página ${cursors.length + 1}`),
    hasMore && linkButton(`${labels[1]} →`, addressOf(path, query, [...cursors, data[data.length - 1].id])));
}

/** @param {URLSearchParams} query */
export const cursorOf = (query) => query.getAll("after").pop() ?? "";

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
  const ownPaths = [location.hash, path].map(pathOf);
  let typing = 0;
  async function search() {
    // A link may have been followed meanwhile, and its page may still be loading.
    if (!found.isConnected || !ownPaths.includes(pathOf(location.hash))) return;
    const thisSearch = typing;
    const chosen = new URLSearchParams(controls.map((control) => [control.name, control.value.trim()]));
    replaceAddress(addressOf(path, chosen, []));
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
