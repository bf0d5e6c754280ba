// What the gateway says of a sheet's rows and columns.
import { grouped } from "../text/money.js";
import { h } from "../ui/dom.js";
import { notice } from "../ui/widgets.js";

const MOST_SHOWN_OPEN = 8;

/**
 * @param {number} count
 * @param {string} one
 * @param {string} [many]
 */
export const counted = (count, one, many = `${one}s`) => `${grouped(String(count))} ${count === 1 ? one : many}`;

/** @param {Fault[]} remarks */
export function remarkList(remarks) {
  return h("ul", { class: "remarks" }, ...remarks.map(({ detail }) => {
    const [, place, text] = /^(Fila [^:]+): ([^]*)/.exec(detail) ?? ["", "", detail];
    return h("li", {}, place && h("b", {}, place), h("span", {}, text));
  }));
}

/** @param {Fault[]} warnings */
export function warningsNotice(warnings) {
  const isLong = warnings.length > MOST_SHOWN_OPEN;
  const list = remarkList(warnings);
  return warnings.length > 0 && notice("warning", `${counted(warnings.length, "aviso")} para revisar`,
    [isLong ? h("details", {}, h("summary", {}, "Ver los avisos"), list) : list]);
}
