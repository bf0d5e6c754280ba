// A field that finds one of the account's sealed documents. It also takes a pasted id or generation code.
import { get } from "../api/client.js";
import { dollars } from "../text/money.js";
import { documentName, dotted } from "../text/names.js";
import { instantText } from "../text/time.js";
import { announceChange, input } from "../ui/fields.js";
import { MOST_SUGGESTIONS, searchField } from "../ui/suggestions.js";

/** @param {TaxDocument} doc */
const nameOf = (doc) => dotted(documentName(doc), doc.customer_name, dollars(doc.total));

/**
 * @param {object} parts
 * @param {string} parts.label
 * @param {string} parts.pointer
 * @param {string[]} parts.types
 * @param {TaxDocument} [parts.picked]
 * @param {string} [parts.except] An id.
 * @param {(doc: TaxDocument) => void} [parts.onPick]
 */
export function documentPicker({ label, pointer, types, picked, except, onPick }) {
  const control = input(pointer, { placeholder: "Busque por cliente, número o total", required: true });

  /** @param {TaxDocument} doc */
  function show(doc) {
    control.value = nameOf(doc);
    control.dataset.picked = doc.id;
  }

  /** @param {string} q */
  async function search(q) {
    /** @type {List<TaxDocument>[]} */
    const pages = await Promise.all(types.map((type) =>
      get("documents", { q, type, status: "accepted", limit: MOST_SUGGESTIONS })));
    return pages.flatMap((page) => page.data).filter(({ id }) => id !== except)
      .sort((a, b) => b.issued_at.localeCompare(a.issued_at)).slice(0, Number(MOST_SUGGESTIONS));
  }

  if (picked) show(picked);
  control.addEventListener("input", () => delete control.dataset.picked);
  const element = searchField(label, control, {
    browses: true,
    search,
    describe: (doc) => [nameOf(doc), instantText(doc.issued_at)],
    pick(doc) {
      show(doc);
      announceChange(element);
      onPick?.(doc);
    },
  }, "full");
  return element;
}
