// Saved customers and products, as a sale's form finds them and saves them.
import { get, Problem } from "../api/client.js";
import { post } from "../api/posts.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { faultText } from "../ui/faults.js";
import { controlsOf } from "../ui/fields.js";
import { MOST_SUGGESTIONS } from "../ui/suggestions.js";
import { button, toast } from "../ui/widgets.js";
import { priceText } from "../text/money.js";
import { dotted } from "../text/names.js";

/** @typedef {"customers" | "products"} Kind */

/**
 * @param {Kind} kind
 * @param {(saved: Tree) => [string, string?]} describe
 * @param {(saved: Tree) => void} pick
 * @returns {import("../ui/suggestions.js").Source<Tree>}
 */
export function savedSearch(kind, describe, pick) {
  return { search: async (q) => (await get(kind, { q, limit: MOST_SUGGESTIONS })).data, describe, pick };
}

/**
 * @param {Tree} product
 * @returns {[string, string]}
 */
export const describeProduct = ({ description, code, unit_price: price }) =>
  [description, dotted(code, priceText(price))];

/** @param {Tree} product As the line of a sale. */
export function itemOf({ description, unit_price: price, code, tax_status: status, kind, unit, taxes, ...rest }) {
  const terms = String(rest.price_includes_vat ?? "");
  return { description, unit_price: price, price_includes_vat: terms, code, tax_status: status, kind, unit, taxes };
}

/** @param {string} text */
const bare = (text) => text.replace(/[\s-]/g, "").toUpperCase();

/**
 * The saved one that has the same number or, with no number, the same name.
 * @param {Kind} kind
 * @param {Tree} members
 * @param {string} identity
 */
async function findSame(kind, members, identity) {
  const member = members[identity] ? identity : ["name", "description"].find((name) => members[name]);
  if (!member) return undefined;
  /** @type {List<Tree>} */
  const { data } = await get(kind, { q: members[member] });
  return data.find((saved) => bare(saved[member] ?? "") === bare(members[member]));
}

/**
 * @param {Kind} kind
 * @param {string} label
 * @param {() => Tree} read
 * @param {string} identity The member that no two may share.
 * @param {() => HTMLElement} fields Where it was typed.
 */
export function saveButton(kind, label, read, identity, fields) {
  /** @param {string} path */
  const save = (path) => post(path, read()).then((saved) => toast(`Se guardó «${saved.name ?? saved.description}».`),
    (error) => {
      const [fault] = error instanceof Problem ? error.faults : [];
      const control = fault && controlsOf(fields()).find(({ name }) => name.endsWith(fault.pointer));
      throw control ? new Error(faultText(fields(), { ...fault, pointer: control.name })) : error;
    });

  return button(label, async () => {
    const same = await findSame(kind, read(), identity);
    if (!same) return save(kind);
    return openDialog({
      title: "Ya está guardado",
      content: [h("p", {}, `¿Desea actualizar «${same.name ?? same.description}» con los datos de esta venta?`)],
      label: "Actualizar",
      submit: () => save(`${kind}/${same.id}`),
    });
  }, "quiet");
}
