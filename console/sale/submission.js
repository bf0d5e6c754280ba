// The form of an open sale: it keeps what is typed, shows the money, and sends it under the sale's key.
import { isUndecided, newKey, preview, refusesCaller } from "../api/posts.js";
import { now } from "../text/time.js";
import { fill, h } from "../ui/dom.js";
import { Explained } from "../ui/faults.js";
import { isBlank } from "../ui/fields.js";
import { postForm } from "../ui/form.js";
import { stopForNew } from "../ui/warnings.js";
import { button, card } from "../ui/widgets.js";
import { cashBox } from "./cash.js";
import { AlreadyIssued, attemptSale, leavesOpen, lookUp } from "./sending.js";
import { liveTotals } from "./totals.js";
import { alreadyIssuedNotice, nounOf, sentBeforeNotice } from "./wording.js";

const LOOKUP_MS = 3000;

/**
 * @typedef {object} SaleFormParts
 * @property {import("./store.js").SaleStore} store
 * @property {OpenSale} sale
 * @property {Editor} editor
 * @property {string} label Of the submit button.
 * @property {(doc: TaxDocument, change?: string) => void} onIssued
 * @property {(body: string) => Promise<Preview>} [previewOf]
 * @property {(figures: Figures) => import("../ui/dom.js").Child} [explain] What the total means to the customer.
 * @property {boolean} [takesCash]
 * @property {() => Promise<void>} [ready] Ends when every scanned line is in the editor.
 * @property {() => void} [onSending] Not called for a blank form.
 * @property {() => void} [onLeft] Starts another sale. This one stays open, as a notice.
 */

/** @param {SaleFormParts} parts */
export function saleForm(parts) {
  const { store, sale, editor, label, previewOf = preview, explain, takesCash } = parts;
  const { ready, onSending, onIssued, onLeft } = parts;
  const cash = takesCash ? cashBox(editor, sale.values?.cash) : undefined;
  const meaning = h("div");
  const typed = () => ({ ...editor.typed(), cash: cash?.control.value });
  const isLocked = () => editor.element.hasAttribute("inert");
  const isEmpty = () => isBlank(editor.element) && !sale.attempt;
  let saved = JSON.stringify(typed());

  /** @param {Figures} [figures] */
  function describe(figures) {
    // A sale that was sent goes by what was sent.
    if (!sale.attempt) Object.assign(sale, { total: figures?.total, customer: figures?.customer?.name });
  }

  function keep() {
    if (!form.isConnected || isLocked() || JSON.stringify(typed()) === saved) return;
    sale.values = typed();
    saved = JSON.stringify(sale.values);
    if (!sale.attempt) sale.at = now();
    if (isEmpty()) store.forget(sale);
    else store.saveTyped(sale);
  }

  const totals = liveTotals(editor, previewOf, (figures) => {
    cash?.show(figures?.total);
    fill(meaning, figures && explain?.(figures));
    if (isLocked() || !form.isConnected) return;
    describe(figures);
    if (store.tab.get(sale.slot)?.key === sale.key) store.saveTyped(sale);
  });

  /**
   * @param {string} body
   * @param {Fault[]} accepted
   */
  async function check(body, accepted) {
    // Another tab may have spent the key. If this try then had no answer, that document would pass for this sale's.
    const spent = !sale.attempt && lookUp(sale).catch(() => undefined);
    // A preview that is refused stops nothing: the request itself gets the final word.
    const shown = await previewOf(body).catch((error) => {
      if (isUndecided(error) || refusesCaller(error)) throw error;
      return undefined;
    });
    const earlier = await spent;
    if (earlier) throw new AlreadyIssued(earlier);
    if (!shown) return;
    const objection = cash?.settle(shown.figures.total).objection;
    if (objection) throw new Error(objection);
    stopForNew(shown.warnings, accepted);
    Object.assign(sale, { total: shown.figures.total, customer: shown.figures.customer?.name });
  }

  /** @param {Fault[]} accepted */
  async function send(accepted) {
    const body = editor.read(sale.operation.target ? undefined : sale.key);
    // What was sent before may have its document already, so it is too late to ask.
    if (sale.attempt?.body !== body) await check(body, accepted);
    return attemptSale(store, sale, body);
  }

  function asAnother() {
    store.forget(sale);
    Object.assign(sale, { key: newKey(), attempt: undefined });
    form.requestSubmit();
  }

  /** @param {Fault[]} accepted */
  async function submit(accepted) {
    await ready?.();
    const lack = editor.lacks?.();
    if (lack) throw new Error(lack);
    if (!isEmpty()) onSending?.();
    // After a reload, the form must not offer this sale to the next customer.
    store.save(Object.assign(sale, { values: typed(), abandonedAt: undefined }));
    store.setAside(sale, form);
    try {
      const doc = await send(accepted);
      if (!form.isConnected) return store.settle(sale, doc);
      store.forget(sale);
      return onIssued(doc, cash?.settle(doc.total).change);
    } catch (error) {
      if (isEmpty()) store.forget(sale);
      else if (!leavesOpen(error) && form.isConnected) store.takeUp(sale);
      if (!(error instanceof AlreadyIssued)) throw error;
      throw new Explained(alreadyIssuedNotice(sale, error.document, asAnother, () => store.forget(sale)));
    }
  }

  /** @param {HTMLElement} shown While it is on screen, a document that turns up settles the sale. */
  async function watch(shown) {
    await new Promise((resolve) => setTimeout(resolve, LOOKUP_MS));
    const doc = shown.isConnected && sale.attempt && await lookUp(sale).catch(() => undefined);
    if (!shown.isConnected) return;
    if (doc) form.requestSubmit();
    else watch(shown);
  }

  /** @param {() => void} unlock */
  function whileUndecided(unlock) {
    const edit = button(`Editar la ${nounOf(sale)}`, () => {
      store.takeUp(sale);
      unlock();
    });
    watch(edit);
    return [edit];
  }

  const cancel = onLeft && button("Dejarla pendiente", () => {
    store.setAside(sale);
    onLeft();
  });
  const summary = card("Resumen", totals, meaning, cash?.element);
  const form = postForm({ fields: editor.element, label, summary, cancel, submit, whileUndecided });
  form.className = "columns sale";
  for (const event of ["input", "change"]) form.addEventListener(event, keep);
  // A barcode reader ends with Enter, and a document cannot be taken back.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof Element && event.target.matches("input, select")) {
      event.preventDefault();
    }
  });
  if (sale.attempt) editor.element.before(sentBeforeNotice(sale));
  return form;
}
