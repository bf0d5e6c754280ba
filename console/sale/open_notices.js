// The sales that were left: unfinished, sent with no answer, or issued while nobody was looking.
import { reasonsOf } from "../api/client.js";
import { isUndecided, newKey, refusesCaller } from "../api/posts.js";
import { dollars } from "../text/money.js";
import { documentName } from "../text/names.js";
import { now } from "../text/time.js";
import { fill, h } from "../ui/dom.js";
import { revisit } from "../ui/navigation.js";
import { button, notice, toast } from "../ui/widgets.js";
import { AlreadyIssued, lookUp, sendSale } from "./sending.js";
import { notifyOpenSales, openSales, SaleStore } from "./store.js";
import { nounOf, particularsOf } from "./wording.js";

const LOOKUP_MS = 3000;

/** @param {string} address */
function open(address) {
  if (location.hash === address) revisit();
  else location.hash = address;
}

/**
 * @param {SaleStore} store
 * @param {OpenSale} sale
 */
function resume(store, sale) {
  store.takeUp(sale);
  open(sale.page);
}

/**
 * @param {SaleStore} store
 * @param {OpenSale} sale
 */
function drop(store, sale) {
  store.setAside(sale);
  if (sale.attempt && !sale.document) store.save({ ...sale, abandonedAt: now() });
  else store.forget(sale);
  notifyOpenSales();
}

/**
 * @param {SaleStore} store
 * @param {OpenSale} sale
 * @param {string} body
 */
async function confirm(store, sale, body) {
  try {
    store.settle(sale, await sendSale(sale, body, true));
  } catch (error) {
    if (error instanceof AlreadyIssued && error.document) return store.settle(sale, error.document);
    if (error instanceof AlreadyIssued || isUndecided(error) || refusesCaller(error)) throw error;
    const unsent = { ...sale, attempt: undefined };
    store.save(unsent);
    resume(store, unsent);
    toast(`No se emitió. ${reasonsOf(error).join(" ")}`, "danger");
  }
  return undefined;
}

/**
 * @param {SaleStore} store
 * @param {OpenSale} sale
 * @param {TaxDocument} doc
 */
function settledNotice(store, sale, doc) {
  const isRejected = doc.status === "rejected";
  const view = button("Ver el documento", () => {
    store.forget(sale);
    open(`#/documentos/${doc.id}`);
  }, "primary");
  // With no request on record, it may have been typed over a sale that another tab issued.
  const another = !sale.attempt && button(`Es otra ${nounOf(sale)}: continuarla`, () => {
    store.forget(sale);
    store.saveTyped({ ...sale, key: newKey(), document: undefined });
    open(sale.page);
  });
  return notice(isRejected ? "danger" : "good",
    `La ${nounOf(sale)} anterior ${isRejected ? "llegó, y Hacienda la rechazó" : "sí se emitió"}`,
    [particularsOf(sale), `Su documento es ${documentName(doc)}, por ${dollars(doc.total)}. No la repita.`],
    view, button("Entendido", () => drop(store, sale)), another);
}

/**
 * @param {SaleStore} store
 * @param {OpenSale} sale
 */
function noticeOf(store, sale) {
  if (sale.document) return settledNotice(store, sale, sale.document);
  const noun = nounOf(sale);
  const discard = button("Descartarla", () => drop(store, sale), "quiet destructive");
  const body = sale.attempt?.body;
  if (!body) {
    return notice("neutral", `Hay una ${noun} sin terminar, que no se ha emitido`, [particularsOf(sale)],
      button("Continuarla", () => resume(store, sale)), discard);
  }
  return notice("warning", `Una ${noun} quedó sin confirmar`,
    [particularsOf(sale), "Aún no aparece su documento. No la escriba de nuevo: al confirmarla se emite una sola vez."],
    button(`Confirmar la ${noun}`, () => confirm(store, sale, body), "primary"),
    button("Editarla", () => resume(store, sale)), discard);
}

/** @param {OpenSale} sale */
const isShown = (sale) => Boolean(sale.document) || !sale.abandonedAt;

/**
 * Keeps itself up to date, and looks for the document of each sale that had no answer. An unfinished one is looked for
 * once: a browser that dies forgets its last seconds, in which the sale may have been sent.
 * @param {(sale: OpenSale) => boolean} concerns
 * @param {() => void} [onEmpty] Called when its last notice goes.
 */
export function openSaleNotices(concerns, onEmpty) {
  const store = new SaleStore();
  const element = h("div", { class: "stack", "aria-live": "polite" });
  const sales = () => store.left().filter(concerns);
  /** @type {Set<string>} */
  const notFound = new Set();
  let drawn = "[]";

  function draw() {
    const shown = sales().filter(isShown);
    const state = JSON.stringify(shown.map((sale) => [sale.key, sale.attempt?.body.length, sale.document?.id]));
    if (state === drawn) return;
    drawn = state;
    fill(element, ...shown.map((sale) => noticeOf(store, sale)));
    if (shown.length === 0) onEmpty?.();
  }

  async function settle() {
    for (const sale of sales().filter(({ key, attempt, document }) => !document && (attempt || !notFound.has(key)))) {
      // With no connection, the next round asks again.
      await lookUp(sale).then((doc) => (doc ? store.settle(sale, doc) : notFound.add(sale.key))).catch(() => undefined);
    }
    draw();
    setTimeout(() => (element.isConnected ? settle() : openSales.removeEventListener("change", draw)), LOOKUP_MS);
  }

  openSales.addEventListener("change", draw);
  draw();
  settle();
  return element;
}

/** @param {string} [under] Only the requests whose path starts so. Empty if none is unconfirmed. */
export function unansweredNotices(under = "") {
  /** @param {OpenSale} sale */
  const concerns = (sale) => Boolean(sale.attempt) && sale.operation.path.startsWith(under);
  return new SaleStore().left().some((sale) => concerns(sale) && isShown(sale)) ? [openSaleNotices(concerns)] : [];
}
