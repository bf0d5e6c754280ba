// A page of received documents, from which several can be chosen and changed at once.
import { dollars } from "../text/money.js";
import { documentCount, documentName } from "../text/names.js";
import { dateText, monthText } from "../text/time.js";
import { h } from "../ui/dom.js";
import { actions, button, hint, table } from "../ui/widgets.js";
import { openChanges } from "./changes.js";
import { receivedBadge } from "./status.js";

/**
 * @param {Received} doc
 * @param {HTMLInputElement | false} box
 */
function cellsOf(doc, box) {
  return [
    box,
    h("div", {}, h("a", { href: `#/recibidos/${doc.id}` }, doc.supplier.name || doc.supplier.nit),
      hint(documentName(doc)),
      ...doc.warnings.map(({ detail }) => h("p", { class: "caution" }, detail))),
    dateText(doc.issued_on),
    monthText(doc.period),
    doc.classes.join("·"),
    receivedBadge(doc),
    dollars(doc.vat),
    dollars(doc.total),
  ];
}

/**
 * @param {object} parts
 * @param {Received[]} parts.documents
 * @param {boolean} parts.mayChange
 * @param {(() => Promise<Received[]>) | false} parts.loadAll If there are other pages.
 * @param {() => Promise<void>} parts.refresh
 */
export function receivedList({ documents, mayChange, loadAll, refresh }) {
  const boxes = documents.map((doc) => h("input", { type: "checkbox", "aria-label": `Elegir ${documentName(doc)}` }));
  const all = h("input", { type: "checkbox" });
  const chosen = () => documents.filter((_, at) => boxes[at].checked);
  const change = button("", () => openChanges(chosen(), refresh), "primary");
  const changeAll = loadAll &&
    button("Cambiar los de todas las páginas", async () => openChanges(await loadAll(), refresh));

  function follow() {
    const count = chosen().length;
    all.checked = count === documents.length;
    change.hidden = count === 0;
    change.textContent = `Cambiar ${documentCount(count)}`;
    if (changeAll) changeAll.hidden = !all.checked;
  }

  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
  });
  const list = h("section", { class: "card" },
    mayChange && h("div", { class: "chooser" },
      actions(h("label", { class: "check" }, all, "Elegir todos"), change, changeAll)),
    table([[mayChange ? "Elegir" : "", "choice check"], ["Proveedor y documento", "supplier"], ["Fecha", "date"],
      ["Período", "period"], ["Clases", "classes"], ["Estado", "status"], ["IVA", "number vat"],
      ["Total", "number total"]],
    documents.map((doc, at) => cellsOf(doc, mayChange && boxes[at])), "received"));
  list.addEventListener("change", follow);
  follow();
  return list;
}
