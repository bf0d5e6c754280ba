// One sale after another on one page: when a sale has its document, the next one's form takes its place.
import { messageOf } from "../api/client.js";
import { preferences, stored } from "../api/storage.js";
import { fill, h } from "../ui/dom.js";
import { revisit } from "../ui/navigation.js";
import { button, notice } from "../ui/widgets.js";
import { listenToKeys, shortcutsHint } from "./keyboard.js";
import { lastSalePanel } from "./last_sale.js";
import { openSaleNotices } from "./open_notices.js";
import { scanBox } from "./scanning.js";
import { notifyOpenSales, SaleStore } from "./store.js";
import { saleForm } from "./submission.js";

/** @type {Operation} */
export const NEW_SALE = { name: "sale", path: "documents" };

/**
 * @param {object} parts
 * @param {Account} parts.account
 * @param {string} parts.slot
 * @param {string} parts.label Of the submit button.
 * @param {(values: Tree) => Promise<Editor>} parts.editorOf
 * @param {boolean} [parts.sells] Whether it takes products and cash.
 */
export async function counter({ account, slot, label, editorOf, sells }) {
  const store = new SaleStore();
  const habits = preferences();
  /** @type {Stored<import("./last_sale.js").LastSale>} It is still there after a reload. */
  const finished = stored(sessionStorage, "last");
  const last = h("div", { class: "stack", "aria-live": "polite" });
  const place = h("div", { class: "stack" });
  /** @type {Editor | undefined} */
  let editor;
  const box = sells ? scanBox(() => (editor?.element.hasAttribute("inert") ? undefined : editor)) : undefined;

  function focusStart() {
    if (box?.control.autofocus) box.control.focus({ preventScroll: true });
    else page.closest("main")?.focus({ preventScroll: true });
  }

  /** Once another sale is on its way, that seal must not pass for its own, nor F8 print that ticket. */
  function hideLast() {
    finished.remove(slot);
    fill(last);
  }

  async function showLast() {
    const sale = finished.get(slot);
    const panel = sale && await lastSalePanel(sale, account, () => {
      hideLast();
      focusStart();
    });
    if (finished.get(slot)?.doc.id === sale?.doc.id) fill(last, panel);
  }

  async function openForm() {
    const sale = store.open(slot, NEW_SALE);
    const opened = await editorOf({ ...habits.get("place"), ...sale.values });
    const steps = { ready: box?.ready, onSending: hideLast, onIssued, onLeft };
    fill(place, saleForm({ store, sale, editor: opened, label, takesCash: sells, ...steps }));
    editor = opened;
    box?.startNextSale();
  }

  async function onLeft() {
    await openForm().catch((error) => fill(place,
      notice("danger", "No se pudo abrir la siguiente venta", [messageOf(error)], button("Reintentar", revisit))));
    notifyOpenSales();
    focusStart();
    scrollTo(0, 0);
  }

  /**
   * @param {TaxDocument} doc
   * @param {string} [change]
   */
  function onIssued(doc, change) {
    if (sells) habits.set("place", { establishment: doc.establishment, point_of_sale: doc.point_of_sale });
    finished.set(slot, { doc, change });
    showLast();
    onLeft();
  }

  if (box) place.addEventListener("submit", box.addLeftover, true);
  await Promise.all([showLast(), openForm()]);
  box?.element.append(shortcutsHint());
  const page = h("div", { class: "stack" },
    openSaleNotices((sale) => Boolean(sale.attempt) || sale.operation.name === "sale"), last, box?.element, place);
  listenToKeys(page, box);
  return page;
}
