// The list of saved customers or of saved products: search, add, change, archive, and load from a sheet.
import { get, reasonsOf, remove } from "../api/client.js";
import { may } from "../api/permissions.js";
import { post } from "../api/posts.js";
import { sheetChooser } from "../sheets/chooser.js";
import { counted, warningsNotice } from "../sheets/remarks.js";
import { dotted } from "../text/names.js";
import { h } from "../ui/dom.js";
import { field, input, select } from "../ui/fields.js";
import { live } from "../ui/live.js";
import { cursorOf, pageLinks, searchFailure, searchResults } from "../ui/search.js";
import { actions, button, heading, hint, notice, table, toast } from "../ui/widgets.js";
import { openSavedDialog } from "./dialog.js";

const REFRESH_MS = 60_000;

/**
 * @typedef {object} SavedKind
 * @property {string} path In the API.
 * @property {string} address
 * @property {string} title
 * @property {string} noun
 * @property {string} searchable What a search looks at.
 * @property {string} advice On its sheet.
 * @property {[string, string][]} columns
 * @property {(saved: Tree) => string} nameOf
 * @property {(saved: Tree) => import("../ui/dom.js").Child[]} cellsOf Those after its name.
 * @property {(saved?: Tree) => Promise<import("./dialog.js").SavedForm>} form
 */

/** @param {LoadReport} report */
const loadText = ({ created, updated, unchanged }) =>
  dotted(counted(created, "nuevo"), counted(updated, "con cambios", "con cambios"),
    counted(unchanged, "sin cambios", "sin cambios"));

/**
 * @param {SavedKind} kind
 * @param {(text: string) => void} done
 */
function loader(kind, done) {
  const element = sheetChooser({
    path: `${kind.path}/load`,
    template: `${kind.path}/template`,
    advice: `${kind.advice} Una celda vacía no cambia nada, y repetir la hoja no duplica a ninguno.`,
    show: (/** @type {LoadReport} */ report, sendButton) => [
      warningsNotice(report.warnings),
      report.created + report.updated === 0 ? notice("neutral", "No hay nada nuevo que guardar", [loadText(report)]) :
        notice("info", "Aún no se ha guardado nada", [loadText(report)], sendButton("Guardar los cambios", (loaded) => {
          element.hidden = true;
          done(`Se cargó la hoja: ${loadText(loaded)}.`);
        })),
    ],
  });
  element.hidden = true;
  return element;
}

/**
 * @param {SavedKind} kind
 * @param {import("../app/routes.js").Visit} visit
 */
export async function savedPage(kind, { account, query }) {
  const mayChange = may(account, `POST /v1/${kind.path}`);
  let refreshList = async () => {};

  /** @param {string} text */
  function done(text) {
    toast(text);
    refreshList();
  }

  /** @param {Tree} [saved] */
  async function edit(saved) {
    openSavedDialog(`${saved ? "Cambiar" : "Nuevo"} ${kind.noun}`, saved ? `${kind.path}/${saved.id}` : kind.path,
      await kind.form(saved), (now) => done(`Se guardó «${kind.nameOf(now)}».`));
  }

  /** @param {Tree} saved Archiving needs no confirmation, since it can be undone. */
  function buttonsOf(saved) {
    const [path, name] = [`${kind.path}/${saved.id}`, kind.nameOf(saved)];
    const archive = () => remove(path).then(() => done(`«${name}» pasó a Archivados.`));
    const bringBack = () => post(path, { archived_at: null })
      .then(() => done(`Se recuperó «${name}».`), (error) => toast(reasonsOf(error).join(" "), "danger"));
    const buttons = [button("Cambiar", () => edit(saved), "quiet"),
      saved.archived_at ? button("Recuperar", bringBack, "quiet") : button("Archivar", archive, "quiet")];
    for (const each of buttons) each.setAttribute("aria-label", `${each.textContent} ${name}`);
    return actions(...buttons);
  }

  /** @param {URLSearchParams} chosen */
  function results(chosen) {
    const filters = { q: chosen.get("q") ?? "", archived: chosen.get("archived") ?? "" };
    const isFiltered = filters.q || filters.archived;
    const nothing = isFiltered ? `Ningún ${kind.noun} coincide.` : `Aún no hay ${kind.noun}s guardados.`;
    /** @type {() => Promise<List<Tree & {id: string}>>} */
    const load = () => get(kind.path, { ...filters, limit: "50", starting_after: cursorOf(chosen) });
    return live(load, (page, refresh) => {
      refreshList = refresh;
      const rows = page.data.map((saved) =>
        [kind.nameOf(saved), ...kind.cellsOf(saved), ...(mayChange ? [buttonsOf(saved)] : [])]);
      /** @type {[string, string][]} */
      const columns = mayChange ? [...kind.columns, ["Acciones", "buttons"]] : kind.columns;
      return [
        h("section", { class: "card" }, rows.length > 0 ? table(columns, rows, "listing") : hint(nothing)),
        pageLinks(kind.address, chosen, page, ["Anteriores", "Siguientes"]),
      ];
    }, REFRESH_MS).catch(searchFailure);
  }

  const sheet = mayChange && loader(kind, done);
  const words = input("q", { type: "search", placeholder: kind.searchable });
  const archived = select("archived", [["", "En uso"], ["true", "Archivados"]]);
  return [
    heading(kind.title, sheet && actions(button("Cargar una hoja", () => (sheet.hidden = !sheet.hidden)),
      button(`Nuevo ${kind.noun}`, () => edit(), "primary"))),
    sheet,
    h("div", { class: "fields filters", role: "search" }, field("Buscar", words, "wide"), field("Mostrar", archived)),
    await searchResults(kind.address, query, [words, archived], results),
  ];
}
